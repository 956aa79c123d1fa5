import { describeCover } from '../actions/click-point.js';
import type { ElementCache } from '../element-cache.js';
import { slowestInteraction, worstBurst } from './scores.js';

export type Vitals = ReturnType<typeof readVitals>;

/** How many entries of a kind the browser keeps. */
const KEPT = { 'layout shifts': 150, 'slow events': 150, 'long tasks': 200, requests: 250 };
const LISTED = 5;

/** What the browser has measured in this document. Times are milliseconds from the start of its navigation. */
export function readVitals(cache: ElementCache) {
  const named = (node: Node | null | undefined) => {
    const element = node instanceof Element ? node : node?.parentElement;
    return element?.isConnected ? describeCover(element, cache) : 'an element that is gone or out of reach';
  };
  const [navigation] = entriesOf('navigation');
  const largest = entriesOf('largest-contentful-paint').at(-1);
  const shifts = entriesOf('layout-shift');
  const burst = worstBurst(shifts.filter(({ hadRecentInput }) => !hadRecentInput));
  const events = entriesOf('event');
  const interactions = Number(Reflect.get(performance, 'interactionCount') ?? 0);
  const slowest = slowestInteraction(events, interactions);
  const tasks = entriesOf('longtask');
  const scripts = entriesOf('long-animation-frame').flatMap((frame) => frame.scripts);
  const resources = entriesOf('resource');
  const counts = {
    'layout shifts': shifts.length,
    'slow events': events.length,
    'long tasks': tasks.length,
    requests: resources.length,
  };
  return {
    title: document.title,
    hiddenAt: entriesOf('visibility-state').find(({ name }) => name === 'hidden')?.startTime,
    overflowed: Object.entries(KEPT).filter(([kind, max]) => Reflect.get(counts, kind) >= max),
    firstByte: navigation?.responseStart,
    firstPaint: entriesOf('paint').find(({ name }) => name === 'first-contentful-paint')?.startTime,
    loaded: navigation?.loadEventEnd,
    lcp: largest && { at: largest.startTime, element: named(largest.element), url: largest.url },
    cls: burst.score,
    shiftCount: burst.shifts.length,
    shifts: top(burst.shifts, ({ value }) => value).map(({ value, startTime, sources }) => ({
      value,
      at: startTime,
      moved: sources.slice(0, 3).map(({ node, previousRect: from, currentRect: to }) => ({
        element: named(node),
        // The rectangles are cut to the viewport.
        by: to.width > 0 && from.width > 0 ? { x: to.x - from.x, y: to.y - from.y } : undefined,
      })),
    })),
    interacted: interactions > 0 || entriesOf('first-input').length > 0,
    inp: slowest && {
      duration: slowest.duration,
      // All events of one frame have one duration, and only those with a listener have a target.
      element: named(
        events.find((each) => each.interactionId === slowest.interactionId && each.target)?.target,
      ),
      kind: slowest.name.startsWith('key') ? 'a key' : 'a click',
    },
    taskCount: tasks.length,
    taskTime: tasks.reduce((sum, { duration }) => sum + duration, 0),
    tasks: top(tasks, ({ duration }) => duration).map(({ startTime, duration }) => {
      const inside = scripts.filter(
        (each) => each.startTime >= startTime - 1 && each.startTime < startTime + duration,
      );
      const [script] = top(inside, (each) => each.duration);
      return { at: startTime, duration, url: script?.sourceURL, name: script?.sourceFunctionName };
    }),
    requestCount: resources.length + 1,
    requests: top([...(navigation ? [navigation] : []), ...resources], timeOf).map((entry) => ({
      url: entry.name,
      duration: timeOf(entry),
      status: entry.responseStatus,
      bytes: entry.transferSize,
    })),
  };
}

/** The `duration` of a navigation lasts until the load event. */
function timeOf({ startTime, responseEnd }: PerformanceResourceTiming): number {
  return responseEnd - startTime;
}

function top<Item>(items: Item[], weight: (item: Item) => number): Item[] {
  return items.toSorted((a, b) => weight(b) - weight(a)).slice(0, LISTED);
}

/** The browser's performance entries that TypeScript's DOM types lack, as far as we use them. */
interface Entries {
  'largest-contentful-paint': PerformanceEntry & { element: Element | null; url: string };
  'layout-shift': PerformanceEntry & {
    value: number;
    hadRecentInput: boolean;
    sources: { node: Node | null; previousRect: DOMRectReadOnly; currentRect: DOMRectReadOnly }[];
  };
  event: PerformanceEventTiming & { interactionId: number };
  'first-input': Entries['event'];
  longtask: PerformanceEntry;
  'long-animation-frame': PerformanceEntry & {
    scripts: (PerformanceEntry & { sourceURL: string; sourceFunctionName: string })[];
  };
  navigation: PerformanceNavigationTiming;
  paint: PerformanceEntry;
  resource: PerformanceResourceTiming;
  'visibility-state': PerformanceEntry;
}

/** What the browser has kept since the document began, whether or not anyone was watching. */
function entriesOf<Type extends keyof Entries>(type: Type): Entries[Type][] {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords();
  observer.disconnect();
  return entries.filter((entry): entry is Entries[Type] => entry.entryType === type);
}

/** True once the document has loaded and has had no new entry for `quietMs`, false after `maxMs`. */
export function cameToRest(quietMs: number, maxMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    const began = performance.now();
    let last = began;
    const observer = new PerformanceObserver(() => {
      last = performance.now();
    });
    observer.observe({ entryTypes: ['largest-contentful-paint', 'layout-shift', 'longtask', 'resource'] });
    const timer = setInterval(() => {
      const now = performance.now();
      const rests = document.readyState === 'complete' && now - last >= quietMs;
      if (!rests && now - began < maxMs) return;
      clearInterval(timer);
      observer.disconnect();
      resolve(rests);
    }, 50);
  });
}
