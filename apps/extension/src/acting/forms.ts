import { ToolError } from '@nexus/protocol';
import { chord, pressKeys } from '../input/keyboard.js';
import type { Action } from './action.js';
import { compare } from './comparing.js';
import { type FieldValue, setField } from './filling.js';
import { type FieldHandle, readBack, spoken } from './typing.js';

export interface Filled {
  field: FieldHandle;
  /** Undefined where setting the field has checked it already. */
  expected: string | boolean | undefined;
}

export async function fillField(action: Action, field: FieldHandle, value: FieldValue): Promise<Filled> {
  action.page.call.trace.typed(field, value);
  action.page.call.typed.goesTo(field, value);
  const expected = await setField(action, field, value);
  action.uncover = field.kind === 'text' && !field.multiline ? () => tabOut(action, field) : undefined;
  return { field, expected };
}

/** Calendars and suggestions close at Tab. Escape would also close a dialog around the form. */
async function tabOut({ page }: Action, field: FieldHandle): Promise<void> {
  if (!(await readBack(page, field)) || (await page.ask(field, 'focus', field.id, 'keep')) === 'refused')
    return;
  await pressKeys(page, field.frame, chord('Tab'));
}

/**
 * Reads the fields back once all are set, since a page may correct one on blur or reset it when another changes.
 * A refused value fails the call. With `strict`, so does one that was changed in more than its format.
 */
export async function verifyFields(
  action: Action,
  filled: Filled[],
  { strict }: { strict: boolean },
): Promise<void> {
  const check = async () => {
    const now = await Promise.all(filled.map(({ field }) => readBack(action.page, field)));
    return filled.flatMap(({ field, expected }, index) => {
      const state = now[index];
      const setAgain = filled
        .slice(index + 1)
        .some((later) => later.field.id === field.id && later.field.frame === field.frame);
      if (!state || expected === undefined || setAgain) return [];
      const outcome = compare(state, expected);
      const refused =
        outcome === 'different' &&
        (state.kind === 'toggle' || state.value === field.value || state.value === '');
      return outcome === 'same' ? [] : { state, outcome, refused };
    });
  };
  let faults = await check();
  // A component may take a frame to show its new state.
  if (faults[0]) {
    await action.page.ask(faults[0].state.frame, 'rest');
    faults = await check();
  }
  const told = faults.map(({ state, outcome, refused }) => ({
    fatal: refused || (strict && outcome === 'different'),
    text: `${state.title} ${refused ? 'refused the value and is' : 'changed the value to'} ${spoken(state)}`,
  }));
  action.notes.push(...told.filter(({ fatal }) => !fatal).map(({ text }) => text));
  const fatal = told.filter(({ fatal }) => fatal).map(({ text }) => text);
  if (fatal.length > 0) throw new ToolError('NOT_ACTIONABLE', `${fatal.join('; ')}.`);
}
