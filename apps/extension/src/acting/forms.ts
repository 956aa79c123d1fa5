import { ToolError } from '@nexus/protocol';
import { chord, pressKeys } from '../input/keyboard.js';
import { quote, shorten } from '../page/text.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import type { Action } from './action.js';
import { compare } from './comparing.js';
import { type Expected, type FieldValue, setField } from './filling.js';
import { type FieldHandle, readBack, spoken, unlessGone } from './typing.js';

export interface Filled {
  field: FieldHandle;
  expected: Expected | undefined;
}

interface Fault {
  frame: Frame;
  kind: 'refused' | 'different' | 'reformatted';
  text: string;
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
  const latest = filled.filter(
    ({ field }, index) =>
      !filled
        .slice(index + 1)
        .some((later) => later.field.id === field.id && later.field.frame === field.frame),
  );
  const check = async () =>
    (await Promise.all(latest.map((one) => faultOf(action.page, one)))).filter(
      (fault) => fault !== undefined,
    );
  let faults = await check();
  // A component may take a frame to show its new state.
  if (faults[0]) {
    await action.page.ask(faults[0].frame, 'rest');
    faults = await check();
  }
  const isFatal = ({ kind }: Fault) => kind === 'refused' || (strict && kind === 'different');
  action.notes.push(...faults.filter((fault) => !isFatal(fault)).map(({ text }) => text));
  const fatal = faults.filter(isFatal).map(({ text }) => text);
  if (fatal.length > 0) throw new ToolError('NOT_ACTIONABLE', `${fatal.join('; ')}.`);
}

async function faultOf(page: Page, { field, expected }: Filled): Promise<Fault | undefined> {
  if (expected === undefined) return undefined;
  const { frame } = field;
  if (typeof expected === 'function') {
    const lost = await unlessGone(expected(page.unlessLeaving()));
    if (!lost?.length) return undefined;
    const listed = lost.map((label) => quote(shorten(label, 80))).join(', ');
    return { frame, kind: 'different', text: `${field.title} no longer has ${listed}` };
  }
  const state = await readBack(page, field);
  if (!state) return undefined;
  const outcome = compare(state, expected);
  if (outcome === 'same') return undefined;
  const refused =
    outcome === 'different' && (state.kind === 'toggle' || state.value === field.value || state.value === '');
  return refused
    ? { frame, kind: 'refused', text: `${state.title} refused the value and is ${spoken(state)}` }
    : { frame, kind: outcome, text: `${state.title} changed the value to ${spoken(state)}` };
}
