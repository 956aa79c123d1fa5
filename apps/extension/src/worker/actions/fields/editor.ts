import type { Page } from '../../page/page.js';
import type { Action } from '../action.js';
import { ANY_TEXT, vetKeys } from '../approval/keys.js';
import { chord, enterText, pressKeys } from '../keyboard.js';
import { compare } from './compare.js';
import { asText, type Driver } from './driver.js';
import { type FieldHandle, focusField, lostFocus, readBack, unlessGone } from './field.js';
import { requireTypable } from './text.js';
import { judge } from './verdict.js';

/**
 * Code and rich-text editors. They get their text as a paste, since typing sets off auto-indentation, closing brackets
 * and completions.
 */
export const EDITOR: Driver = {
  async set(action, field, value) {
    const { page } = action;
    const text = asText(field, value);
    requireTypable(field);
    await focusField(action, field, 'select');
    if (text === '') await pressKeys(page, field.frame, chord('Backspace'));
    else if ((await pasteText(page, field, text)) === 'handled' && !field.concealed) {
      // Some pages forbid pasting.
      const now = await readBack(page, field);
      if (now?.value === field.value && compare(now, text) === 'different' && (now.selected || !now.value))
        await enterText(page, field.frame, text);
    }
    const doubt = field.terminal ? cannotRead(field) : undefined;
    return [{ field, expected: text, doubt }];
  },

  /** A code editor renders only the lines in view, or none in its field. But it hands all of them to a copy event. */
  async inspect(action, { field, expected, doubt }) {
    const now = await readBack(action.page, field);
    if (doubt || !now || typeof expected !== 'string') return undefined;
    if (!now.concealed && compare(now, expected) !== 'different') return undefined;
    const value = await copyAll(action, now);
    if (value !== undefined) return judge(field, { ...now, value }, expected);
    if (!now.concealed) return undefined;
    return { state: 'unknown', text: cannotRead(field) };
  },
};

const cannotRead = ({ title }: FieldHandle) => `${title} took the text, and does not tell what it holds`;

/**
 * Pastes text at the focus, by an event that carries the text, so the person's clipboard is not involved.
 * @returns `handled` if the page's own code took the text. Otherwise it was inserted, as the browser would have.
 */
export async function pasteText(
  page: Page,
  field: FieldHandle,
  text: string,
): Promise<'handled' | 'inserted'> {
  await vetKeys(page, field.frame, [ANY_TEXT]);
  page.tab.person.throwIfInterrupted();
  const outcome = await page.ask(field, 'paste', field.id, text);
  if (outcome === 'unfocused') throw lostFocus(field);
  if (outcome === 'ignored') await enterText(page, field.frame, text);
  await unlessGone(page.abortOnNavigation().ask(field, 'waitForRest'));
  return outcome === 'handled' ? outcome : 'inserted';
}

/** Returns the editor's whole text, or undefined if it does not answer a copy event. Leaves the caret at the end. */
async function copyAll(action: Action, field: FieldHandle): Promise<string | undefined> {
  const { page } = action;
  if (field.secret || (!field.concealed && field.value === '')) return undefined;
  await focusField(action, field, 'select');
  const text = await page.ask(field, 'copy', field.id);
  await pressKeys(page, field.frame, chord('ArrowRight'));
  // With nothing to select, an editor copies its one empty line.
  return text === '\n' ? '' : (text ?? undefined);
}
