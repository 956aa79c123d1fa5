import type { Protocol } from 'devtools-protocol';
import { parseUrl } from '../../shared/addresses.js';
import type { Cdp } from './cdp.js';

const WRITE_METHODS = new Set(['POST', 'PUT', 'PATCH', 'DELETE']);
/** Beacons and reports are left out, since a page never looks at their answer. */
const WRITE_TYPES = new Set(['XHR', 'Fetch', 'Document']);
/** After these, a page renews its token and tries again, perhaps with the new token in the address or body. */
const EXPIRED_TOKEN = new Set([401, 403, 419]);
/** A request that begins this soon after the page has handled an input is taken as prompted by it. */
const PROMPTED_MS = 30;
/** A page that abandons a request sooner than this has lost interest in it. Later, it has given up on it. */
const GIVE_UP_MS = 2000;
/** How long a failed write may take to come again. One that no input prompted is more likely a poll's first tick. */
const REPEAT_MS = { prompted: 1000, unprompted: 2500 };
const MAX_REPEAT_MS = 4000;
/** So many evenly spaced tries, with no end in sight, are a poll and no retries. */
const POLL_TRIES = { prompted: 8, unprompted: 2 };
const MAX_ANSWER_MS = 15_000;
const MAX_TRACKED = 200;

export interface WriteRequest {
  method: string;
  url: string;
  body?: string;
  /** Identifies the code that made the request. */
  caller?: string;
  /** The page had no recent input, from the agent or the person. */
  unattended?: boolean;
}

interface Write extends WriteRequest {
  id: string;
  at: number;
  prompted: boolean;
  /** How many inputs had been sent when it began. */
  inputs: number;
  /** An HTTP status, or a network error. */
  answer?: { at: number; outcome: number | string };
}

/** A write that has failed, or that has no `cause` because it is still unanswered. */
export interface UnfinishedWrite {
  request: string;
  cause?: string;
}

/**
 * Tracks the requests by which an action changes something on the page's own site, and tells whether they worked.
 * Chrome does not say what caused a request, so a poll is recognised by coming without input, or by its rhythm.
 */
export class WriteTracker {
  #own: Write[] = [];
  #inAction = false;
  #inputs = 0;
  #sending = 0;
  #inputAt = 0;
  readonly #inputFrames = new Set<string | undefined>();
  /** The writes that the document makes by itself, by `endpointOf`. */
  readonly #background = new Map<string, { callers: Set<string | undefined>; isSure: boolean }>();

  constructor(cdp: Cdp, topId: string, isOffLimits: (frameId?: string) => boolean) {
    cdp.on('Network.requestWillBeSent', (event) => {
      const { requestId, request, type = '', frameId = topId, initiator, hasUserGesture } = event;
      if (!WRITE_TYPES.has(type) || (type === 'Document' && frameId === topId)) return;
      const gotInput = this.#inputFrames.has(frameId);
      const isOwnSite =
        request.isSameSite || ((gotInput || frameId === topId) && isSameHost(request.url, event.documentURL));
      const { method, url, postData: body } = request;
      // A link in a frame is that frame's navigation, which counts like the tab's.
      const counts = WRITE_METHODS.has(method) || (type === 'Document' && gotInput);
      if (counts && isOwnSite && !isOffLimits(frameId))
        this.#begin(requestId, {
          method,
          url,
          body,
          caller: callerOf(initiator),
          unattended: !hasUserGesture,
        });
    });
    cdp.on('Network.responseReceived', ({ requestId, response }) => this.end(requestId, response.status));
    cdp.on('Network.loadingFailed', ({ requestId, errorText }) => this.end(requestId, errorText));
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== topId) return;
      // What the next document sends as it loads is not the action's doing.
      this.#inAction = false;
      this.#background.clear();
      this.forgetOpen();
    });
  }

  /** @param resumes The action answers a dialog, which has held back the answers to the previous action's writes. */
  beginAction({ resumes = false } = {}): void {
    this.#own = resumes ? this.#own.filter(({ answer }) => !answer) : [];
    this.#inAction = true;
    this.#inputAt = Date.now();
    this.#inputFrames.clear();
  }

  endCall(): void {
    this.#inAction = false;
    this.#own = this.#own.filter(({ answer }) => !answer);
  }

  /** Call for each input event. `handled` settles when the page has handled it. */
  noteInput(frameId: string, handled: Promise<unknown>): void {
    this.#inputFrames.add(frameId);
    this.#inputs++;
    this.#sending++;
    const done = () => {
      this.#sending--;
      this.#inputAt = Date.now();
    };
    handled.then(done, done);
  }

  /** Adds a request that CDP has missed. `initiator` is the origin that made it. */
  adopt(id: string, request: WriteRequest, initiator: string): void {
    if (WRITE_METHODS.has(request.method) && isSameHost(request.url, initiator)) this.#begin(id, request);
  }

  end(id: string, outcome: number | string): void {
    const write = this.#own.find((each) => each.id === id);
    if (!write || write.answer) return;
    const at = Date.now();
    if (outcome === 'net::ERR_ABORTED' && at - write.at < GIVE_UP_MS)
      this.#own.splice(this.#own.indexOf(write), 1);
    else write.answer = { at, outcome };
  }

  /** Call when the answers to the open writes can no longer arrive. */
  forgetOpen(): void {
    this.#own = this.#own.filter(({ answer }) => answer);
  }

  /** Whether it is too early to judge: a write is unanswered, or one that failed may yet be tried again. */
  get undecided(): boolean {
    const now = Date.now();
    return this.#unfinished().some((write) => {
      if (!write.answer) return now - this.#inputAt < MAX_ANSWER_MS;
      const [first = write] = this.#triesOf(write);
      const since = (first.answer ?? write.answer).at;
      return this.#inAction && now - since < MAX_REPEAT_MS && this.#mayRepeat(first);
    });
  }

  /** Returns the action's first write that has failed for good or, failing that, one that is still unanswered. */
  judge(): UnfinishedWrite | undefined {
    for (const write of this.#unfinished()) if (this.#isPoll(write)) this.#noteBackground(write, true);
    const unfinished = this.#unfinished();
    const write = unfinished.find(({ answer }) => answer) ?? unfinished[0];
    if (!write) return undefined;
    const outcome = write.answer?.outcome;
    return { request: pathOf(write), cause: typeof outcome === 'number' ? `HTTP ${outcome}` : outcome };
  }

  #begin(id: string, request: WriteRequest): void {
    // A redirect keeps the id of its request.
    if (this.#own.some((write) => write.id === id)) return;
    const at = Date.now();
    const prompted = this.#sending > 0 || at - this.#inputAt < PROMPTED_MS;
    const write = { ...request, id, at, prompted, inputs: this.#inputs };
    if (!this.#inAction) this.#noteBackground(write, !!request.unattended);
    else if (this.#isBackground(write)) this.#noteBackground(write, true);
    else if (this.#own.length < MAX_TRACKED) this.#own.push(write);
  }

  /** @param isSure False if it may be the late effect of some input. It then has to come a second time. */
  #noteBackground(write: Write, isSure: boolean): void {
    const endpoint = endpointOf(write);
    const known = this.#background.get(endpoint);
    if (!known && this.#background.size >= MAX_TRACKED) return;
    const callers = new Set(known?.callers).add(write.caller);
    this.#background.set(endpoint, { callers, isSure: isSure || !!known });
  }

  /** A Save button may send the same request as an autosave does, but from other code. */
  #isBackground(write: Write): boolean {
    const known = this.#background.get(endpointOf(write));
    return !!known?.isSure && (!write.prompted || known.callers.has(write.caller));
  }

  #unfinished(): Write[] {
    const succeeded = this.#own.filter(
      ({ answer }) => typeof answer?.outcome === 'number' && answer.outcome < 400,
    );
    return this.#own.filter(
      (write) =>
        !this.#isBackground(write) &&
        !succeeded.includes(write) &&
        !succeeded.some((other) => makesUpFor(other, write)),
    );
  }

  #triesOf(write: Write): Write[] {
    const endpoint = endpointOf(write);
    return this.#own.filter((other) => endpointOf(other) === endpoint);
  }

  #mayRepeat(first: Write): boolean {
    // The page may first have to get an answer to another write, such as one that renews its token.
    const latest = Math.max(...this.#own.map(({ at, answer }) => answer?.at ?? at));
    return Date.now() - latest < REPEAT_MS[first.prompted ? 'prompted' : 'unprompted'];
  }

  #isPoll(write: Write): boolean {
    const tries = this.#triesOf(write);
    const [first = write, second] = tries;
    const last = tries.at(-1) ?? write;
    if (!second || tries.length < POLL_TRIES[first.prompted ? 'prompted' : 'unprompted']) return false;
    // Retries come to an end, or at growing intervals.
    const period = (last.at - first.at) / (tries.length - 1);
    return Date.now() - last.at < period * 1.2 + 500 && period < (second.at - first.at) * 1.3 + 100;
  }
}

/** Whether a successful write shows that another one's failure does not matter. */
function makesUpFor(success: Write, { answer, ...failure }: Write): boolean {
  if (!answer) return false;
  // A content blocker stops a site's own analytics, beside the request that matters.
  if (answer.outcome === 'net::ERR_BLOCKED_BY_CLIENT') return true;
  if (success.at < failure.at || pathOf(success) !== pathOf(failure)) return false;
  const isRetry = success.url === failure.url && success.body === failure.body && success.at >= answer.at;
  // A field that is checked after every key may be refused until it is complete.
  return isRetry || EXPIRED_TOKEN.has(Number(answer.outcome)) || success.inputs > failure.inputs;
}

function pathOf({ method, url }: WriteRequest): string {
  return `${method} ${url.replace(/\?.*/s, '')}`;
}

/** What stays the same from one tick of a poll to the next: all but the query, and ids and times in the body. */
function endpointOf(write: WriteRequest): string {
  const words = write.body?.slice(0, 300).split(/[^\w-]+/) ?? [];
  return [pathOf(write), ...words.filter((word) => !/\d/.test(word))].join(' ');
}

function callerOf({ stack }: Protocol.Network.Initiator): string | undefined {
  return stack?.callFrames
    .map((frame) => `${frame.scriptId}:${frame.lineNumber}:${frame.columnNumber}`)
    .join();
}

function isSameHost(url: string, other: string): boolean {
  return parseUrl(url)?.hostname === parseUrl(other)?.hostname;
}
