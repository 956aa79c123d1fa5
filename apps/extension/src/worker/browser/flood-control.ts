import type { Cdp, SessionId } from './cdp.js';

export type Domain = 'Runtime' | 'Log' | 'Network';

/**
 * A flood is this many events within that time, by the page's clock. It has to be noticed early: a page makes events
 * many times faster than the browser passes them on, and all that it makes until then will still arrive.
 */
const FLOOD = {
  Runtime: { count: 200, ms: 200 },
  Log: { count: 200, ms: 200 },
  Network: { count: 1500, ms: 500 },
};
/** Chrome keeps 1,000 messages, and replays them when their domain is turned on. Near that, older ones are lost. */
const FULL_REPLAY = 900;
/** A page that loads makes hundreds of requests at once, each with several events. These are rarely as many. */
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
  /** The time of its latest message, and of the latest before it was last turned on. */
  newest: number;
  heardUpTo: number;
}

interface Switch {
  mayPause(domain: Domain): boolean;
  onPause(domain: Domain): void;
  turnOn(domain: Domain, session: SessionId): Promise<unknown>;
  /** The frame's world has ended, and the Runtime domain was not on to say so. */
  forgetWorld(frameId: string): void;
}

/**
 * The events of all tabs pass through one thread of the browser, so a page that logs without pause would hold up every
 * client. Its domain is turned off instead, and we catch up from Chrome's replay, less often the longer it goes on.
 */
export class FloodControl {
  /** Since the top document began, messages have gone unheard. */
  missedMessages = false;
  readonly #streams = new Map<string, Stream>();
  #heardUpTo = 0;
  #attachedAt = Date.now();

  constructor(
    private readonly cdp: Cdp,
    private readonly tab: Switch,
  ) {
    // New documents are announced by the Runtime domain.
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

  /** Counts an event. False for one that was heard before. */
  admits(method: string, params: object | undefined, session: SessionId): boolean {
    const domain = method.slice(0, method.indexOf('.'));
    if (domain !== 'Runtime' && domain !== 'Log' && domain !== 'Network') return true;
    const time = timeOf(params);
    if (time === undefined || (domain !== 'Network' && !MESSAGES.has(method))) return true;
    const stream = this.#streamOf(domain, session);
    if (domain !== 'Network') {
      if (time <= stream.heardUpTo) return false;
      stream.newest = Math.max(stream.newest, time);
    }
    if (stream.state === 'catching up') stream.count++;
    // A replay ends by itself.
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

  /** Brings these domains up to date now, as a call needs them. */
  catchUp(...domains: Domain[]): Promise<unknown> {
    return this.#catchUp(({ domain }) => domains.includes(domain));
  }

  /** The attachment has ended. A new one starts with every domain on, and with a replay. */
  reset(): void {
    for (const { newest } of this.#streams.values()) this.#heardUpTo = Math.max(this.#heardUpTo, newest);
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
      newest: this.#heardUpTo,
      heardUpTo: this.#heardUpTo,
    };
    this.#streams.set(key, stream);
    return stream;
  }

  /** @param off Settles once the events that were on their way have arrived. */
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
        // Of several that waited, the first does it for all.
        if (stream.state === 'paused') stream.catchingUp = this.#replay(stream);
        await stream.catchingUp;
      }),
    );
  }

  /** Turns the domain on and off again at once, which gives the replay and nothing more. */
  async #replay(stream: Stream): Promise<void> {
    const { domain, session } = stream;
    if (domain === 'Network') return this.#turnOn(stream);
    clearTimeout(stream.timer);
    const began = Date.now();
    Object.assign(stream, { state: 'catching up', count: 0, heardUpTo: stream.newest });
    await Promise.allSettled([
      this.tab.turnOn(domain, session),
      this.cdp.send(`${domain}.disable`, undefined, session),
    ]);
    if (stream.state !== 'catching up') return;
    this.missedMessages ||= stream.count >= FULL_REPLAY;
    const goesOn = stream.count > FLOOD[domain].count && stream.newest > began - 1000;
    if (goesOn) this.#pause(stream, Promise.resolve());
    else this.#turnOn(stream);
  }

  #turnOn(stream: Stream): void {
    clearTimeout(stream.timer);
    Object.assign(stream, { state: 'on', count: 0, heardUpTo: stream.newest, onSince: Date.now() });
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
