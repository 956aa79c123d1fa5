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
export function entriesOf<Type extends keyof Entries>(type: Type): Entries[Type][] {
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
