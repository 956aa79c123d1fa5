import type { Cdp, SessionId } from './cdp.js';

export type Domain = 'Runtime' | 'Log' | 'Network';

/**
 * A flood is more than `count` events within `ms`, by the page's clock. It must be detected early: a page emits events
 * many times faster than the browser delivers them, and everything emitted until then still arrives.
 */
const FLOOD = {
  Runtime: { count: 200, ms: 200 },
  Log: { count: 200, ms: 200 },
  Network: { count: 1500, ms: 500 },
};
/** Chrome replays its last 1,000 messages when a domain is enabled. A replay this long has probably lost some. */
const FULL_REPLAY = 900;
/** Streamed messages count extra, because the Network limit must allow for the hundreds of requests of a page load. */
const STREAMED = /^Network\.(webSocketFrame|eventSourceMessage)/;
const STREAMED_WEIGHT = 5;
const FIRST_PAUSE_MS = 100;
const MAX_PAUSE_MS = 60_000;
const MESSAGES = new Set(['Runtime.consoleAPICalled', 'Runtime.exceptionThrown', 'Log.entryAdded']);

/** The events of one domain in one process. */
interface Stream {
  domain: Domain;
  session: SessionId;
  state: 'on' | 'paused' | 'catching up';
  count: number;
  countedSince: number;
  onSince: number;
  pauseMs: number;
  timer?: ReturnType<typeof setTimeout>;
  catchingUp?: Promise<void>;
  /** The timestamp of the latest message. */
  newest: number;
  /** `newest` when the domain was last enabled. Replayed messages up to this time are duplicates. */
  seenUpTo: number;
}

interface FloodHost {
  mayPause(domain: Domain): boolean;
  onPause(domain: Domain): void;
  turnOn(domain: Domain, session: SessionId): Promise<unknown>;
  /** The frame has navigated while Runtime was disabled, so no event reported the end of its world. */
  forgetWorld(frameId: string): void;
}

/**
 * The events of all tabs pass through one browser thread, so a page that logs constantly would delay every client.
 * This disables the flooding domain, and catches up from Chrome's replay at growing intervals.
 */
export class FloodControl {
  /** Some messages have been lost since the top document loaded. */
  missedMessages = false;
  readonly #streams = new Map<string, Stream>();
  #seenUpTo = 0;
  #attachedAt = Date.now();

  constructor(
    private readonly cdp: Cdp,
    private readonly tab: FloodHost,
  ) {
    // Only the Runtime domain reports the execution contexts of new documents.
    const catchUpIn = (session: SessionId) =>
      void this.#catchUp((stream) => stream.session === session && stream.domain === 'Runtime');
    cdp.on('Page.frameAttached', (_, session) => catchUpIn(session));
    cdp.on('Page.frameNavigated', ({ frame }, session) => {
      if (this.#streamOf('Runtime', session).state !== 'on') tab.forgetWorld(frame.id);
      if (frame.parentId) return catchUpIn(session);
      this.missedMessages = false;
      for (const stream of this.#streams.values()) {
        stream.pauseMs = FIRST_PAUSE_MS;
        if (stream.state !== 'on') this.#turnOn(stream);
      }
    });
    cdp.on('Target.detachedFromTarget', ({ sessionId }) =>
      this.#drop(({ session }) => session === sessionId),
    );
  }

  /** Counts an event. Returns false for a replayed duplicate. */
  admits(method: string, params: object | undefined, session: SessionId): boolean {
    const domain = method.slice(0, method.indexOf('.'));
    if (domain !== 'Runtime' && domain !== 'Log' && domain !== 'Network') return true;
    const time = timeOf(params);
    if (time === undefined || (domain !== 'Network' && !MESSAGES.has(method))) return true;
    const stream = this.#streamOf(domain, session);
    if (domain !== 'Network') {
      if (time <= stream.seenUpTo) return false;
      stream.newest = Math.max(stream.newest, time);
    }
    if (stream.state === 'catching up') stream.count++;
    // Replayed messages are finite, so they do not count as a flood.
    if (stream.state !== 'on' || (domain !== 'Network' && time < stream.onSince)) return true;
    // The Network domain counts in seconds.
    const ms = domain === 'Network' ? time * 1000 : time;
    if (ms - stream.countedSince > FLOOD[domain].ms) Object.assign(stream, { count: 0, countedSince: ms });
    stream.count += STREAMED.test(method) ? STREAMED_WEIGHT : 1;
    if (stream.count > FLOOD[domain].count && this.tab.mayPause(domain)) {
      this.#pause(stream, this.cdp.send(`${domain}.disable`, undefined, session));
      this.tab.onPause(domain);
    }
    return true;
  }

  isPaused(domain: Domain): boolean {
    return [...this.#streams.values()].some((stream) => stream.domain === domain && stream.state !== 'on');
  }

  /** Catches up on these domains at once, for a call that needs their events. */
  catchUp(...domains: Domain[]): Promise<unknown> {
    return this.#catchUp(({ domain }) => domains.includes(domain));
  }

  /** Call after a detach. A new attachment starts with every domain enabled, and with a replay. */
  reset(): void {
    for (const { newest } of this.#streams.values()) this.#seenUpTo = Math.max(this.#seenUpTo, newest);
    this.#attachedAt = Date.now();
    this.#drop(() => true);
  }

  #streamOf(domain: Domain, session: SessionId): Stream {
    const key = `${domain} ${session}`;
    const stream = this.#streams.get(key) ?? {
      domain,
      session,
      state: 'on',
      count: 0,
      countedSince: 0,
      onSince: this.#attachedAt,
      pauseMs: FIRST_PAUSE_MS,
      newest: this.#seenUpTo,
      seenUpTo: this.#seenUpTo,
    };
    this.#streams.set(key, stream);
    return stream;
  }

  /** @param off Settles once the events already in transit have arrived. */
  #pause(stream: Stream, off: Promise<unknown>): void {
    stream.state = 'paused';
    stream.catchingUp = off.then(
      () => {
        if (stream.state !== 'paused') return;
        stream.timer = setTimeout(() => this.#catchUp((each) => each === stream), stream.pauseMs);
        stream.pauseMs = Math.min(stream.pauseMs * 8, MAX_PAUSE_MS);
      },
      () => {},
    );
  }

  #catchUp(test: (stream: Stream) => boolean): Promise<unknown> {
    const off = [...this.#streams.values()].filter((stream) => stream.state !== 'on' && test(stream));
    return Promise.all(
      off.map(async (stream) => {
        await stream.catchingUp;
        // If several callers were waiting, only the first starts the replay.
        if (stream.state === 'paused') stream.catchingUp = this.#replay(stream);
        await stream.catchingUp;
      }),
    );
  }

  /** Enables the domain and disables it again at once, which delivers only the replay. */
  async #replay(stream: Stream): Promise<void> {
    const { domain, session } = stream;
    if (domain === 'Network') return this.#turnOn(stream);
    clearTimeout(stream.timer);
    const began = Date.now();
    Object.assign(stream, { state: 'catching up', count: 0, seenUpTo: stream.newest });
    await Promise.allSettled([
      this.tab.turnOn(domain, session),
      this.cdp.send(`${domain}.disable`, undefined, session),
    ]);
    if (stream.state !== 'catching up') return;
    this.missedMessages ||= stream.count >= FULL_REPLAY;
    const stillFlooding = stream.count > FLOOD[domain].count && stream.newest > began - 1000;
    if (stillFlooding) this.#pause(stream, Promise.resolve());
    else this.#turnOn(stream);
  }

  #turnOn(stream: Stream): void {
    clearTimeout(stream.timer);
    Object.assign(stream, { state: 'on', count: 0, seenUpTo: stream.newest, onSince: Date.now() });
    this.tab.turnOn(stream.domain, stream.session).catch(() => {});
  }

  #drop(test: (stream: Stream) => boolean): void {
    for (const [key, stream] of this.#streams) {
      if (!test(stream)) continue;
      clearTimeout(stream.timer);
      stream.state = 'on';
      this.#streams.delete(key);
    }
  }
}

function timeOf(params: object | undefined): number | undefined {
  const holder = params && 'entry' in params ? params.entry : params;
  return holder instanceof Object && 'timestamp' in holder ? Number(holder.timestamp) : undefined;
}
