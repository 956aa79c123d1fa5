import type { Call } from '../calls/call.js';
import type { Vitals } from '../page/measuring/vitals.js';
import { quote, shorten } from '../page/text.js';

/** Up to the first value a measure is good, and past the second it is poor. */
const BOUNDS = { LCP: [2500, 4000], CLS: [0.1, 0.25], INP: [200, 500] } as const;
/** The browser keeps no faster event for those who ask later. */
const SLOW_EVENT_MS = 104;

const ms = (time: number) => `${Math.round(time)} ms`;

/** The measures as a model reads them. */
export function summaryLines(vitals: Vitals, { gate, secrets }: Call): string[] {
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
      [` ${ms(duration)} at ${ms(at)}`, name && quote(shorten(name, 60)), url && `in ${address(url)}`]
        .filter(Boolean)
        .join(' '),
    ),
    `slowest of ${requestCount} finished requests:`,
    ...requests.map(({ url, duration, status, bytes }) =>
      [
        ` ${ms(duration)}`,
        address(url),
        status >= 400 && `HTTP ${status}`,
        bytes && `${Math.ceil(bytes / 1000)} kB`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ];
}

/** What the measures leave out. */
export function caveats({ hiddenAt, overflowed, firstPaint }: Vitals): string[] {
  const unpainted = firstPaint === undefined || (hiddenAt ?? 0) < firstPaint;
  const hidden = unpainted
    ? 'the page loaded in a hidden tab, which paints nothing'
    : `the tab was hidden at ${ms(hiddenAt ?? 0)}, and shifts while it was hidden are not counted`;
  return [
    ...(hiddenAt === undefined ? [] : [`${hidden}; reload: true measures it as if shown`]),
    ...overflowed.map(([kind, max]) => `the browser kept only the first ${max} ${kind}`),
  ];
}

function rated(name: keyof typeof BOUNDS, value: number, shown: string): string {
  const [good, poor] = BOUNDS[name];
  return `${name} ${shown} (${value <= good ? 'good' : value <= poor ? 'needs improvement' : 'poor'})`;
}

/** A paint that had to wait for the tab to be shown says nothing of the page. */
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
  return [
    firstByte && `first byte ${ms(firstByte)}`,
    wasShownAt(vitals, firstPaint) && `first paint ${ms(firstPaint)}`,
    loaded ? `load ${ms(loaded)}` : 'still loading',
  ]
    .filter(Boolean)
    .join(', ');
}
