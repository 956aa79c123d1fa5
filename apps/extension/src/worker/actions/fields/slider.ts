import { ToolError } from '@nexus/protocol';
import { nameKey, quote, shorten } from '../../../shared/text.js';
import type { Action } from '../action.js';
import { chord, pressKeys } from '../keyboard.js';
import { compare } from './compare.js';
import { asText, type Driver, invalidValue } from './driver.js';
import { describeValue, type FieldHandle, focusField, readBack } from './field.js';

const MAX_KEYS = 1000;
/** A value that is a word has to be looked for one step at a time. */
const MAX_WORD_STEPS = 100;

/** A slider has stopped short of its value. Another thumb of the same track may be in the way. */
export class OutOfReach extends ToolError {}

/** ARIA sliders and spin buttons, which are moved with the arrow keys. */
export const SLIDER: Driver = {
  async set(action, field, value) {
    const text = asText(field, value).trim();
    const isNumber = text !== '' && !Number.isNaN(Number(text));
    if (!isNumber && (text === '' || !Number.isNaN(Number(field.value))))
      throw invalidValue(field, 'a number');
    await focusField(action, field, 'keep');
    const now = await (isNumber ? slideTo(action, field, Number(text)) : stepToWord(action, field, text));
    const expected = isNumber ? Number(text) : nameKey(now.value) === nameKey(text) ? now.value : text;
    checkReached(now, expected);
    return [{ field, expected }];
  },
};

export function checkReached(now: FieldHandle, wanted: string | number): void {
  if (compare(now, wanted) !== 'different') return;
  throw new OutOfReach(
    'NOT_ACTIONABLE',
    `${now.title} does not reach ${quote(shorten(String(wanted), 40))}; it stands at ${describeValue(now)}.`,
  );
}

async function press({ page }: Action, field: FieldHandle, key: string, repeat = 1): Promise<FieldHandle> {
  await pressKeys(page, field.frame, chord(key), repeat);
  await page.ask(field, 'nextFrame');
  return (await readBack(page, field)) ?? field;
}

/** The size of a step is unknown until a key has been pressed. */
async function slideTo(action: Action, field: FieldHandle, wanted: number): Promise<FieldHandle> {
  let [down, up] = field.role === 'slider' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowDown', 'ArrowUp'];
  let now = field;
  for (let keys = 0, step = 0; keys < MAX_KEYS && Math.abs(wanted - now.number) > step / 2; ) {
    const before = now.number;
    const repeat = step === 0 ? 1 : Math.min(Math.max(Math.round(Math.abs(wanted - before) / step), 1), 100);
    now = await press(action, now, wanted > before ? up : down, repeat);
    // The slider is vertical or right-to-left, so try the other pair of arrow keys.
    if ((now.number - before) * (wanted - before) <= 0) {
      if (down === 'ArrowDown') break;
      [down, up] = ['ArrowDown', 'ArrowUp'];
    }
    step ||= Math.abs(now.number - before);
    keys += repeat;
  }
  return now;
}

/** Goes through the values, such as months, until one reads as wanted. If none does, it returns to where it began. */
async function stepToWord(action: Action, field: FieldHandle, word: string): Promise<FieldHandle> {
  const keys = ['ArrowUp', 'ArrowDown', ...(field.role === 'slider' ? ['ArrowRight', 'ArrowLeft'] : [])];
  let now = field;
  for (const wanted of [word, field.value]) {
    for (const key of keys) {
      const seen = new Set<string>();
      while (nameKey(now.value) !== nameKey(wanted) && !seen.has(now.value) && seen.size < MAX_WORD_STEPS) {
        seen.add(now.value);
        now = await press(action, now, key);
      }
    }
    if (nameKey(now.value) === nameKey(wanted)) break;
  }
  return now;
}
