import type { Effect } from '../../injected/effects/effects.js';
import { shorten } from '../../shared/text.js';
import { timeLeft, within } from '../base/deadline.js';
import { ignoreGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { markListeners } from '../page/mouse-listeners.js';
import type { Page } from '../page/page.js';
import { waitForWrites } from './step-requests.js';

export interface FrameEffect {
  frame: Frame;
  value: Effect;
}

/** The state of the tab just before an action's first input. */
export interface Baseline {
  /** The frames whose changes are reported. */
  frames: Frame[];
  loads: Map<Frame, number>;
  url: string;
  requestSerial: number;
  eventCount: number;
  /** The changes between the previous result and this action. */
  earlier: FrameEffect[];
  earlierEvents: string[];
}

/** A wait for the frames to stop changing, with the state of the tab's requests when the wait began. */
export interface Settling {
  serial: number;
  wasOpen: number;
  /** Resolves to undefined if a navigation replaced the document. */
  settled: Promise<FrameEffect[] | undefined>;
}

export type Effects =
  | { kind: 'new-page' }
  | { kind: 'leaving' }
  | { kind: 'same-page'; effects: FrameEffect[]; openRequests: string[] };

/** What to expect of an action. It decides how long the page is watched, and what the report leaves out. */
export interface ActionOptions {
  /** If nothing changes at once, keep watching a little longer before reporting that. Defaults to true. */
  watch?: boolean;
  /** The action only hovers. */
  hovers?: boolean;
  /** The action moves elements, so the report gives the position of new lines. */
  moves?: boolean;
  /** The summary gives the state of the controls that were set, so the report does not repeat their lines. */
  setsFields?: boolean;
  /** The last input submits the form, so report it if nothing happens, even with `setsFields`. */
  submits?: boolean;
}

/** The part of `Action` that this file uses. */
interface SentInput {
  page: Page;
  frames: ReadonlySet<Frame>;
  settling?: Settling;
}

/** How long to keep watching after input that has had no effect yet. It is enough for a debounce. */
const WATCH_MS = 500;
/** Tooltips commonly appear after a delay of up to 700 ms. */
const HOVER_WATCH_MS = 1000;
/** The longest wait for requests and spinners, so that a page that never settles costs little time. */
const MAX_BUSY_MS = 2500;
/** The longest wait for a panel that is sliding open. */
const MAX_SLIDE_MS = 1500;
export const COMMIT_MS = 15_000;
const POPUP_MS = 1000;
/** The scan for new mouse listeners visits every element. With more elements, it costs more than the action. */
const MAX_SCANNED_ELEMENTS = 10_000;
/** Some conditions become true as time passes, with no event to signal it. */
const POLL_MS = 100;

/** Returns the main frame, and the iframes that have already been read or searched. */
export function watchedFrames(page: Page): Frame[] {
  return page.frames().filter((frame) => frame === page.top || page.tab.frames.worldOf(frame)?.document);
}

/** @param pipelined The action's first request is sent before the frames answer, so record the tab's state first. */
export async function takeBaseline(page: Page, acting: Frame, { pipelined = false } = {}): Promise<Baseline> {
  const frames = [...new Set([...watchedFrames(page), acting])];
  const mark = pipelined ? recordTabState(page, frames) : undefined;
  // Chrome also drops input to a same-process iframe until the main frame has painted.
  const getsInput = (frame: Frame) =>
    frame === acting || (frame === page.top && acting.session === undefined);
  const earlier = await page.askAll(frames, (frame) =>
    page.ask(frame, 'takeBaseline', getsInput(frame) ? 'input' : 'nearby'),
  );
  return { ...(mark ?? recordTabState(page, frames)), frames: earlier.map(({ frame }) => frame), earlier };
}

export function recordTabState({ tab, call }: Page, frames: Frame[]): Baseline {
  tab.requests.startAction();
  tab.writes.beginAction({ resumes: !!tab.dialog });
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

/** Waits for an action's effects: a navigation, requests, or changes to the page. */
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
  const remaining = (ms: number) => began + Math.min(ms, budget) - Date.now();
  // Do not wait for requests while an HTTP authentication prompt is open.
  const open = () => (tab.prompts.signingIn ? [] : tab.requests.openSince(baseline.requestSerial));
  const replaced = () => page.top.loads !== baseline.loads.get(page.top);

  // A page may render an answer some time after its request has ended, so the watch starts anew then.
  let watchFrom = 0;
  for (let scanned = false; ; ) {
    const early = tab.navigation.pending ? undefined : action.settling;
    action.settling = undefined;
    if (!(await waitUntil(page, () => !tab.navigation.pending, COMMIT_MS))) return { kind: 'leaving' };
    if (replaced()) return { kind: 'new-page' };
    await page.approveRead();
    const { serial, wasOpen, settled } = early ?? startSettling(action, baseline);
    const effects = await settled;
    if (tab.popupsExpected > 0 && !(await page.until(() => tab.popupsExpected === 0, POPUP_MS))) {
      tab.popupsExpected = 0;
      tab.addEvent('the page asked for a new window, which the browser blocked or put in an existing tab');
    }
    if (tab.prompts.undecided) await page.until(() => !tab.prompts.undecided, POPUP_MS);
    if (!effects || tab.navigation.pending || replaced()) {
      if (effects || remaining(COMMIT_MS) > 0) continue;
      return { kind: 'leaving' };
    }

    if (
      remaining(MAX_BUSY_MS) > 0 &&
      ((wasOpen > 0 && !tab.prompts.signingIn) || serial !== tab.requests.serial)
    ) {
      await waitUntil(page, () => open().length === 0 || tab.navigation.started, remaining(MAX_BUSY_MS));
      if (open().length === 0) watchFrom = Date.now() - began;
      continue;
    }
    if (await waitForWrites(page)) {
      if (open().length === 0) watchFrom = Date.now() - began;
      continue;
    }
    const busy = effects.some(({ value }) => value.busy);
    const isIdle = watch && !hadEffect(page, baseline, effects, options);
    // Without the debugger, we learn when the network has an answer, but not when a busy page gets to it.
    const awaitsAnswer = isIdle && tab.fallbackRequests.missedAny && serial !== baseline.requestSerial;
    const watchMs =
      busy || awaitsAnswer
        ? remaining((busy ? 0 : watchFrom) + MAX_BUSY_MS)
        : isIdle || (watch && expectsMore(effects, hovers))
          ? remaining(watchFrom + (hovers ? HOVER_WATCH_MS : WATCH_MS))
          : 0;
    if (watchMs > 0) {
      await nextChange(action, Math.min(watchMs, POLL_MS * 5));
      continue;
    }
    if (remaining(MAX_SLIDE_MS) > 0 && effects.some(({ value }) => value.sliding)) {
      await nextChange(action, POLL_MS / 2);
      continue;
    }
    const grown = effects.filter(
      ({ value }) => value.size <= MAX_SCANNED_ELEMENTS && value.changes.some(({ mark }) => mark === '+'),
    );
    if (!scanned && grown.length > 0) {
      scanned = true;
      const abortable = page.abortOnNavigation();
      const frames = grown.map(({ frame }) => frame);
      const found = await abortable
        .askAll(frames, (frame) => markListeners(abortable, frame))
        .catch(ignoreGone);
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

/** More is likely if a button only disabled itself, or if a menu or tooltip is due and nothing has appeared yet. */
function expectsMore(effects: FrameEffect[], hovers: boolean): boolean {
  const changes = effects.flatMap(({ value }) => value.changes).filter(({ ambient }) => !ambient);
  if (changes.some(({ mark }) => mark === '+')) return false;
  if (hovers) return true;
  if (effects.some(({ value }) => value.expanded))
    return changes.every(({ mark, expandable }) => mark === '-' || expandable);
  if (!changes.every(({ own }) => own)) return false;
  return (
    effects.some(({ value }) => value.hasPopup) ||
    (changes.length > 0 && changes.every(({ disabled }) => disabled))
  );
}

/** Returns the iframes that existed before the action and have navigated since. */
export function reloadedFrames(page: Page, { loads }: Baseline): Frame[] {
  return page
    .frames()
    .filter((frame) => frame !== page.top && loads.has(frame) && loads.get(frame) !== frame.loads);
}

/** Like `Page.until`, but also polls, for conditions that can become true without an event. */
export async function waitUntil(page: Page, condition: () => boolean, ms: number): Promise<boolean> {
  const until = Date.now() + within(page.call, ms);
  while (!(await page.until(condition, Math.min(POLL_MS, until - Date.now())))) {
    if (Date.now() >= until) return false;
  }
  return true;
}

export function startSettling(action: SentInput, baseline: Baseline): Settling {
  const page = action.page.abortOnNavigation();
  const { requests } = page.tab;
  const frames = page.frames().filter((frame) => baseline.frames.includes(frame) || action.frames.has(frame));
  // An offscreen iframe gets no animation frames, so wait only for the main frame and those that received input.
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
