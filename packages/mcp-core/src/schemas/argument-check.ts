import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema';
import { ToolError } from '@nexus/protocol';

/** These only say that something inside failed, and the inner failure is reported too. */
const WRAPPERS = new Set([
  '$ref',
  'additionalProperties',
  'allOf',
  'anyOf',
  'if',
  'items',
  'patternProperties',
  'prefixItems',
  'properties',
  'unevaluatedProperties',
]);
const MAX_FIELDS_NAMED = 5;
const MAX_FIELD_CHARS = 100;

/** Returns a function that throws `INVALID_ARGUMENTS`, naming the field, unless the arguments fit. */
export function argumentCheck(toolName: string, schema: Schema): (args: Record<string, unknown>) => void {
  const validator = new Validator(schema, '2020-12');
  const fields = Object.keys(schema.properties ?? {}).map((name) =>
    schema.required?.includes(name) ? `${name} (required)` : name,
  );
  const usage = fields.length > 0 ? ` ${toolName} takes: ${fields.join(', ')}.` : '';

  return (args) => {
    let problem: string;
    try {
      const { valid, errors } = validator.validate(args);
      if (valid) return;
      problem = describe(errors);
    } catch (thrown) {
      // The validator writes each field's name as part of a URI.
      const cause =
        thrown instanceof URIError
          ? "a field's name has half a surrogate pair"
          : ToolError.from(thrown).message;
      problem = `The arguments cannot be checked: ${cause}.`;
    }
    throw new ToolError('INVALID_ARGUMENTS', problem + usage);
  };
}

function describe(errors: readonly OutputUnit[]): string {
  const complaints = new Map<string, Set<string>>();
  for (const error of errors) {
    if (WRAPPERS.has(error.keyword)) continue;
    const { field, complaint } = reword(error);
    if (!complaints.has(field) && complaints.size === MAX_FIELDS_NAMED) break;
    complaints.set(field, (complaints.get(field) ?? new Set<string>()).add(complaint));
  }
  const conjunction = errors.some(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf')
    ? ', or '
    : ', and ';
  return [...complaints]
    .map(([field, all]) => `${field} ${mergeTypes([...all].join(conjunction))}.`)
    .join(' ');
}

/** A field that may have one of several types fails once for each. */
function mergeTypes(complaints: string): string {
  return complaints.replace(/ \(got "\w+"\), or must be of type /g, ' or ');
}

function reword({ keyword, error, instanceLocation }: OutputUnit): { field: string; complaint: string } {
  const path = instanceLocation
    .split('/')
    .slice(1)
    .map((part) => decodeURIComponent(part).replaceAll('~1', '/').replaceAll('~0', '~'));
  const field = fieldName(path);
  switch (keyword) {
    case 'required':
      return { field: fieldName([...path, /"(.*)"/s.exec(error)?.[1] ?? '']), complaint: 'is required' };
    case 'false':
      return { field, complaint: 'is not a known field' };
    case 'type':
      return {
        field,
        complaint: error.replace(/^Instance type (".*?").*Expected (.*)\.$/, 'must be of type $2 (got $1)'),
      };
    case 'enum':
      return {
        field,
        complaint: error.replace(/^Instance does not match any of (.*)\.$/, 'must be one of $1'),
      };
    default:
      return { field, complaint: `is not accepted: ${error.replace(/\.$/, '')}` };
  }
}

/** `['fields', '0', 'value']` becomes `"fields[0].value"`. */
function fieldName(path: readonly string[]): string {
  if (path.length === 0) return 'The input';
  const parts = path.map((part, index) =>
    index === 0 ? part : /^\d+$/.test(part) ? `[${part}]` : `.${part}`,
  );
  return `"${parts.join('').slice(0, MAX_FIELD_CHARS)}"`;
}
