import { ToolError } from '@nexus/protocol';
import type { KeptChoice } from '../../../injected/actions/choices.js';
import type { Preference } from '../../../shared/query.js';
import { quote, shorten } from '../../../shared/text.js';
import type { Frame } from '../../browser/frames.js';
import { findIfPresent } from '../../locator/locate.js';
import type { Found } from '../../locator/search.js';
import type { Page } from '../../page/page.js';
import { siteAt } from '../../policy/decision.js';
import type { Action } from '../action.js';
import { approveClickAhead } from '../approval/clicks.js';
import { confirmInput, mayNeedApproval } from '../approval/input.js';
import { chord, pressKeys } from '../keyboard.js';
import { compare } from './compare.js';
import { DRIVERS, type Expected, type FieldValue } from './drivers.js';
import { describeValue, type FieldHandle, fieldAt, leaveField, readBack, unlessGone } from './field.js';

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
  action.page.call.typed.entered(field, value);
  action.page.call.typed.goesTo(field, value);
  let expected = await DRIVERS[field.kind](action, field, value);
  if (leaves && field.typable && Array.isArray(expected))
    expected = await unlessGone(afterLeaving(action, field, expected));
  action.uncover = field.kind === 'text' && !field.multiline ? () => tabOut(action, field) : undefined;
  return { field, expected };
}

/** A combobox may write its choice in another way once it loses the focus, such as "TX" for "Texas". */
async function afterLeaving(
  { page, notes }: Action,
  field: FieldHandle,
  kept: KeptChoice[],
): Promise<KeptChoice[]> {
  if (!(await readBack(page, field))?.value) return kept;
  const now = await leaveField(page, field);
  if (!now?.value) return kept;
  if ((await page.ask(field, 'lostChoices', field.id, kept)).length > 0) {
    // It went back to what it had.
    if (now.value === field.value) return kept;
    notes.push(`${field.title} shows its choice as ${describeValue(now)}`);
  }
  return kept.map((choice) => ({ ...choice, asValue: now.value }));
}

/** Calendars and suggestions close at Tab. Escape would also close a dialog around the form. */
async function tabOut({ page }: Action, field: FieldHandle): Promise<void> {
  if (!(await readBack(page, field)) || (await page.ask(field, 'focus', field.id, 'keep')) === 'refused')
    return;
  await pressKeys(page, field.frame, chord('Tab'));
}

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
    await action.page.ask(faults[0].frame, 'waitForRest');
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
    const lost = await unlessGone(page.abortOnNavigation().ask(state, 'lostChoices', state.id, expected));
    if (!lost?.length) return undefined;
    const listed = lost.map((label) => quote(shorten(label, 80))).join(', ');
    return { frame, kind: 'different', text: `${title} no longer has ${listed}` };
  }
  const outcome = compare(state, expected);
  if (outcome === 'same') return undefined;
  const refused =
    outcome === 'different' && (state.kind === 'toggle' || state.value === field.value || state.value === '');
  return refused
    ? { frame, kind: 'refused', text: `${title} refused the value and is ${describeValue(state)}` }
    : { frame, kind: outcome, text: `${title} changed the value to ${describeValue(state)}` };
}

/** The field that the page has drawn in place of one that went, in the same document. */
async function successorOf(page: Page, { field, target }: Filled): Promise<FieldHandle | undefined> {
  if (target === undefined) return undefined;
  const selector = page.call.selectors.get(target);
  const name = selector && !selector.byPosition ? selector.target : target;
  const found = await findIfPresent(page.abortOnNavigation(), name, 'field');
  if (!found || found.document !== field.document) return undefined;
  const successor = await readBack(page, found);
  return successor?.kind === field.kind && (!found.hidden || successor.standIn !== undefined)
    ? successor
    : undefined;
}

/**
 * Asks about a form before its first field is set: once for a site's secret fields, and once for its button. What only
 * appears along the way is asked about when its turn comes.
 */
export async function approveForm(
  page: Page,
  fields: { target: string; value: unknown }[],
  submit: string | undefined,
): Promise<void> {
  if (!mayNeedApproval(page)) return;
  const bySite = new Map<string | undefined, { frame: Frame; covers: Set<string> }>();
  for (const { target, value } of fields) {
    const found = await present(page, target, 'field');
    const field = found && (await fieldAt(page, found));
    page.call.typed.goesTo(field, value);
    if (!field?.secret || value === '') continue;
    const site = siteAt(page.tab.frames.addressOf(field.frame));
    const group = bySite.get(site) ?? { frame: field.frame, covers: new Set() };
    group.covers.add((await page.ask(field, 'asField', field.id)).subject);
    bySite.set(site, group);
  }
  for (const { frame, covers } of bySite.values()) {
    await page.permit(frame);
    const subjects = [...covers];
    await confirmInput(page, frame, { kind: 'secretField', subject: subjects.join(', '), covers: subjects });
  }
  const button = submit && (await present(page, submit, 'button'));
  if (button) await approveClickAhead(page, button);
}

/** A target that is wrong for now gets its error when the form reaches it. */
async function present(page: Page, target: string, prefer: Preference): Promise<Found | undefined> {
  const found = await findIfPresent(page, target, prefer);
  return found?.hidden ? undefined : found;
}
