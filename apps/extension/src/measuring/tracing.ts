import { ToolError } from '@nexus/protocol';
import { within } from '../calls/call.js';
import { CdpError } from '../tabs/cdp.js';
import type { Page } from '../tabs/page.js';
import { ownEvents, TraceEvent } from './trace-filter.js';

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
  const traceEvents = ownEvents(events, {
    frames: [...new Set([...frames, ...page.frames()])],
    forbids: (address) => call.gate.forbids(address),
    mask: (text) => call.secrets.maskText(text),
  });
  const path = await call.files.save(`trace-${tab.id}.json`, JSON.stringify({ traceEvents }));
  return [
    `trace for the Performance panel of DevTools: ${path}`,
    "it holds this tab's timings, masked addresses and function names; no headers, bodies, screenshots or CPU samples",
    ...(dropped ? ['the trace was full, and lacks some events'] : []),
  ];
}

async function collect(page: Page, work: () => Promise<void>) {
  const { cdp } = page.tab;
  const events: TraceEvent[] = [];
  let [complete, dropped] = [false, false];
  await start(page);
  const listeners = [
    cdp.on('Tracing.dataCollected', ({ value }) => {
      for (const each of value) {
        const event = TraceEvent.safeParse(each).data;
        // The names of threads come last, and DevTools needs them.
        if (event && (events.length < MAX_EVENTS || event.ph === 'M')) events.push(event);
        else dropped = true;
      }
    }),
    cdp.on('Tracing.tracingComplete', ({ dataLossOccurred }) => {
      complete = true;
      dropped ||= dataLossOccurred;
    }),
  ];
  try {
    await work().finally(() => cdp.post('Tracing.end'));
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
    page.tab.cdp.post('Tracing.end');
    throw error;
  }
}
