import { ToolError } from '@nexus/protocol';

import { findIfPresent } from '../../locator/locate.js';
import type { Page } from '../../page/page.js';
import type { Action } from '../action.js';
import { waitUntil } from '../wait-for-effects.js';
import type { Entry, Verdict } from './driver.js';
import { DRIVERS } from './drivers.js';
import { type FieldHandle, readBack, unlessGone } from './field.js';
import { judge, listed, VERIFIED } from './verdict.js';

/** How long the requests that the fields set off are waited for, such as a lookup that fills in the city. */
const REQUESTS_MS = 2500;

/**
 * Reads the fields back once all are set and their requests are answered, since a page may correct one on blur or reset
 * it when another changes. The injected script remembers what was read, so that `submit.ts` can tell if it changes.
 */
export async function verifyFields(action: Action, all: Entry[]): Promise<Verdict[]> {
  const page = action.page.abortOnNavigation();
  const { requests } = page.tab;
  const entries = all.filter(
    ({ field }, index) =>
      !all.slice(index + 1).some((later) => later.field.id === field.id && later.field.frame === field.frame),
  );
  const until = Date.now() + REQUESTS_MS;
  const isQuiet = () => requests.openSince(action.baseline?.requestSerial ?? requests.serial).length === 0;
  const rest = () => page.askAll([...action.frames], (frame) => unlessGone(page.ask(frame, 'waitForRest')));
  for (let rested = false; ; rested = true) {
    if (!isQuiet()) {
      await waitUntil(page, isQuiet, until - Date.now());
      await rest();
    }
    const { serial } = requests;
    const inspected = new Map<Entry, Verdict>();
    for (const entry of entries) {
      const { inspect } = DRIVERS[entry.field.kind];
      const verdict = inspect && (await unlessGone(inspect(action, entry)));
      if (!verdict) continue;
      inspected.set(entry, verdict);
      await unlessGone(page.ask(entry.field, 'holdField', entry.field.id, entry.field.id));
    }
    const verdicts = await Promise.all(entries.map((entry) => inspected.get(entry) ?? check(page, entry)));
    const isFinal =
      (serial === requests.serial || Date.now() >= until) &&
      (rested || verdicts.every(({ state }) => state !== 'different'));
    if (isFinal) return verdicts;
    // A component may take a frame to show its new state.
    action.settling = undefined;
    await rest();
  }
}

/**
 * Throws if a field differs, and adds the other remarks to the action's notes.
 * @param mustKnow A field that cannot be read back fails too, because something may be submitted next.
 */
export function requireVerified(action: Action, verdicts: Verdict[], mustKnow: boolean): void {
  const isFatal = ({ state }: Verdict) => state === 'different' || (mustKnow && state === 'unknown');
  for (const verdict of verdicts)
    if (verdict.text && !isFatal(verdict) && !action.notes.includes(verdict.text))
      action.notes.push(verdict.text);
  const fatal = verdicts.filter(isFatal);
  if (fatal.length === 0) return;
  const advice = fatal.every(({ state }) => state === 'unknown')
    ? ' Do not enter it again. Look at the page, and go on if it is right.'
    : '';
  throw new ToolError('NOT_ACTIONABLE', `${fatal.map(({ text }) => text).join('; ')}.${advice}`);
}

async function check(page: Page, entry: Entry): Promise<Verdict> {
  const { field, expected, doubt } = entry;
  if (doubt) return { state: 'unknown', text: doubt };
  const read = (handle: FieldHandle) =>
    Promise.all([
      readBack(page, handle),
      Array.isArray(expected) ? unlessGone(page.ask(handle, 'lostChoices', handle.id, expected)) : undefined,
      unlessGone(page.ask(handle, 'holdField', handle.id, field.id)),
    ]);
  let [now, choices] = await read(field);
  if (!now) {
    const replacement = await findReplacement(page, entry);
    if (replacement) [now, choices] = await read(replacement);
  }
  if (!now) return checkRemoved(page, entry);
  if (!Array.isArray(expected)) return judge(field, now, expected);
  if (choices?.lost.length)
    return { state: 'different', text: `${now.title} no longer has ${listed(choices.lost)}` };
  if (!choices?.unseen.length) return VERIFIED;
  return { state: 'unknown', text: `${now.title} does not show whether it has ${listed(choices.unseen)}` };
}

/** A field that the page has taken away, as a wizard does with a finished step, counts as what it held last. */
async function checkRemoved(page: Page, { field, expected }: Entry): Promise<Verdict> {
  const last = await unlessGone(page.ask(field, 'removedField', field.id));
  if (!last) return { state: 'unknown', text: `${field.title} went away before it could be read back` };
  if (Array.isArray(expected)) return VERIFIED;
  const verdict = judge(field, { ...field, ...last }, expected);
  return verdict.state === 'different'
    ? { state: 'different', text: `${field.title} was removed from the page, and did not hold the value` }
    : verdict;
}

/** Finds the field that replaced a removed one when the page re-rendered or reloaded. */
async function findReplacement(page: Page, { field, target }: Entry): Promise<FieldHandle | undefined> {
  const selector = target === undefined ? undefined : page.call.selectors.get(target);
  const name = selector && !selector.byPosition ? selector.target : target;
  const found = name === undefined ? undefined : await unlessGone(findIfPresent(page, name, 'field'));
  const replacement = found && (await readBack(page, found));
  if (replacement?.kind === field.kind && (!found?.hidden || replacement.standIn !== undefined))
    return replacement;
  const id = await unlessGone(page.ask(field, 'successorOf', field.id));
  return typeof id === 'number' ? readBack(page, { ...field, id }) : undefined;
}
