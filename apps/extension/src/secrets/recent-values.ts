import type { SecretValue } from '../page/semantics/secrets.js';

export const MAX_VALUES = 100;
export const MAX_VALUE_LENGTH = 4096;

/** The latest values, oldest first. One that was only the start of its field's next value is dropped. */
export function withValues(known: SecretValue[], found: SecretValue[]): SecretValue[] {
  let values = known;
  for (const { name, value } of found.slice(-MAX_VALUES)) {
    if (value.trim() === '') continue;
    const added = { name: name.slice(0, 100), value: value.slice(0, MAX_VALUE_LENGTH) };
    const isEarlierState = (old: SecretValue, index: number) =>
      old.name === added.name &&
      (old.value === added.value || (index === values.length - 1 && added.value.startsWith(old.value)));
    values = [...values.filter((old, index) => !isEarlierState(old, index)), added];
  }
  return values.slice(-MAX_VALUES);
}
