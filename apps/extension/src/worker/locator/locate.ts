import { ToolError } from '@nexus/protocol';
import type { Preference, Query } from '../../shared/query.js';
import { parseTarget } from '../../shared/target-syntax.js';
import { shorten } from '../../shared/text.js';
import { DocumentGone, ignoreCodes } from '../browser/errors.js';
import { markListeners } from '../page/mouse-listeners.js';
import { type Handle, type Page, wholePage } from '../page/page.js';
import { RetryableError, retry } from '../page/retry.js';
import { type Found, search } from './search.js';
import { generateSelector } from './selector-generator.js';

const MAX_LISTED = 10;
const MAX_NEAR = 5;

/** Waits for the element that a target names. */
export function locate(page: Page, target: string, prefer?: Preference): Promise<Handle> {
  return retry(page, async () => {
    const found = await findTarget(page, target, prefer);
    if (found instanceof RetryableError || !found.hidden) return found;
    const { title } = await page.ask(found, 'describe', found.id);
    return new RetryableError(() => new ToolError('NOT_ACTIONABLE', `${title} is hidden.`));
  });
}

/** Searches every frame for a target, once. */
export function findTarget(page: Page, target: string, prefer?: Preference): Promise<Found | RetryableError> {
  return findAndExamine(page, target, prefer, async (found) => found);
}

/** Like `findTarget`, but returns undefined if the target matches no element, or several. */
export async function findIfPresent(
  page: Page,
  target: string,
  prefer: Preference,
): Promise<Found | undefined> {
  const found = await findTarget(page, target, prefer).catch(ignoreCodes('TARGET_AMBIGUOUS', 'STALE_REF'));
  return found instanceof RetryableError ? undefined : found;
}

/** Finds a target and calls `examine`, which must send no input. A ref's selector is generated at the same time. */
export async function findAndExamine<Value>(
  page: Page,
  target: string,
  prefer: Preference | undefined,
  examine: (found: Found) => Promise<Value | RetryableError>,
): Promise<Value | RetryableError> {
  const parsed = parseTarget(target);
  if (!('ref' in parsed)) {
    const found = await byName(page, target, parsed.readings, prefer);
    if (found instanceof RetryableError) return found;
    if (!found.hidden) await page.announce({ kind: 'target', handle: found, target });
    return examine(found);
  }
  const handle = await byRef(page, parsed.ref);
  await page.announce({ kind: 'target', handle, target });
  const remembered = rememberSelector(page, target, handle, prefer);
  return examine({ ...handle, hidden: false }).finally(() => remembered);
}

/** Generates a selector for a ref while its element still exists. A failure here does not fail the call. */
async function rememberSelector(page: Page, ref: string, handle: Handle, prefer?: Preference): Promise<void> {
  const { selectors } = page.call;
  if (!selectors.has(ref))
    selectors.set(ref, await generateSelector(page, handle, prefer).catch(() => undefined));
}

async function byName(
  page: Page,
  target: string,
  readings: [Query, ...Query[]],
  prefer?: Preference,
): Promise<Found | RetryableError> {
  let hidden: Found | undefined;
  for (const query of readings) {
    const { found, total } = await search(page, query, prefer);
    const [first] = found;
    if (first && !first.hidden) {
      if (total === 1) return first;
      throw await ambiguous(page, target, found, total);
    }
    hidden ??= first;
  }
  if (hidden) return hidden;
  // An element may count as a control only because of its mouse listener, so scan for those before the next try.
  await page.askAll(page.frames(), (frame) => markListeners(page, frame));
  return new RetryableError(() => notFound(page, target, readings));
}

async function byRef(page: Page, ref: number): Promise<Handle> {
  const location = page.context.refs.locationOf(ref);
  if (location && location.tabId !== page.tab.id) {
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `e${ref} belongs to tab ${location.tabId}, but this call works in tab ${page.tab.id}.`,
    );
  }
  const stale = new ToolError(
    'STALE_REF',
    `e${ref} is no longer on the page. Read the page again, or target it by name.`,
  );
  const frame = page.tab.frames.get(location?.frameId);
  if (!location || !frame) throw stale;
  const handle = { frame, document: location.document, id: location.id };
  if (page.tab.frames.worldOf(frame)?.document === location.document) return handle;
  await page.ask(handle, 'describe', handle.id).catch((error: unknown) => {
    throw error instanceof DocumentGone ? stale : error;
  });
  return handle;
}

async function ambiguous(page: Page, target: string, found: Handle[], total: number): Promise<ToolError> {
  const listed = found.slice(0, MAX_LISTED);
  const lines = await Promise.all(listed.map((handle) => page.ask(handle, 'inContext', [handle.id])));
  const rest = total > listed.length ? `\n# and ${total - listed.length} more` : '';
  return new ToolError(
    'TARGET_AMBIGUOUS',
    `${total} elements match ${shorten(target, 200)}. Use one's ref, or add: in "text beside it".\n${lines.flat().join('\n')}${rest}`,
  );
}

async function notFound(page: Page, target: string, readings: [Query, ...Query[]]): Promise<ToolError> {
  const query = readings.find(({ subject }) => subject.kind === 'role') ?? readings[0];
  const answers = await page.askAll(page.frames(), (frame) =>
    wholePage(page).ask(frame, 'nearMatches', query),
  );
  const nearest = answers
    .flatMap(({ value }) => value)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_NEAR);
  const rule =
    query.within === undefined
      ? 'A name must match whole'
      : 'A scope must be a whole cell, label, heading or line of the same row';
  const advice =
    nearest.length > 0
      ? `${rule}; * stands for any text. Near matches, which may be other things:\n${nearest.map(({ line }) => line).join('\n')}`
      : 'browser_read_page shows what is there.';
  const cells = await cellAdvice(page, target);
  return new ToolError(
    'TARGET_NOT_FOUND',
    `Nothing in tab ${page.tab.id} matches ${shorten(target, 200)}. ${cells}${selectorAdvice(target)}${advice}`,
  );
}

function selectorAdvice(target: string): string {
  const isSelector = /^(?:[a-z][a-z\d-]*)?(?:[.#][a-z_]|\[[a-z-]+[=\]])/i.test(target);
  return isSelector ? 'For a CSS selector, write css= before it. ' : '';
}

/** Says how to name a cell, if the target seems to be meant as one. */
async function cellAdvice(page: Page, target: string): Promise<string> {
  if (!/cell\b|\b[A-Z]{1,2}\d+\b/.test(target)) return '';
  const answers = await page.askAll(page.frames(), (frame) => wholePage(page).ask(frame, 'cellExample'));
  const example = answers.find(({ value }) => value)?.value;
  return example ? `A cell that is in the page is named by its column and row, as in ${example}. ` : '';
}
