import { ToolError } from '@nexus/protocol';
import type { Action } from '../action.js';
import { chord, enterText, pressKeys, typeText } from '../keyboard.js';
import { compare } from './compare.js';
import { asText, type Driver, type Entry } from './driver.js';
import { type FieldHandle, focusField, readBack, unlessGone } from './field.js';

/** A longer text is not typed again key by key, since no mask is meant for it. */
const MAX_MASKED = 100;

/** Inputs and text areas. */
export const TEXT: Driver = {
  async set(action, field, value) {
    const { page } = action;
    const text = asText(field, value);
    requireTypable(field);
    await focusField(action, field, 'select');
    if (field.box && field.maxLength > 0 && text.length > field.maxLength)
      return typeIntoBoxes(action, field, text);
    const entries = [{ field, expected: text }];
    const mayBeMasked = !field.multiline && text !== '' && text.length <= MAX_MASKED;
    const entering =
      text === '' ? pressKeys(page, field.frame, chord('Backspace')) : enterText(page, field.frame, text);
    const [early] = await Promise.all([
      mayBeMasked && unlessGone(page.abortOnNavigation().ask(field, 'fieldAfterKey', field.id)),
      entering,
    ]);
    if (!early || compare(early, text) !== 'different') return entries;
    // The first look may have come before the page's own `keyup` handler, or while the person was being asked.
    const now = await readBack(page, field);
    if (!now || compare(now, text) !== 'different') return entries;
    // Some input masks react only to key events.
    await focusField(action, now, 'select');
    await pressKeys(page, field.frame, chord('Backspace'));
    if (field.box) return typeIntoBoxes(action, field, text);
    await typeMasked(action, field, text.replace(/\s/g, ' '));
    return entries;
  },
};

export function requireTypable({ typable, title }: FieldHandle): void {
  if (!typable)
    throw new ToolError('NOT_ACTIONABLE', `${title} is read-only. If it opens a picker, click it.`);
}

/** Lets the page's timers run between the keys, and stops if the focus leaves, so that no other field gets the rest. */
async function typeMasked({ page }: Action, field: FieldHandle, text: string): Promise<void> {
  for (const character of text) {
    await typeText(page, field.frame, character);
    if ((await unlessGone(page.ask(field, 'focusAfterKey', field.id, 0)))?.id !== field.id) return;
  }
}

/** How long a page may take to pass the focus from a full box to the next. */
const NEXT_BOX_MS = 600;

/** Types a code into a row of small inputs, each of which passes the focus on when it is full. */
export async function typeIntoBoxes(
  action: Action,
  first: FieldHandle,
  text: string,
  enter = (_box: Entry, character: string) => typeText(action.page, first.frame, character),
): Promise<Entry[]> {
  const page = action.page.abortOnNavigation();
  let entry = { field: first, expected: '' };
  const entries = [entry];
  const characters = [...text];
  for (const [index, character] of characters.entries()) {
    // The page draws the separators between its boxes itself.
    if (entry.expected === '' && index > 0 && /[\s-]/.test(character)) continue;
    await enter(entry, character);
    entry.expected += character;
    if (index === characters.length - 1) break;
    const next = await unlessGone(page.ask(first, 'focusAfterKey', entry.field.id, NEXT_BOX_MS));
    if (next && next.id !== entry.field.id && next.box) {
      entry = { field: { ...first, ...next }, expected: '' };
      entries.push(entry);
      // A box that still holds an earlier code has no room for the new one.
      if (next.value) await focusField(action, { ...entry.field, ready: false }, 'select');
    } else if (next?.id !== entry.field.id || next.full) {
      // The rest has nowhere to go, so this box will be found to differ.
      entry.expected += characters.slice(index + 1).join('');
      break;
    }
  }
  return entries;
}
