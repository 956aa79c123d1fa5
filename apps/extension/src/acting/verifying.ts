import { ToolError } from '@nexus/protocol';
import { quote, shorten } from '../page/text.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import type { Action } from './action.js';
import { compare } from './comparing.js';
import type { Filled } from './forms.js';
import { lookIfPresent } from './targets.js';
import { type FieldHandle, readBack, spoken, unlessGone } from './typing.js';

interface Fault {
  frame: Frame;
  kind: 'refused' | 'different' | 'reformatted';
  text: string;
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

async function faultOf(page: Page, filled: Filled): Promise<Fault | undefined> {
  const { field, expected } = filled;
  if (expected === undefined) return undefined;
  const state = (await readBack(page, field)) ?? (await successorOf(page, filled));
  if (!state) return undefined;
  const { frame, title } = state;
  if (Array.isArray(expected)) {
    const lost = await unlessGone(page.unlessLeaving().ask(state, 'lostChoices', state.id, expected));
    if (!lost?.length) return undefined;
    const listed = lost.map((label) => quote(shorten(label, 80))).join(', ');
    return { frame, kind: 'different', text: `${title} no longer has ${listed}` };
  }
  const outcome = compare(state, expected);
  if (outcome === 'same') return undefined;
  const refused =
    outcome === 'different' && (state.kind === 'toggle' || state.value === field.value || state.value === '');
  return refused
    ? { frame, kind: 'refused', text: `${title} refused the value and is ${spoken(state)}` }
    : { frame, kind: outcome, text: `${title} changed the value to ${spoken(state)}` };
}

/** The field that the page has drawn in place of one that went, in the same document. */
async function successorOf(page: Page, { field, target }: Filled): Promise<FieldHandle | undefined> {
  if (target === undefined) return undefined;
  const found = await lookIfPresent(page.unlessLeaving(), page.call.trace.nameFor(target) ?? target, 'field');
  if (!found || found.document !== field.document) return undefined;
  const successor = await readBack(page, found);
  return successor?.kind === field.kind && (!found.hidden || successor.standIn !== undefined)
    ? successor
    : undefined;
}
