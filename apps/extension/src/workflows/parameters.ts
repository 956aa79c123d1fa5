import { ToolError } from '@nexus/protocol';
import { HIDDEN } from '../secrets/masking.js';
import { isSecretParameter } from './checking.js';
import type { Entry } from './history.js';
import { type Input, PARAMETER_NAME, soleName } from './placeholders.js';
import type { Parameter } from './templating.js';

const NAME = new RegExp(`^${PARAMETER_NAME}$`, 'u');
const MAX_PARAMETERS = 50;

/** One parameter for each secret that the steps typed, named after its field. */
export function secretParameters(entries: Entry[], taken: string[] = []): Parameter[] {
  const parameters: Parameter[] = [];
  for (const { label, value } of entries.flatMap(({ secrets }) => secrets)) {
    if (parameters.some((known) => known.value === value)) continue;
    const words = label
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.slice(0, 3)
      .join('_');
    // A name that spells its own value would be masked wherever it is shown.
    const stem = words && !words.split('_').includes(value) ? words : 'secret';
    const isTaken = (name: string) => taken.includes(name) || parameters.some((known) => known.name === name);
    let name = stem;
    for (let copy = 2; isTaken(name); copy++) name = `${stem}_${copy}`;
    parameters.push({ name, value, secret: true });
  }
  return parameters;
}

/** The parameters that the caller names, and one for every secret that it does not. */
export function parametersFor(
  entries: Entry[],
  given: Input,
  isMasked: (text: string) => boolean,
): Parameter[] {
  const names = Object.keys(given);
  const unfit = names.find((name) => !NAME.test(name) || name in Object.prototype);
  if (unfit !== undefined || names.length > MAX_PARAMETERS)
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `parameters takes up to ${MAX_PARAMETERS} names of letters, digits and _${unfit === undefined ? '' : `, not ${JSON.stringify(unfit)}`}.`,
    );
  const secrets = secretParameters(entries);
  const named = Object.entries(given).map(([name, shown]): Parameter => {
    // `steps` shows a secret only as its placeholder, so that is how a caller may mean it.
    const meant = shown === HIDDEN ? name : soleName(shown);
    const known = secrets.find((secret) => secret.name === meant || secret.value === String(shown));
    return {
      name,
      value: known?.value ?? shown,
      secret: !!known || isSecretParameter(name) || isMasked(String(shown)),
    };
  });
  const unnamed = entries.map((entry) => ({
    ...entry,
    secrets: entry.secrets.filter(({ value }) => !named.some((one) => one.value === value)),
  }));
  return [...named, ...secretParameters(unnamed, names)];
}

/** No value goes into the file, not even as an example. */
export function schemaOf({ value, secret }: Parameter): Input {
  if (secret) return { type: 'string', writeOnly: true };
  if (Array.isArray(value)) return { type: 'array', items: {} };
  return value === null ? {} : { type: typeof value };
}
