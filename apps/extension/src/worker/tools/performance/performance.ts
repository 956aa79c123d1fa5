import type { Vitals } from '../../../injected/performance/vitals.js';
import { quote, shorten } from '../../../shared/text.js';
import { navigateTo } from '../../actions/navigate.js';
import { loadNotes } from '../../actions/wait-for-load.js';
import { within } from '../../base/deadline.js';
import type { Call } from '../../page/call.js';
import type { Page } from '../../page/page.js';
import { pageReport } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import type { Handler } from '../handler.js';
import { waitForPaint } from '../screenshots/capture-area.js';
import { traced } from './trace.js';

/** A load counts as over after this long without a paint, shift, long task or finished request. */
const QUIET_MS = 1000;
const SETTLE_MS = 5000;
/** How long the trace runs if the page is not reloaded. */
const SAMPLE_MS = 2000;

export const browser_performance: Handler<'browser_performance'> = ({ reload, save }, call, { tabs }) =>
  tabs.use(call, reload ? 'history' : 'read', async (page) => {
    await page.approveRead();
    const notes: string[] = [];
    const observe = async () => {
      if (reload) notes.push(...(await reloadAndSettle(page)));
      else if (save) {
        // Force a paint, since an idle page would produce no trace event with its frame id.
        await retryOnNavigation(page, () => waitForPaint(page));
        await page.until(() => false, SAMPLE_MS);
        notes.push(`traced the page as it is for ${SAMPLE_MS / 1000} s; reload: true traces its load`);
      }
    };
    const saved = save ? await traced(page, observe) : await observe();
    const vitals = await retryOnNavigation(page, async () => {
      // An interaction is measured once the frame after it has been shown.
      await waitForPaint(page);
      return page.ask(page.top, 'vitals');
    });
    if (page.tab.frames.all().length > 1)
      notes.push('paints, shifts, input and requests inside frames are not counted');
    const report = pageReport(page, vitals.title, summaryLines(vitals, call).join('\n'));
    return { ...report, events: [...caveats(vitals), ...notes, ...(saved ?? [])] };
  });

/** Reloads the page, waits until it is idle, and returns notes on the load. */
async function reloadAndSettle(page: Page): Promise<string[]> {
  const { loads } = page.top;
  const { serial } = page.tab.requests;
  // This tool does not report the outline.
  const { notes = [] } = await navigateTo(page, 'reload', (loaded) => ({ notes: loadNotes(loaded) }));
  page.check();
  if (page.top.loads === loads)
    return ['the reload has not arrived: these are the measures of the page before'];
  await page.until(() => page.tab.requests.openSince(serial).length === 0, SETTLE_MS);
  const settled = await retryOnNavigation(page, () =>
    page.ask(page.top, 'cameToRest', QUIET_MS, within(page.call, SETTLE_MS)),
  );
  return [...notes, ...(settled ? [] : ['the page had not come to rest; call again for more'])];
}

/** A metric is good up to the first value, and poor above the second. */
const THRESHOLDS = { LCP: [2500, 4000], CLS: [0.1, 0.25], INP: [200, 500] } as const;
/** Chrome does not buffer faster events for a `PerformanceObserver` that starts later. */
const SLOW_EVENT_MS = 104;

const ms = (time: number) => `${Math.round(time)} ms`;
const joinPresent = (parts: unknown[], separator = ' ') => parts.filter(Boolean).join(separator);

function summaryLines(vitals: Vitals, { gate, secrets }: Call): string[] {
  const address = (url: string) =>
    url.startsWith('http') && gate.forbids(url) ? '(off limits)' : quote(shorten(secrets.maskText(url), 150));
  const { taskCount, taskTime, tasks, requestCount, requests } = vitals;
  return [
    lcpLine(vitals, address),
    ...clsLines(vitals),
    inpLine(vitals),
    loadLine(vitals),
    taskCount === 0 ? 'long tasks: none' : `long tasks: ${taskCount}, ${ms(taskTime)} in all`,
    ...tasks.map(({ at, duration, url, name }) =>
      joinPresent([
        ` ${ms(duration)} at ${ms(at)}`,
        name && quote(shorten(name, 60)),
        url && `in ${address(url)}`,
      ]),
    ),
    `slowest of ${requestCount} finished requests:`,
    ...requests.map(({ url, duration, status, bytes }) =>
      joinPresent([
        ` ${ms(duration)}`,
        address(url),
        status >= 400 && `HTTP ${status}`,
        bytes && `${Math.ceil(bytes / 1000)} kB`,
      ]),
    ),
  ];
}

function caveats({ hiddenAt, overflowed, firstPaint }: Vitals): string[] {
  const unpainted = firstPaint === undefined || (hiddenAt ?? 0) < firstPaint;
  const hidden = unpainted
    ? 'the page loaded in a hidden tab, which paints nothing'
    : `the tab was hidden at ${ms(hiddenAt ?? 0)}, and shifts while it was hidden are not counted`;
  return [
    ...(hiddenAt === undefined ? [] : [`${hidden}; reload: true measures it as if shown`]),
    ...overflowed.map(([kind, max]) => `the browser kept only the first ${max} ${kind}`),
  ];
}

function rated(name: keyof typeof THRESHOLDS, value: number, shown: string): string {
  const [good, poor] = THRESHOLDS[name];
  return `${name} ${shown} (${value <= good ? 'good' : value <= poor ? 'needs improvement' : 'poor'})`;
}

/** A paint that was delayed because the tab was hidden says nothing about the page's speed. */
function wasShownAt({ hiddenAt }: Vitals, time: number | undefined): time is number {
  return time !== undefined && (hiddenAt === undefined || time < hiddenAt);
}

function lcpLine(vitals: Vitals, address: (url: string) => string): string {
  const { lcp, hiddenAt } = vitals;
  if (lcp && wasShownAt(vitals, lcp.at))
    return `${rated('LCP', lcp.at, ms(lcp.at))}: ${lcp.element}${lcp.url && ` ${address(lcp.url)}`}`;
  return `LCP not measured${hiddenAt === undefined ? ': no text or image was painted' : ''}`;
}

function clsLines(vitals: Vitals): string[] {
  const { cls, shifts, shiftCount, firstPaint } = vitals;
  if (cls === 0 && !wasShownAt(vitals, firstPaint)) return ['CLS not measured'];
  const rest = shiftCount - shifts.length;
  return [
    rated('CLS', cls, cls.toFixed(3)),
    ...shifts.map(
      ({ value, at, moved }) => ` ${value.toFixed(3)} at ${ms(at)}: ${moved.map(movement).join('; ')}`,
    ),
    ...(rest > 0 ? [` and ${rest} smaller`] : []),
  ];
}

function movement({ element, by }: Vitals['shifts'][number]['moved'][number]): string {
  if (!by) return `${element} moved into or out of view`;
  const way = (length: number, back: string, on: string) =>
    Math.abs(length) < 1 ? [] : [`${Math.round(Math.abs(length))} px ${length < 0 ? back : on}`];
  return [`${element} moved`, ...way(by.y, 'up', 'down'), ...way(by.x, 'left', 'right')].join(' ');
}

function inpLine({ inp, interacted }: Vitals): string {
  if (inp) return `${rated('INP', inp.duration, ms(inp.duration))}: ${inp.kind} on ${inp.element}`;
  return interacted ? `INP under ${SLOW_EVENT_MS} ms (good)` : 'INP not measured: click or type first';
}

function loadLine(vitals: Vitals): string {
  const { firstByte, firstPaint, loaded } = vitals;
  const parts = [
    firstByte && `first byte ${ms(firstByte)}`,
    wasShownAt(vitals, firstPaint) && `first paint ${ms(firstPaint)}`,
    loaded ? `load ${ms(loaded)}` : 'still loading',
  ];
  return joinPresent(parts, ', ');
}
