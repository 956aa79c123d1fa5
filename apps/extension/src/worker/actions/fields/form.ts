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
import { blurField, describeValue, type FieldHandle, fieldAt, readBack, unlessGone } from './field.js';

export interface Filled {
  field: FieldHandle;
  expected: Expected | undefined;
  /** The target that named the field. It finds the field again if the page re-renders it. */
  target?: string;
}

/** @param willBlur Another field is filled next, and will take the focus. */
export async function fillField(
  action: Action,
  field: FieldHandle,
  value: FieldValue,
  { willBlur = false } = {},
): Promise<Filled> {
  action.page.call.typed.entered(field, value);
  action.page.call.typed.noteDestination(field, value);
  let expected = await DRIVERS[field.kind](action, field, value);
  if (willBlur && field.typable && Array.isArray(expected))
    expected = await unlessGone(choicesAfterBlur(action, field, expected));
  action.uncover = field.kind === 'text' && !field.multiline ? () => tabOut(action, field) : undefined;
  return { field, expected };
}

/** A combobox may reformat its choice on blur, for example from "Texas" to "TX". */
async function choicesAfterBlur(
  { page, notes }: Action,
  field: FieldHandle,
  kept: KeptChoice[],
): Promise<KeptChoice[]> {
  if (!(await readBack(page, field))?.value) return kept;
  const now = await blurField(page, field);
  if (!now?.value) return kept;
  if ((await page.ask(field, 'lostChoices', field.id, kept)).length > 0) {
    // The field reverted to its previous value.
    if (now.value === field.value) return kept;
    notes.push(`${field.title} shows its choice as ${describeValue(now)}`);
  }
  return kept.map((choice) => ({ ...choice, asValue: now.value }));
}

/** Tab closes date pickers and suggestion lists. Escape would also close a dialog around the form. */
async function tabOut({ page }: Action, field: FieldHandle): Promise<void> {
  if (!(await readBack(page, field)) || (await page.ask(field, 'focus', field.id, 'keep')) === 'refused')
    return;
  await pressKeys(page, field.frame, chord('Tab'));
}

interface Mismatch {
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
    (await Promise.all(latest.map((one) => mismatchOf(action.page, one)))).filter(
      (mismatch) => mismatch !== undefined,
    );
  let mismatches = await check();
  // A component may take a frame to show its new state.
  if (mismatches[0]) {
    await action.page.ask(mismatches[0].frame, 'waitForRest');
    mismatches = await check();
  }
  const isFatal = ({ kind }: Mismatch) => kind === 'refused' || (strict && kind === 'different');
  action.notes.push(...mismatches.filter((mismatch) => !isFatal(mismatch)).map(({ text }) => text));
  const fatal = mismatches.filter(isFatal).map(({ text }) => text);
  if (fatal.length > 0) throw new ToolError('NOT_ACTIONABLE', `${fatal.join('; ')}.`);
}

async function mismatchOf(page: Page, filled: Filled): Promise<Mismatch | undefined> {
  const { field, expected } = filled;
  if (expected === undefined) return undefined;
  const state = (await readBack(page, field)) ?? (await findReplacement(page, filled));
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

/** Finds the field that replaced a removed one when the page re-rendered, within the same document. */
async function findReplacement(page: Page, { field, target }: Filled): Promise<FieldHandle | undefined> {
  if (target === undefined) return undefined;
  const selector = page.call.selectors.get(target);
  const name = selector && !selector.byPosition ? selector.target : target;
  const found = await findIfPresent(page.abortOnNavigation(), name, 'field');
  if (!found || found.document !== field.document) return undefined;
  const replacement = await readBack(page, found);
  return replacement?.kind === field.kind && (!found.hidden || replacement.standIn !== undefined)
    ? replacement
    : undefined;
}

/**
 * Gets approval for a form before any field is set: once for each site's secret fields, and once for the submit button.
 * An element that only appears later is approved when the form reaches it.
 */
export async function approveForm(
  page: Page,
  fields: { target: string; value: unknown }[],
  submit: string | undefined,
): Promise<void> {
  if (!mayNeedApproval(page)) return;
  const bySite = new Map<string | undefined, { frame: Frame; covers: Set<string> }>();
  for (const { target, value } of fields) {
    const found = await findVisible(page, target, 'field');
    const field = found && (await fieldAt(page, found));
    page.call.typed.noteDestination(field, value);
    if (!field?.secret || value === '') continue;
    const site = siteAt(page.tab.frames.addressOf(field.frame));
    const group = bySite.get(site) ?? { frame: field.frame, covers: new Set() };
    group.covers.add((await page.ask(field, 'asField', field.id)).subject);
    bySite.set(site, group);
  }
  for (const { frame, covers } of bySite.values()) {
    await page.approveAction(frame);
    const subjects = [...covers];
    await confirmInput(page, frame, { kind: 'secretField', subject: subjects.join(', '), covers: subjects });
  }
  const button = submit && (await findVisible(page, submit, 'button'));
  if (button) await approveClickAhead(page, button);
}

/** Ignores a target that is missing, hidden or ambiguous. Its error is reported when the form reaches it. */
async function findVisible(page: Page, target: string, prefer: Preference): Promise<Found | undefined> {
  const found = await findIfPresent(page, target, prefer);
  return found?.hidden ? undefined : found;
}
