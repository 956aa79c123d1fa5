import { ToolError } from '@nexus/protocol';
import { parseUrl } from '../../../shared/addresses.js';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';
import { storedNamesIn } from '../../secrets/stored.js';
import { type Action, waitForPerson } from '../action.js';
import { ANY_TEXT, vetKeys } from '../approval/keys.js';
import { releaseKey } from '../keyboard.js';
import type { Entry } from './driver.js';
import { type FieldHandle, focusField } from './field.js';
import { requireTypable, typeIntoBoxes } from './text.js';

export function hasStoredSecret(value: unknown): boolean {
  return storedNamesIn(value).length > 0;
}

export function originOf(page: Page, frame: Frame): string {
  return parseUrl(page.tab.frames.addressOf(frame))?.origin ?? 'null';
}

export function notSecretField(value: unknown, title: string): ToolError {
  return new ToolError(
    'BLOCKED',
    `The secret ${storedNamesIn(value)[0]} goes only into a password field or the like, and ${title} is none. It was not entered.`,
  );
}

/** Throws if a value names a stored secret that may not go into the field. Call it before any input. */
export async function checkStoredSecret(page: Page, value: unknown, field: FieldHandle): Promise<void> {
  if (!hasStoredSecret(value)) return;
  if (!field.secret || field.kind !== 'text') throw notSecretField(value, field.title);
  requireTypable(field);
  if (/[\t\r\n]/.test(String(value).replace(/\r?\n$/, '')))
    throw new ToolError(
      'INVALID_ARGUMENTS',
      'A text with a stored secret goes into one field, so it has no tab, and a line break only at its end. Use browser_fill_form for several fields.',
    );
  await page.call.stored.check(value, originOf(page, field.frame));
}

/**
 * Enters a text that names stored secrets. It sends no key for it: a key goes to whatever has the focus when it
 * arrives, which may by then be another field, frame or site. The field's own document checks and inserts in one step.
 */
export async function enterStoredSecret(
  action: Action,
  field: FieldHandle,
  written: string,
  { append = false } = {},
): Promise<Entry[]> {
  const { page } = action;
  await checkStoredSecret(page, written, field);
  page.call.typed.entered(field, written);
  await focusField(action, field, append ? 'end' : 'select');
  await vetKeys(page, field.frame, [ANY_TEXT]);
  const origin = originOf(page, field.frame);
  const text = await page.call.stored.expand(written.replace(/\r?\n$/, ''), origin);
  const insert = async ({ field: into, expected: before }: Entry, part: string) => {
    await waitForPerson(page);
    await page.ask(into, 'enterSecret', into.id, `${before}${part}`, origin);
    action.assumeArrived();
    await releaseKey(page, field.frame);
  };
  if (field.box) return typeIntoBoxes(action, field, text, insert);
  const before = append ? field.value : '';
  await insert({ field, expected: before }, text);
  return [{ field, expected: before + text }];
}
