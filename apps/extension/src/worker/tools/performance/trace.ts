import { ToolError } from '@nexus/protocol';
import * as z from 'zod';
import { shorten } from '../../../shared/text.js';
import { within } from '../../base/deadline.js';
import { CdpError } from '../../browser/cdp.js';
import type { Frame } from '../../browser/frames.js';
import type { Call } from '../../page/call.js';
import type { Page } from '../../page/page.js';

/** Screenshots and CPU samples are left out because they have no frame id. Navigation start is a user timing. */
const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'loading',
  'blink.user_timing',
];
/** This makes about 25 MB, which is within the bridge's file size limit. */
const MAX_EVENTS = 100_000;
const FLUSH_MS = 15_000;

/** Traces the tab during `work`, saves the trace, and returns notes for the result. */
export async function traced(page: Page, work: () => Promise<void>): Promise<string[]> {
  const { tab, call } = page;
  const frames = page.frames();
  const { events, dropped } = await collect(page, work);
  await page.approveRead();
  // Every reply from the injected script carries the current values of secret fields, which masking needs.
  await page.askAll(page.frames(), (frame) => page.ask(frame, 'title'));
  const traceEvents = agentEventCount(events, [...new Set([...frames, ...page.frames()])], call);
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
        // Metadata events with the thread names come last, and DevTools needs them.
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
    // If we only stopped waiting for the command, tracing may still have started, and would never end.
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

const METADATA_EVENTS = ['thread_name', 'process_name'];
/** These keys hold headers, and text that pages write into the trace themselves. */
const REDACTED_KEYS = ['headers', 'message'];
/** These keys link the events of one request. */
const ID_KEYS = ['requestId'];
const MAX_TEXT = 1000;

/**
 * Filters a trace for saving. A process can serve several tabs and sites, so an event keeps its strings only if it
 * belongs to one of the `readable` frames. An event with no frame id keeps only its numbers.
 */
function agentEventCount(events: TraceEvent[], readable: Frame[], { gate, secrets }: Call): unknown[] {
  const isOffLimits = (url = '') => /^(?:blob:)?http/.test(url) && gate.forbids(url.replace(/^blob:/, ''));
  const cleaned = (text: string) =>
    isOffLimits(text) ? 'about:blank#off-limits' : shorten(secrets.maskText(text), MAX_TEXT);
  const own = new Set(readable.map(({ id }) => id));
  for (const { name, args } of events)
    if (name === 'CommitLoad' && isOffLimits(args.data?.url)) own.delete(args.data?.frame ?? '');
  const processOfFrame = new Map<string, number>();
  const processes = new Set<number>();
  for (const event of events) {
    const frame = frameOf(event) ?? '';
    if (!own.has(frame)) continue;
    processes.add(event.pid);
    if (!processOfFrame.has(frame)) processOfFrame.set(frame, event.pid);
  }

  const kept = events.flatMap((event) => {
    const { name, ph, pid, args } = event;
    if (!processes.has(pid)) return [];
    if (ph === 'M') return METADATA_EVENTS.includes(name) ? [event] : [];
    const frame = frameOf(event);
    if (frame !== undefined) return own.has(frame) ? [{ ...event, args: mapStrings(args, cleaned) }] : [];
    // The name of a user timing is text that some page chose.
    if (event.cat.includes('user_timing')) return [];
    return [{ ...event, args: mapStrings(args, (text, key) => (ID_KEYS.includes(key) ? text : '')) }];
  });
  const frames = readable
    .filter(({ id }) => processOfFrame.has(id))
    .map(({ id, parentId, url }) => ({
      frame: id,
      parent: parentId,
      url: cleaned(url),
      name: '',
      processId: processOfFrame.get(id),
      isOutermostMainFrame: !parentId,
      isInPrimaryMainFrame: !parentId,
    }));
  return [tracingStartedEvent(events, frames), ...kept];
}

/** DevTools finds the page through this event. It is made up here, as an extension cannot trace the browser process. */
function tracingStartedEvent(events: TraceEvent[], frames: object[]) {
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

function mapStrings(value: unknown, change: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return REDACTED_KEYS.includes(key) ? '' : change(value, key);
  if (Array.isArray(value))
    return REDACTED_KEYS.includes(key) ? [] : value.map((item) => mapStrings(item, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)]),
  );
}
