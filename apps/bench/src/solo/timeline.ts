import * as z from 'zod';

/** A call in the extension's worker, or a DevTools command that it sent. One that is still open has no `end`. */
export const Span = z.object({ name: z.string(), start: z.number(), end: z.number().optional() });
export type Span = z.infer<typeof Span>;

/**
 * A span belongs to the first phase that matches its name. A request to the injected script is named after
 * its methods.
 */
const PHASES = {
  'loading a page': /^Page\.navigate|nextChange/,
  'checks before and after input':
    /selectorsFor|field|actionability|takeBaseline|interceptInput|focus|selectOptions|inputDelivery/,
  input: /^Input\./,
  'a frame, and what changed': /settledChanges|waitForRest/,
  'reading the page': /read|getEventListeners|Runtime\.evaluate/,
  'no command open': /^call$/,
};
export const OUTSIDE = 'client, relay, bridge and socket';

/** Gives each moment of a call to the latest span that was open then, and the rest of `totalMs` to `OUTSIDE`. */
export function splitByPhase(spans: Span[], totalMs: number): Record<string, number> {
  const known = spans.flatMap(({ name, start, end = Number.POSITIVE_INFINITY }) => {
    const phase = Object.entries(PHASES).find(([, pattern]) => pattern.test(name))?.[0];
    return phase ? { name, phase, start, end } : [];
  });
  const edges = known.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
  const shares = Object.fromEntries(Object.keys(PHASES).map((phase) => [phase, 0]));
  let inside = 0;
  for (const [index, from] of edges.entries()) {
    const open = known.filter(({ start, end }) => start <= from && from < end);
    const latest = open.at(-1);
    if (!latest || !open.some(({ name }) => name === 'call')) continue;
    const ms = (edges[index + 1] ?? from) - from;
    shares[latest.phase] = (shares[latest.phase] ?? 0) + ms;
    inside += ms;
  }
  return { ...shares, [OUTSIDE]: totalMs - inside };
}

/** Run in the worker, it fills `spans` from the second call on. */
export const RECORDER = `{
  globalThis.spans = [];
  const begin = (name) => spans[spans.push({ name, start: performance.now() }) - 1];
  const { sendCommand } = chrome.debugger;
  chrome.debugger.sendCommand = (target, method, params) => {
    const span = begin(String(params.arguments?.[0]?.value?.map?.((request) => request.method) ?? method));
    return sendCommand(target, method, params).finally(() => (span.end = performance.now()));
  };
  let call;
  const hear = ({ data }) => data.includes('"tool_call"') && (call = begin('call'));
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    this.addEventListener('message', hear, true);
    if (call && data.includes('"tool_result"')) call.end = performance.now();
    send.call(this, data);
  };
}`;
