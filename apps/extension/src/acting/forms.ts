import { chord, pressKeys } from '../input/keyboard.js';
import type { Kept } from '../page/acting/kept-choices.js';
import type { Action } from './action.js';
import { type Expected, type FieldValue, setField } from './filling.js';
import { type FieldHandle, leaveField, readBack, spoken, unlessGone } from './typing.js';

export interface Filled {
  field: FieldHandle;
  expected: Expected | undefined;
  /** What named the field, to find it again if the page draws it anew. */
  target?: string;
}

/** @param leaves Another field follows, and will take the focus. */
export async function fillField(
  action: Action,
  field: FieldHandle,
  value: FieldValue,
  { leaves = false } = {},
): Promise<Filled> {
  action.page.call.trace.typed(field, value);
  action.page.call.typed.goesTo(field, value);
  let expected = await setField(action, field, value);
  if (leaves && field.typable && Array.isArray(expected))
    expected = await unlessGone(afterLeaving(action, field, expected));
  action.uncover = field.kind === 'text' && !field.multiline ? () => tabOut(action, field) : undefined;
  return { field, expected };
}

/** A combobox may write its choice in another way once it loses the focus, such as "TX" for "Texas". */
async function afterLeaving({ page, notes }: Action, field: FieldHandle, kept: Kept[]): Promise<Kept[]> {
  if (!(await readBack(page, field))?.value) return kept;
  const now = await leaveField(page, field);
  if (!now?.value) return kept;
  if ((await page.ask(field, 'lostChoices', field.id, kept)).length > 0) {
    // It went back to what it had.
    if (now.value === field.value) return kept;
    notes.push(`${field.title} shows its choice as ${spoken(now)}`);
  }
  return kept.map((choice) => ({ ...choice, asValue: now.value }));
}

/** Calendars and suggestions close at Tab. Escape would also close a dialog around the form. */
async function tabOut({ page }: Action, field: FieldHandle): Promise<void> {
  if (!(await readBack(page, field)) || (await page.ask(field, 'focus', field.id, 'keep')) === 'refused')
    return;
  await pressKeys(page, field.frame, chord('Tab'));
}
