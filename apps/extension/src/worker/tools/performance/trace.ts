import { ToolError } from '@nexus/protocol';
import * as z from 'zod';
import { shorten } from '../../../shared/text.js';
import { within } from '../../base/deadline.js';
import { CdpError } from '../../browser/cdp.js';
import type { Frame } from '../../browser/frames.js';
import type { Call } from '../../page/call.js';
import type { Page } from '../../page/page.js';

/** No screenshots or CPU samples, which name no frame. The start of a navigation is among the user timings. */
const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'loading',
  'blink.user_timing',
];
/** About 25 MB, which the bridge still saves. */
const MAX_EVENTS = 100_000;
const FLUSH_MS = 15_000;

/** Traces the tab during `work`, and saves the trace. Returns what the result has to say of it. */
export async function traced(page: Page, work: () => Promise<void>): Promise<string[]> {
  const { tab, call } = page;
  const frames = page.frames();
  const { events, dropped } = await collect(page, work);
  await page.enter();
  // Asking the page also brings the latest secrets of its fields.
  await page.askAll(page.frames(), (frame) => page.ask(frame, 'title'));
  const traceEvents = ownEvents(events, [...new Set([...frames, ...page.frames()])], call);
  const path = await call.files.save(`trace-${tab.id}.json`, JSON.stringify({ traceEvents }));
  return [
    `trace for the Performance panel of DevTools: ${path}`,
    "it holds this tab's timings, masked addresses and function names; no headers, bodies, screenshots or CPU samples",
    ...(dropped ? ['the trace was full, and lacks some events'] : []),
  ];
}

async function collect(page: Page, work: () => Promise<void>) {
  const events: TraceEvent[] = [];
  let [complete, dropped] = [false, false];
  await start(page);
  const listeners = [
    page.on('Tracing.dataCollected', ({ value }) => {
      for (const each of value) {
        const event = TraceEvent.safeParse(each).data;
        // The names of threads come last, and DevTools needs them.
        if (event && (events.length < MAX_EVENTS || event.ph === 'M')) events.push(event);
        else dropped = true;
      }
    }),
    page.on('Tracing.tracingComplete', ({ dataLossOccurred }) => {
      complete = true;
      dropped ||= dataLossOccurred;
    }),
  ];
  try {
    await work().finally(() => page.post('Tracing.end'));
    if (!(await page.until(() => complete, within(page.call, FLUSH_MS))))
      throw new ToolError(
        'TIMEOUT',
        'The browser did not deliver the trace in time. Call again without save.',
      );
    return { events, dropped };
  } finally {
    for (const stopListening of listeners) stopListening();
  }
}

async function start(page: Page): Promise<void> {
  const traceConfig = { includedCategories: CATEGORIES, excludedCategories: ['*'] };
  try {
    await page.send('Tracing.start', { traceConfig, transferMode: 'ReportEvents' });
  } catch (error) {
    if (error instanceof CdpError && error.message.includes('already'))
      throw new ToolError('BUSY', 'The browser records one trace at a time, and one is running. Call again.');
    // A start that was only given up on would run for good.
    page.post('Tracing.end');
    throw error;
  }
}

const Text = z.string().optional().catch(undefined);
const Framed = z.looseObject({ frame: Text, url: Text });
const Part = Framed.optional().catch(undefined);

const TraceEvent = z.looseObject({
  name: z.string(),
  cat: z.string(),
  ph: z.string(),
  pid: z.number(),
  ts: z.number().catch(0),
  args: Framed.extend({ data: Part, beginData: Part }).catch({}),
});
type TraceEvent = z.infer<typeof TraceEvent>;

const NAMES = ['thread_name', 'process_name'];
/** Headers, and what pages write into a trace themselves. */
const LEFT_OUT = ['headers', 'message'];
/** They tie the events of one request together. */
const IDS = ['requestId'];
const MAX_TEXT = 1000;

/**
 * What may be saved of a trace. A process can serve several tabs and sites, so an event keeps its texts only if it
 * names one of the scope's frames. One that names no frame keeps only its numbers.
 */
function ownEvents(events: TraceEvent[], readable: Frame[], { gate, secrets }: Call): unknown[] {
  const isClosed = (url = '') => /^(?:blob:)?http/.test(url) && gate.forbids(url.replace(/^blob:/, ''));
  const cleaned = (text: string) =>
    isClosed(text) ? 'about:blank#off-limits' : shorten(secrets.maskText(text), MAX_TEXT);
  const own = new Set(readable.map(({ id }) => id));
  for (const { name, args } of events)
    if (name === 'CommitLoad' && isClosed(args.data?.url)) own.delete(args.data?.frame ?? '');
  const homes = new Map<string, number>();
  const processes = new Set<number>();
  for (const event of events) {
    const frame = frameOf(event) ?? '';
    if (!own.has(frame)) continue;
    processes.add(event.pid);
    if (!homes.has(frame)) homes.set(frame, event.pid);
  }

  const kept = events.flatMap((event) => {
    const { name, ph, pid, args } = event;
    if (!processes.has(pid)) return [];
    if (ph === 'M') return NAMES.includes(name) ? [event] : [];
    const frame = frameOf(event);
    if (frame !== undefined) return own.has(frame) ? [{ ...event, args: withTexts(args, cleaned) }] : [];
    // The name of a user timing is a page's own text.
    if (event.cat.includes('user_timing')) return [];
    return [{ ...event, args: withTexts(args, (text, key) => (IDS.includes(key) ? text : '')) }];
  });
  const frames = readable
    .filter(({ id }) => homes.has(id))
    .map(({ id, parentId, url }) => ({
      frame: id,
      parent: parentId,
      url: cleaned(url),
      name: '',
      processId: homes.get(id),
      isOutermostMainFrame: !parentId,
      isInPrimaryMainFrame: !parentId,
    }));
  return [opening(events, frames), ...kept];
}

/** DevTools finds the page by this event of the browser's process, which an extension may not trace. */
function opening(events: TraceEvent[], frames: object[]) {
  const first = events.reduce(
    (least, { ts }) => (ts > 0 ? Math.min(least, ts) : least),
    Number.MAX_SAFE_INTEGER,
  );
  return {
    name: 'TracingStartedInBrowser',
    cat: 'disabled-by-default-devtools.timeline',
    ph: 'I',
    s: 't',
    pid: 0,
    tid: 0,
    ts: first,
    args: { data: { persistentIds: true, frames } },
  };
}

function frameOf({ args }: TraceEvent): string | undefined {
  return args.data?.frame ?? args.beginData?.frame ?? args.frame;
}

function withTexts(value: unknown, change: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return LEFT_OUT.includes(key) ? '' : change(value, key);
  if (Array.isArray(value)) return LEFT_OUT.includes(key) ? [] : value.map((item) => withTexts(item, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, withTexts(item, change, name)]),
  );
}
