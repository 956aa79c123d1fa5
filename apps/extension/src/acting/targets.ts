import { ToolError } from '@nexus/protocol';
import { within } from '../calls/call.js';
import { HIDDEN_RANK, type Preference, type Query } from '../page/targets/query.js';
import { shorten } from '../page/text.js';
import { revealListeners } from '../reading/listeners.js';
import { wholePage } from '../reading/whole-page.js';
import { nesting, ownerOf } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import { DocumentGone } from '../tabs/interruptions.js';
import type { Handle, Page } from '../tabs/page.js';
import { parseTarget } from './target-syntax.js';

/** How long a target may take to appear and become ready. */
export const TARGET_WAIT_MS = 3000;
/** Styles and animations change what is visible without any mutation. */
const RECHECK_MS = 100;
const MAX_LISTED = 10;

export interface Found extends Handle {
  hidden: boolean;
}

/** A reason to try again, and the error to give when the time is up. */
export class NotYet {
  constructor(readonly error: () => ToolError | Promise<ToolError>) {}
}

/** Repeats an attempt whenever the page changes, until it has a result or `ms` have passed. */
export async function persist<Value>(
  page: Page,
  attempt: () => Promise<Value | NotYet>,
  ms = TARGET_WAIT_MS,
): Promise<Value> {
  const until = Date.now() + within(page.call, ms);
  for (;;) {
    const began = Date.now();
    const outcome = await attempt().catch((error: unknown) => {
      if (error instanceof DocumentGone) return new NotYet(() => error);
      throw error;
    });
    if (!(outcome instanceof NotYet)) return outcome;
    if (Date.now() >= until) throw await outcome.error();
    // On a large page that never rests, searching must leave the page time to run.
    const cost = Math.min(Date.now() - began, 250);
    await Promise.all([
      page.ask(page.top, 'nextChange', RECHECK_MS).catch((error: unknown) => {
        if (!(error instanceof DocumentGone)) throw error;
      }),
      page.until(() => false, cost),
    ]);
  }
}

/** The element that a target names, once it is there. */
export function locate(page: Page, target: string, prefer?: Preference): Promise<Handle> {
  return persist(page, async () => {
    const found = await lookFor(page, target, prefer);
    if (found instanceof NotYet || !found.hidden) return found;
    const { title } = await page.ask(found, 'describe', found.id);
    return new NotYet(() => new ToolError('NOT_ACTIONABLE', `${title} is hidden.`));
  });
}

/** One search for a target, in every frame. */
export function lookFor(page: Page, target: string, prefer?: Preference): Promise<Found | NotYet> {
  return lookAt(page, target, prefer, async (found) => found);
}

/** `lookFor`, with undefined for a target that names nothing, or several things, for now. */
export async function lookIfPresent(
  page: Page,
  target: string,
  prefer: Preference,
): Promise<Found | undefined> {
  const found = await lookFor(page, target, prefer).catch((error: unknown) => {
    if (error instanceof ToolError && ['TARGET_AMBIGUOUS', 'STALE_REF'].includes(error.code))
      return undefined;
    throw error;
  });
  return found instanceof NotYet ? undefined : found;
}

/** `lookFor`, and then `examine`, which sends no input. For a ref, that shares its round trip with the naming. */
export async function lookAt<Value>(
  page: Page,
  target: string,
  prefer: Preference | undefined,
  examine: (found: Found) => Promise<Value | NotYet>,
): Promise<Value | NotYet> {
  const parsed = parseTarget(target);
  if (!('ref' in parsed)) {
    const found = await byName(page, target, parsed.readings, prefer);
    return found instanceof NotYet ? found : examine(found);
  }
  const handle = await byRef(page, parsed.ref);
  const named = page.call.trace.found(page, target, handle, prefer);
  return examine({ ...handle, hidden: false }).finally(() => named);
}

async function byName(
  page: Page,
  target: string,
  readings: [Query, ...Query[]],
  prefer?: Preference,
): Promise<Found | NotYet> {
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
  // A listener may be all that makes the element a control, and so gives it a hint to go by.
  await page.askAll(page.frames(), (frame) => revealListeners(page, frame));
  return new NotYet(() => notFound(page, target, readings[0]));
}

/** The best matches for a query. */
export async function search(
  page: Page,
  query: Query,
  prefer?: Preference,
): Promise<{ found: Found[]; total: number }> {
  const answers = await page.askAll(page.frames(), async (frame) => {
    let { best, total } = await wholePage(page).ask(frame, 'match', query, prefer);
    const around = total > 0 || query.within ? await standings(page, frame, query.within) : [];
    if (total === 0 && around.some(({ isScope }) => isScope))
      ({ best, total } = await wholePage(page).ask(frame, 'match', { subject: query.subject }, prefer));
    const penalty = Math.max(0, ...around.map((standing) => standing.penalty));
    const handles = best.map(({ id }) => page.handle(frame, id));
    return { handles, total, rank: (best[0]?.rank ?? Number.POSITIVE_INFINITY) + penalty };
  });
  const lowest = Math.min(...answers.map(({ value }) => value.rank));
  const best = answers.map(({ value }) => value).filter(({ rank }) => rank === lowest);
  return {
    found: best.flatMap(({ handles }) =>
      handles.map((handle) => ({ ...handle, hidden: lowest >= HIDDEN_RANK })),
    ),
    total: best.reduce((sum, { total }) => sum + total, 0),
  };
}

/** For each `<iframe>` around a frame: whether it is hidden or covered, and whether the scope names it. */
function standings(page: Page, frame: Frame, scope: string | undefined) {
  return Promise.all(
    nesting(page, frame).map(async (inner) => {
      const owner = await ownerOf(page, inner);
      return page.ask(owner, 'frameStanding', owner.id, scope);
    }),
  );
}

async function byRef(page: Page, ref: number): Promise<Handle> {
  const home = page.refs.homeOf(ref);
  if (home && home.tabId !== page.tab.id) {
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `e${ref} belongs to tab ${home.tabId}, but this call works in tab ${page.tab.id}.`,
    );
  }
  const stale = new ToolError(
    'STALE_REF',
    `e${ref} is no longer on the page. Read the page again, or target it by name.`,
  );
  const frame = page.tab.frames.get(home?.frameId);
  if (!home || !frame) throw stale;
  const handle = { frame, document: home.document, id: home.id };
  if (page.tab.frames.worldOf(frame)?.document === home.document) return handle;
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

async function notFound(page: Page, target: string, { subject, within: scope }: Query): Promise<ToolError> {
  const name = subject.kind === 'name' ? subject.name : '';
  const answers = name
    ? await page.askAll(page.frames(), (frame) => wholePage(page).ask(frame, 'nearestNames', name))
    : [];
  const nearest = answers
    .flatMap(({ value }) => value)
    .sort((a, b) => b.score - a.score)
    .slice(0, 5);
  const advice =
    nearest.length > 0
      ? `${scope ? 'Elsewhere or with a similar name' : 'The nearest names'}:\n${nearest.map(({ line }) => line).join('\n')}`
      : 'browser_read_page shows what is there.';
  return new ToolError(
    'TARGET_NOT_FOUND',
    `Nothing in tab ${page.tab.id} matches ${shorten(target, 200)}. ${advice}`,
  );
}
