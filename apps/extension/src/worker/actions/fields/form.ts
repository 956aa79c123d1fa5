import { ToolError } from '@nexus/protocol';
import type { KeptChoice } from '../../../injected/actions/choices.js';
import { DialogOpen, ignoreCodes } from '../../browser/errors.js';

import { findAndExamine } from '../../locator/locate.js';
import type { Found } from '../../locator/search.js';
import type { Page } from '../../page/page.js';
import { RetryableError } from '../../page/retry.js';
import { siteAt } from '../../policy/decision.js';
import type { Action } from '../action.js';

import { confirmInput, mayNeedApproval } from '../approval/input.js';
import { chord, pressKeys } from '../keyboard.js';
import { leaveField } from '../left-field.js';
import { asText, type Entry, type FieldValue } from './driver.js';
import { DRIVERS } from './drivers.js';
import {
  blurField,
  describeValue,
  type FieldHandle,
  fieldAt,
  focusIfReady,
  locateField,
  readBack,
  unlessGone,
} from './field.js';
import { OutOfReach } from './slider.js';
import { checkStoredSecret, enterStoredSecret, hasStoredSecret, originOf } from './stored-secret.js';
import { clickSubmit } from './submit.js';
import { requireVerified, verifyFields } from './verify.js';

interface Wanted {
  target: string;
  value: FieldValue;
  /** The field as it was when the call began, if it was there by then. */
  prepared?: FieldHandle;
}

/** Sets the fields in order, verifies them, and clicks `submit` if every one is verified. */
export async function fillForm(action: Action, fields: Wanted[], submit: string | undefined): Promise<void> {
  const { page } = action;
  let done = 0;
  const progress = () =>
    `filled ${done === fields.length ? '' : `${done} of `}${fields.length} field${fields.length === 1 ? '' : 's'}`;
  action.summary = progress();
  action.phase = 'midway';
  try {
    const wanted = await Promise.all(fields.map((one, index) => prepare(action, one, index === 0)));
    for (const { value, prepared } of wanted.filter((one) => hasStoredSecret(one.value))) {
      if (prepared) await checkStoredSecret(page, value, prepared);
      else await page.call.stored.checkNames(value, originOf(page, page.top));
    }
    await approveSecretFields(page, wanted);
    const entries: Entry[] = [];
    const blocked: Wanted[] = [];
    const fill = async ({ target, value, prepared }: Wanted, willBlur: boolean) => {
      const checked = prepared?.ready ? prepared : prepared && (await focusIfReady(action, prepared));
      const field = checked ?? (await locateField(page, target));
      const set = await fillField(action, field, value, { willBlur });
      entries.push(...set.map((entry) => (entry.field.id === field.id ? { ...entry, target } : entry)));
    };
    for (const one of wanted) {
      const isLast = done === wanted.length - 1;
      await fill(one, !isLast || submit !== undefined).catch((error: unknown) => {
        if (!(error instanceof OutOfReach) || isLast) throw error;
        blocked.unshift(one);
      });
      done++;
      action.sent = action.summary = progress();
    }
    for (const one of blocked) await fill(one, true);

    const last = entries.at(-1)?.field;
    // A text field fires `change` when it loses the focus, but a search field would close its suggestions.
    const leaving = last?.kind === 'text' && !last.searches && leaveField(page, last);
    const verifying = verifyFields(action, entries);
    if (submit === undefined && entries.every(({ field }) => !DRIVERS[field.kind].inspect))
      action.settleEarly();
    const [verdicts] = await Promise.all([verifying, leaving]);
    requireVerified(action, verdicts, submit !== undefined || !!page.call.step?.isFollowed);
    if (submit !== undefined) await clickSubmit(action, entries, submit);
  } catch (error) {
    if (!(error instanceof ToolError) || error instanceof DialogOpen || action.phase !== 'midway')
      throw error;
    const state =
      done === 0
        ? 'No field was set'
        : done === fields.length
          ? 'Every field was tried'
          : `The ${done === 1 ? 'field before it was' : `${done} fields before it were`} set, the rest were not`;
    const note = done === 0 && !submit ? '' : `\n# ${state}${submit ? '; nothing was submitted' : ''}.`;
    throw new ToolError(error.code, error.message + note);
  }
}

/** Looks a field up ahead of its turn. One that is missing, hidden or ambiguous is looked for again when that comes. */
async function prepare(action: Action, wanted: Wanted, isFirst: boolean): Promise<Wanted> {
  const { page } = action;
  const examine = async (found: Found) => {
    if (found.hidden) return undefined;
    // Nothing comes before the first field, unless the person has to be asked.
    return isFirst && !mayNeedApproval(page) ? focusIfReady(action, found) : fieldAt(page, found);
  };
  const prepared = await findAndExamine(page, wanted.target, 'field', examine).catch(
    ignoreCodes('TARGET_AMBIGUOUS', 'STALE_REF', 'INVALID_ARGUMENTS'),
  );
  return prepared instanceof RetryableError ? wanted : { ...wanted, prepared };
}

/** @param willBlur Another field or a button takes the focus next. */
export async function fillField(
  action: Action,
  field: FieldHandle,
  value: FieldValue,
  { willBlur = false } = {},
): Promise<Entry[]> {
  await action.page.announce({ kind: 'fill', field, value });
  if (hasStoredSecret(value)) {
    await checkStoredSecret(action.page, value, field);
    return enterStoredSecret(action, field, asText(field, value));
  }
  action.page.call.typed.entered(field, value);
  action.page.call.typed.noteDestination(field, value);
  if (field.secret && field.box) action.page.call.secrets.remember([{ name: '', value: String(value) }]);
  const entries = await DRIVERS[field.kind].set(action, field, value);
  for (const entry of entries) {
    if (willBlur && field.typable && Array.isArray(entry.expected))
      entry.expected = (await unlessGone(choicesAfterBlur(action, field, entry.expected))) ?? entry.expected;
  }
  action.uncover = field.kind === 'text' && !field.multiline ? () => tabOut(action, field) : undefined;
  return entries;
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
  if ((await page.ask(field, 'lostChoices', field.id, kept)).lost.length > 0) {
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

/**
 * Gets approval for each site's secret fields before any field is set. One that only appears later is approved when the
 * form reaches it. So is the submit button, since the person has to see the values and amounts that it will send.
 */
async function approveSecretFields(page: Page, fields: Wanted[]): Promise<void> {
  if (!mayNeedApproval(page)) return;
  const bySite = new Map<string | undefined, { element: FieldHandle; covers: Set<string> }>();
  for (const { prepared: field, value } of fields) {
    page.call.typed.noteDestination(field, value);
    if (!field?.secret || value === '') continue;
    const site = siteAt(page.tab.frames.addressOf(field.frame));
    const group = bySite.get(site) ?? { element: field, covers: new Set() };
    group.covers.add((await page.ask(field, 'asField', field.id)).subject);
    bySite.set(site, group);
  }
  for (const { element, covers } of bySite.values()) {
    await page.approveAction(element.frame);
    const subjects = [...covers];
    await confirmInput(page, element.frame, {
      kind: 'secretField',
      subject: subjects.join(', '),
      covers: subjects,
      element,
    });
  }
}
