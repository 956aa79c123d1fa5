import type { Effect } from '../../injected/effects/effects.js';
import { shorten } from '../../shared/text.js';
import { timeLeft, within } from '../base/deadline.js';
import { ignoreGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { markListeners } from '../page/mouse-listeners.js';
import type { Page } from '../page/page.js';

export interface FrameEffect {
  frame: Frame;
  value: Effect;
}

/** The tab just before an action's first input. */
export interface Baseline {
  /** The frames whose changes are reported. */
  frames: Frame[];
  loads: Map<Frame, number>;
  url: string;
  requestSerial: number;
  eventCount: number;
  /** What had changed since the last result. */
  earlier: FrameEffect[];
  earlierEvents: string[];
}

/** One wait for the frames to come to rest, and the tab's requests as it began. */
export interface Settling {
  serial: number;
  wasOpen: number;
  /** Nothing if the document went away. */
  settled: Promise<FrameEffect[] | undefined>;
}

export type Effects =
  | { kind: 'new-page' }
  | { kind: 'leaving' }
  | { kind: 'same-page'; effects: FrameEffect[]; openRequests: string[] };

/** What to expect of an action. It decides how long the page is watched, and what the report leaves out. */
export interface ActionOptions {
  /** If nothing changes at once, watch a little longer before saying so. That is the default. */
  watch?: boolean;
  /** It only rests the pointer somewhere. */
  hovers?: boolean;
  /** It moves things, so the report says where new lines stand. */
  moves?: boolean;
  /** The summary gives the state of the controls that were set, so the report does not repeat their lines. */
  setsFields?: boolean;
  /** The last input submits the form, so report it if nothing happens, even with `setsFields`. */
  submits?: boolean;
}

/** What the wait needs of an action. */
interface SentInput {
  page: Page;
  frames: ReadonlySet<Frame>;
  settling?: Settling;
}

/** How long an input with no effect yet is watched: enough for a debounce. */
const WATCH_MS = 500;
/** Tooltips wait for the pointer to rest, commonly up to 700 ms. */
const HOVER_WATCH_MS = 1000;
/** How long an action waits for its requests and spinners, so that a page that never rests costs little. */
const CAP_MS = 2500;
export const COMMIT_MS = 15_000;
const POPUP_MS = 1000;
/** Looking for new listeners visits every element, which on a larger page costs more than the whole action. */
const MAX_SCANNED = 10_000;
/** Some conditions turn true by time alone, with no event. */
const SLICE_MS = 100;

/** The frames that a result has shown or a search has touched. */
export function watchedFrames(page: Page): Frame[] {
  return page.frames().filter((frame) => frame === page.top || page.tab.frames.worldOf(frame)?.document);
}

/** @param followed The action's first step goes out before the frames have answered, so the tab is marked at once. */
export async function takeBaseline(page: Page, acting: Frame, { followed = false } = {}): Promise<Baseline> {
  const frames = [...new Set([...watchedFrames(page), acting])];
  const mark = followed ? markTab(page, frames) : undefined;
  // Input for a frame in the page's own process is dropped too until the page around it has been drawn.
  const getsInput = (frame: Frame) =>
    frame === acting || (frame === page.top && acting.session === undefined);
  const earlier = await page.askAll(frames, (frame) =>
    page.ask(frame, 'takeBaseline', getsInput(frame) ? 'input' : 'nearby'),
  );
  return { ...(mark ?? markTab(page, frames)), frames: earlier.map(({ frame }) => frame), earlier };
}

export function markTab({ tab, call }: Page, frames: Frame[]): Baseline {
  tab.requests.startAction();
  tab.popupsExpected = 0;
  const moved = tab.reportedUrl !== undefined && tab.reportedUrl !== tab.url;
  tab.reportedUrl = tab.url;
  return {
    frames,
    loads: new Map(tab.frames.all().map((frame) => [frame, frame.loads])),
    url: tab.url,
    requestSerial: tab.requests.serial,
    eventCount: tab.eventCount,
    earlier: [],
    earlierEvents: [
      ...(moved ? [`the tab had gone to ${shorten(tab.url, 300)}`] : []),
      ...tab.takeEvents(call.gate),
    ],
  };
}

/** Waits for what an action set off: a navigation, requests, changes to the page. */
export async function waitForEffects(
  action: SentInput,
  baseline: Baseline,
  options: ActionOptions,
): Promise<Effects> {
  const { watch = true, hovers = false } = options;
  const { page } = action;
  const { tab } = page;
  const began = Date.now();
  const budget = timeLeft(page.call);
  const left = (ms: number) => began + Math.min(ms, budget) - Date.now();
  // A request that waits for the person's password is not worth waiting for.
  const open = () => (tab.prompts.signingIn ? [] : tab.requests.openSince(baseline.requestSerial));
  const replaced = () => page.top.loads !== baseline.loads.get(page.top);

  for (let scanned = false; ; ) {
    const early = tab.navigation.pending ? undefined : action.settling;
    action.settling = undefined;
    if (!(await waitUntil(page, () => !tab.navigation.pending, COMMIT_MS))) return { kind: 'leaving' };
    if (replaced()) return { kind: 'new-page' };
    await page.enter();
    const { serial, wasOpen, settled } = early ?? startSettling(action, baseline);
    const effects = await settled;
    if (tab.popupsExpected > 0 && !(await page.until(() => tab.popupsExpected === 0, POPUP_MS))) {
      tab.popupsExpected = 0;
      tab.addEvent('the page asked for a new window, which the browser blocked or put in an existing tab');
    }
    if (tab.prompts.undecided) await page.until(() => !tab.prompts.undecided, POPUP_MS);
    if (!effects || tab.navigation.pending || replaced()) {
      if (effects || left(COMMIT_MS) > 0) continue;
      return { kind: 'leaving' };
    }

    if (left(CAP_MS) > 0 && ((wasOpen > 0 && !tab.prompts.signingIn) || serial !== tab.requests.serial)) {
      await waitUntil(page, () => open().length === 0 || tab.navigation.started, left(CAP_MS));
      continue;
    }
    const busy = effects.some(({ value }) => value.busy);
    const watchMs = busy
      ? left(CAP_MS)
      : watch && (!hadEffect(page, baseline, effects, options) || expectsMore(effects, hovers))
        ? left(hovers ? HOVER_WATCH_MS : WATCH_MS)
        : 0;
    if (watchMs > 0) {
      await nextChange(action, Math.min(watchMs, SLICE_MS * 5));
      continue;
    }
    const grown = effects.filter(
      ({ value }) => value.size <= MAX_SCANNED && value.changes.some(({ mark }) => mark === '+'),
    );
    if (!scanned && grown.length > 0) {
      scanned = true;
      const quick = page.abortOnNavigation();
      const frames = grown.map(({ frame }) => frame);
      const found = await quick.askAll(frames, (frame) => markListeners(quick, frame)).catch(ignoreGone);
      if (!found || found.some(({ value }) => value)) continue;
    }
    return { kind: 'same-page', effects, openRequests: open() };
  }
}

export function hadEffect(
  page: Page,
  baseline: Baseline,
  effects: FrameEffect[],
  { setsFields }: ActionOptions,
): boolean {
  const { tab } = page;
  if (tab.eventCount !== baseline.eventCount || tab.url !== baseline.url) return true;
  if (reloadedFrames(page, baseline).length > 0) return true;
  return effects.some(
    ({ value }) =>
      value.invalid ||
      value.changes.some(({ ambient, own }) => !ambient && !(own && setsFields)) ||
      (!setsFields && (value.scrolled || value.focus || value.selected)),
  );
}

/** A button that only disables itself is at work, and a menu item takes the focus before its submenu opens. */
function expectsMore(effects: FrameEffect[], hovers: boolean): boolean {
  const changes = effects.flatMap(({ value }) => value.changes).filter(({ ambient }) => !ambient);
  if (changes.length === 0) return hovers;
  return changes.every(({ own, disabled }) => own && disabled);
}

/** Child frames that were there before the action, and hold another document now. */
export function reloadedFrames(page: Page, { loads }: Baseline): Frame[] {
  return page
    .frames()
    .filter((frame) => frame !== page.top && loads.has(frame) && loads.get(frame) !== frame.loads);
}

/** `Page.until` for conditions that time alone can fulfil. */
export async function waitUntil(page: Page, condition: () => boolean, ms: number): Promise<boolean> {
  const until = Date.now() + within(page.call, ms);
  while (!(await page.until(condition, Math.min(SLICE_MS, until - Date.now())))) {
    if (Date.now() >= until) return false;
  }
  return true;
}

export function startSettling(action: SentInput, baseline: Baseline): Settling {
  const page = action.page.abortOnNavigation();
  const { requests } = page.tab;
  const frames = page.frames().filter((frame) => baseline.frames.includes(frame) || action.frames.has(frame));
  // A frame out of view draws nothing, so only those that matter are waited for.
  const settle = (frame: Frame) =>
    page.ask(frame, frame === page.top || action.frames.has(frame) ? 'settledChanges' : 'currentChanges');
  return {
    serial: requests.serial,
    wasOpen: requests.openSince(baseline.requestSerial).length,
    settled: page.askAll(frames, settle).catch(ignoreGone),
  };
}

/** Resolves at the next change in the page or event in the tab. */
async function nextChange(action: SentInput, ms: number): Promise<void> {
  const { page } = action;
  const { tab } = page;
  const state = () =>
    `${tab.requests.serial} ${tab.eventCount} ${tab.popupsExpected} ${tab.navigation.pending} ${tab.url}`;
  const before = state();
  let changed = false;
  const note = () => {
    changed = true;
    tab.changes.notify();
  };
  for (const frame of new Set([page.top, ...action.frames])) {
    if (page.frames().includes(frame)) page.ask(frame, 'nextChange', ms).then(note, note);
  }
  await page.until(() => changed || state() !== before, ms);
}
