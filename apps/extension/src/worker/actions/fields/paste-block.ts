import { ToolError } from '@nexus/protocol';
import type { Action } from '../action.js';
import { focusedIn } from '../actionability.js';
import { ANY_TEXT, vetKeys } from '../approval/keys.js';
import type { Entry } from './driver.js';
import { type FieldHandle, fieldAt } from './field.js';
import { fillField } from './form.js';
import { requireVerified, verifyFields } from './verify.js';

/**
 * Pastes at a cell of a grid. A spreadsheet spreads tab-separated lines over its cells by itself. In a plain table of
 * fields, each field is filled with its part.
 */
export async function pasteAtCell(action: Action, cell: FieldHandle, text: string): Promise<Entry[]> {
  const { page } = action;
  const { frame = cell.frame } = (await vetKeys(page, cell.frame, [ANY_TEXT])) ?? {};
  if (frame !== cell.frame || (await focusedIn(page, frame)).frame !== frame)
    throw new ToolError('NOT_ACTIONABLE', `The focus is not at ${cell.title}, so nothing was pasted.`);
  await action.begin(frame);
  page.tab.person.throwIfInterrupted();
  const rows = text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  action.summary = `pasted ${count(rows.length, 'row')} at ${cell.title}`;
  if ((await page.ask(cell, 'paste', undefined, text)) !== 'ignored') {
    action.sent = action.summary;
    await requireChange(action, cell, rows);
    return [];
  }

  const ids = await page.ask(
    cell,
    'fieldsInBlock',
    cell.id,
    rows.map((row) => row.length),
  );
  if (!ids)
    throw new ToolError(
      'NOT_ACTIONABLE',
      `The page takes no paste at ${cell.title}, and has no block of ${count(rows.flat().length, 'field')} from there. Nothing was entered.`,
    );
  const entries: Entry[] = [];
  for (const [index, value] of rows.flat().entries()) {
    const field = await fieldAt(page, { ...cell, id: ids[index] ?? cell.id });
    entries.push(...(await fillField(action, field, value, { willBlur: true })));
    action.sent = `${action.summary}, but only in part`;
  }
  action.sent = action.summary;
  requireVerified(action, await verifyFields(action, entries), !!page.call.step?.isFollowed);
  return entries;
}

/** A grid formats and computes what it gets, so its cells are reported and not compared. But it must have reacted. */
async function requireChange(action: Action, cell: FieldHandle, rows: string[][]): Promise<void> {
  const { page } = action;
  const { mutated } = await page.ask(cell, 'settledChanges');
  const values = rows.flat().filter((value) => value.trim() !== '');
  if (mutated || (await page.ask(cell, 'showsTexts', values)).every(Boolean)) return;
  if (!(await page.ask(cell, 'hasCanvas')))
    throw new ToolError('NOT_ACTIONABLE', `The page got the paste at ${cell.title}, and nothing changed.`);
  const text = 'the page took the paste; only a screenshot shows whether it drew or dropped it';
  requireVerified(action, [{ state: 'unknown', text }], !!page.call.step?.isFollowed);
}

function count(number: number, thing: string): string {
  return `${number} ${thing}${number === 1 ? '' : 's'}`;
}
