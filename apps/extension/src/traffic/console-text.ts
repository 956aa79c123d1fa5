import type { Protocol } from 'devtools-protocol';

type Value = Protocol.Runtime.RemoteObject;
type Preview = Protocol.Runtime.ObjectPreview;

/** Chrome takes the middle out of a longer string in a preview. */
const PREVIEW_LENGTH = 100;

/** The arguments of a console call as one text. It uses the previews in the event, so no code of the page runs. */
export function consoleText([first, ...rest]: Value[]): string {
  if (!first) return '';
  const start =
    first.type === 'string'
      ? String(first.value).replace(/%[sdifoOc]/g, (specifier) => {
          const value = rest.shift();
          if (!value) return specifier;
          return specifier === '%c' ? '' : valueText(value);
        })
      : valueText(first);
  return [start, ...rest.map(valueText)].join(' ');
}

export function valueText({ type, subtype, value, description, preview }: Value): string {
  if (preview && !['error', 'node', 'date', 'regexp'].includes(subtype ?? '')) return previewText(preview);
  return description ?? (type === 'undefined' ? type : String(value));
}

function previewText({ type, subtype, description = '', properties, entries, overflow }: Preview): string {
  if (type !== 'object') return type === 'string' ? stringText(description) : description;
  const isList = subtype === 'array' || subtype === 'typedarray';
  const parts =
    entries?.map(({ key, value }) => (key ? `${previewText(key)}: ` : '') + previewText(value)) ??
    properties.map((property) => (isList ? '' : `${property.name}: `) + propertyText(property));
  const inside = [...parts, ...(overflow ? ['…'] : [])].join(', ');
  if (isList) return `[${inside}]`;
  return `${description === 'Object' ? '' : `${description} `}{${inside}}`;
}

function propertyText({ type, value, valuePreview }: Protocol.Runtime.PropertyPreview): string {
  if (valuePreview) return previewText(valuePreview);
  return type === 'string' ? stringText(value ?? '') : value || type;
}

function stringText(text: string): string {
  // The pieces next to the gap could be the ends of a secret.
  const safe = text.length < PREVIEW_LENGTH ? text : text.replace(/[^\s/]*…[^\s/]*/, '…');
  return `'${safe.replace(/['\\]/g, '\\$&')}'`;
}
