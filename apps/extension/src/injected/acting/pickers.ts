import { nameKey, quote, tidy } from '../../shared/text.js';
import { PageError } from '../page-error.js';
import { isReadOnly } from '../semantics/states.js';

export const PICKER_FORMATS = new Map(
  Object.entries({
    date: '2030-01-31',
    time: '14:30',
    'datetime-local': '2030-01-31T14:30',
    month: '2030-01',
    week: '2030-W05',
    color: '#ff8800',
    range: '50',
  }),
);

export function selectOptions(select: HTMLSelectElement, wanted: string[]): string {
  if (!select.multiple && wanted.length !== 1)
    throw new PageError('INVALID_ARGUMENTS', 'takes exactly one option');
  const options = [...select.options];
  const chosen = wanted.map((text) => {
    const option =
      options.find(({ label }) => nameKey(label) === nameKey(text)) ??
      options.find(({ value }) => value === text);
    if (option?.matches(':disabled'))
      throw new PageError('NOT_ACTIONABLE', `has the option ${quote(text)} disabled`);
    if (option) return option;
    const listed = options
      .slice(0, 30)
      .map(({ label }) => quote(tidy(label)))
      .join(', ');
    const rest = options.length > 30 ? ` and ${options.length - 30} more` : '';
    throw new PageError('TARGET_NOT_FOUND', `has no option ${quote(text)}. It offers ${listed}${rest}`);
  });
  const label = options
    .filter((option) => chosen.includes(option))
    .map((option) => tidy(option.label))
    .join(', ');
  if (options.every((option) => option.selected === chosen.includes(option))) return label;
  for (const option of options) option.selected = chosen.includes(option);
  announceChange(select);
  return label;
}

/** Returns the value as the browser spells it. */
export function setPicker(input: HTMLInputElement, value: string): string {
  if (isReadOnly(input)) throw new PageError('NOT_ACTIONABLE', 'is read-only');
  // The browser replaces a malformed value without a word, which would wipe what the field held.
  const probe = Object.assign(document.createElement('input'), { type: input.type, value });
  const malformed =
    input.type === 'range'
      ? Number.isNaN(Number(value || 'none'))
      : input.type === 'color'
        ? !/^#[0-9a-f]{6}$/i.test(value)
        : value && !probe.value;
  if (malformed) {
    throw new PageError(
      'INVALID_ARGUMENTS',
      `takes a value like ${PICKER_FORMATS.get(input.type)}, not ${quote(value)}`,
    );
  }
  input.value = value;
  announceChange(input);
  return input.type === 'range' ? String(Number(value)) : probe.value;
}

/** A native picker's popup is drawn by the browser, where no input of ours reaches; these are the events it ends with. */
function announceChange(field: Element): void {
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}
