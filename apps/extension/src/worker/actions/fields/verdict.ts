import { quote, shorten } from '../../../shared/text.js';
import { compare } from './compare.js';
import type { Verdict } from './driver.js';
import { describeValue, type FieldHandle } from './field.js';

export const VERIFIED: Verdict = { state: 'verified' };

export function listed(labels: string[]): string {
  return labels.map((label) => quote(shorten(label, 80))).join(', ');
}

/** Compares a field's state `now` with what was entered. `before` is its state before that. */
export function judge(before: FieldHandle, now: FieldHandle, expected: string | boolean | number): Verdict {
  const outcome = compare(now, expected);
  if (outcome === 'same') return VERIFIED;
  const changed = `${now.title} changed the value to ${describeValue(now)}`;
  if (outcome === 'reformatted') return { state: 'verified', text: changed };
  // The value of a secret field is masked, so the caller cannot see that it was cut short.
  if (now.secret && now.maxLength > 0 && String(expected).length > now.maxLength)
    return {
      state: 'different',
      text: `${now.title} takes at most ${now.maxLength} characters, and the value is longer`,
    };
  const refused = now.kind === 'toggle' || now.value === before.value || now.value === '';
  return {
    state: 'different',
    text: refused ? `${now.title} refused the value and is ${describeValue(now)}` : changed,
  };
}
