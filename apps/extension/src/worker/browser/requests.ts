import type { Cdp, SessionId } from './cdp.js';
import { isWorkerScript, type Workers } from './workers.js';
import type { WriteTracker } from './writes.js';

/** Requests whose answer tends to change what a page shows. */
const AWAITED_TYPES = new Set(['XHR', 'Fetch', 'Document', 'Script', 'Stylesheet']);
/** A response that has begun and not ended after this long is a stream. */
const STREAM_MS = 400;
const POLL_MEMORY_MS = 10_000;
const MAX_TRACKED = 500;

interface RequestLine {
  method: string;
  url: string;
}

interface TrackedRequest {
  serial: number;
  url: string;
  respondedAt?: number;
  /** The dedicated worker that made it. */
  worker?: SessionId;
}

/** Tracks the in-flight requests of a tab's frames and dedicated workers that an action should wait for. */
export class RequestTracker {
  /** Counts tracked requests. Save it before an action, and pass it to `openSince` afterwards. */
  serial = 0;
  /** True during an action. At other times, the page made the request on its own. */
  acting = false;
  readonly #open = new Map<string, TrackedRequest>();
  /** How often the page has requested each URL (without its query) on its own, to detect polling. */
  readonly #repeats = new Map<string, { count: number; at: number }>();
  readonly #inAction = new Map<string, number>();
  readonly #loops = new Set<string>();
  readonly #failures: { serial: number; text: string }[] = [];

  /** @param isOffLimits Whether a frame is off limits. The requests of such a frame are not tracked. */
  constructor(cdp: Cdp, topId: string, workers: Workers, isOffLimits: (frameId?: string) => boolean) {
    cdp.on('Network.requestWillBeSent', (event, session) => {
      const { requestId, request, type } = event;
      const worker = workers.has(session) ? session : undefined;
      const frameId = worker ? workers.frameOf(worker) : event.frameId;
      // A service worker also works for other tabs.
      if (worker && !frameId) return;
      if (!AWAITED_TYPES.has(type ?? '') || (type === 'Document' && frameId === topId)) return;
      if (isOffLimits(frameId)) return;
      // No event says when a shared worker's script has loaded, so worker scripts are awaited only for `STREAM_MS`.
      const respondedAt = isWorkerScript(event) ? Date.now() : undefined;
      this.begin(requestId, request, { worker, respondedAt });
    });
    cdp.on('Network.responseReceived', ({ requestId, response, type }) => {
      const request = this.#open.get(requestId);
      if (!request) return;
      request.respondedAt = Date.now();
      if (response.status >= 400 && (type === 'XHR' || type === 'Fetch'))
        this.#fail(request, `HTTP ${response.status}`);
      // The body is empty, or the page may never read it to the end. Chrome then never reports that it finished.
      const length = Object.entries(response.headers).find(
        ([name]) => name.toLowerCase() === 'content-length',
      )?.[1];
      if (response.status === 204 || length === '0' || response.mimeType === 'text/event-stream')
        this.#open.delete(requestId);
    });
    cdp.on('Network.loadingFinished', ({ requestId }) => this.#open.delete(requestId));
    cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled, type }) => {
      const request = this.#open.get(requestId);
      if (request && !canceled && (type === 'XHR' || type === 'Fetch')) this.#fail(request, errorText);
      this.#open.delete(requestId);
    });
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => {
      for (const [requestId, { worker }] of this.#open)
        if (worker === sessionId) this.#open.delete(requestId);
    });
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== topId) return;
      this.#open.clear();
      this.#repeats.clear();
    });
  }

  /** Requests begun after `serial` that are still unanswered. */
  openSince(serial: number): string[] {
    const now = Date.now();
    return [...this.#open.values()]
      .filter((request) => request.serial > serial && now - (request.respondedAt ?? now) < STREAM_MS)
      .map(({ url }) => url);
  }

  begin(id: string, { method, url }: RequestLine, details: Partial<TrackedRequest> = {}): void {
    if (this.#open.has(id) || this.#isPoll(`${method} ${withoutQuery(url)}`)) return;
    this.#open.set(id, { serial: ++this.serial, url: `${method} ${url}`, ...details });
    trim(this.#open);
  }

  end(id: string): void {
    this.#open.delete(id);
  }

  /** Call after missing events, because any open request may have finished meanwhile. */
  forgetOpen(): void {
    this.#open.clear();
  }

  failedSince(serial: number): string[] {
    return this.#failures.filter((failure) => failure.serial > serial).map(({ text }) => text);
  }

  /** Resets the per-action counts, so that the requests from clicking a button repeatedly do not count as polling. */
  startAction(): void {
    this.acting = true;
    this.#inAction.clear();
    this.#loops.clear();
  }

  #isPoll(key: string): boolean {
    const now = Date.now();
    const known = this.#repeats.get(key);
    const unprompted = known && now - known.at < POLL_MEMORY_MS ? known.count : 0;
    if (this.acting && unprompted < 2) {
      const count = (this.#inAction.get(key) ?? 0) + 1;
      this.#inAction.set(key, count);
      // Parallel requests are one step of the action. Repeats that each follow a response are a polling loop.
      if (count > 3 && [...this.#open.values()].every(({ respondedAt }) => respondedAt)) this.#loops.add(key);
      return this.#loops.has(key);
    }
    this.#repeats.delete(key);
    this.#repeats.set(key, { count: unprompted + 1, at: now });
    trim(this.#repeats);
    return unprompted >= 2 && key.startsWith('GET');
  }

  #fail({ serial, url }: TrackedRequest, cause: string): void {
    this.#failures.push({ serial, text: `${withoutQuery(url)} (${cause})` });
    if (this.#failures.length > 20) this.#failures.shift();
  }
}

const withoutQuery = (url: string) => url.replace(/\?.*/s, '');

function trim(map: Map<string, unknown>): void {
  for (const oldest of map.keys()) {
    if (map.size <= MAX_TRACKED) return;
    map.delete(oldest);
  }
}

/** A request that has been open for longer than this is assumed to be a stream or a long poll. */
const RECENT_MS = 1000;

/**
 * Tracks a tab's `fetch` and XHR requests with `chrome.webRequest`, while the debugger is detached or its Network
 * domain is paused. This lets an action still wait for the responses to the requests that it caused.
 */
export class FallbackRequestTracker {
  /** The network log has missed a request since the top document loaded. */
  missedAny = false;
  readonly #open = new Map<string, RequestLine & { at: number; initiator: string }>();
  #listening = false;

  /** @param isCdpOff Whether CDP is missing requests at this moment. */
  constructor(
    private readonly tabId: number,
    private readonly requests: RequestTracker,
    private readonly writes: WriteTracker,
    private readonly isCdpOff: () => boolean,
    private readonly isOffLimits: (address: string) => boolean,
  ) {}

  /** Call when the debugger has missed events. That tends to recur, so the listeners stay from then on. */
  takeOver(): void {
    this.requests.forgetOpen();
    this.writes.forgetOpen();
    for (const [id, request] of this.#open) if (request.at > Date.now() - RECENT_MS) this.#adopt(id, request);
    if (this.#listening) return;
    this.#listening = true;
    const filter = { urls: ['<all_urls>'], tabId: this.tabId, types: ['xmlhttprequest' as const] };
    chrome.webRequest.onBeforeRequest.addListener(this.#begin, filter);
    chrome.webRequest.onCompleted.addListener(this.#end, filter);
    chrome.webRequest.onErrorOccurred.addListener(this.#end, filter);
  }

  stop(): void {
    if (!this.#listening) return;
    chrome.webRequest.onBeforeRequest.removeListener(this.#begin);
    chrome.webRequest.onCompleted.removeListener(this.#end);
    chrome.webRequest.onErrorOccurred.removeListener(this.#end);
  }

  #adopt(id: string, request: RequestLine & { initiator: string }): void {
    this.missedAny = true;
    this.writes.adopt(`unseen ${id}`, request, request.initiator);
    this.requests.begin(`unseen ${id}`, request);
  }

  readonly #begin = (details: chrome.webRequest.OnBeforeRequestDetails): undefined => {
    const { requestId, method, url, initiator = url } = details;
    if (this.isOffLimits(url) || this.isOffLimits(initiator)) return;
    const request = { method, url, initiator, at: Date.now() };
    this.#open.set(requestId, request);
    if (this.isCdpOff()) this.#adopt(requestId, request);
  };

  readonly #end = (details: { requestId: string; statusCode?: number; error?: string }): void => {
    const { requestId, statusCode = 0, error } = details;
    this.writes.end(`unseen ${requestId}`, error ?? statusCode);
    this.#open.delete(requestId);
    this.requests.end(`unseen ${requestId}`);
  };
}
