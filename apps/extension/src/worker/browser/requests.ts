import type { Cdp, SessionId } from './cdp.js';
import { isWorkerScript, type Workers } from './workers.js';

/** Requests whose answer tends to change what a page shows. */
const AWAITED_TYPES = new Set(['XHR', 'Fetch', 'Document', 'Script', 'Stylesheet']);
/** A response that has begun and not ended after this long is a stream. */
const STREAM_MS = 400;
const POLL_MEMORY_MS = 10_000;
const MAX_TRACKED = 500;

interface TrackedRequest {
  serial: number;
  url: string;
  respondedAt?: number;
  /** The dedicated worker that made it. */
  worker: SessionId;
}

/** The requests in flight of the tab's frames and dedicated workers, as far as they are worth waiting for. */
export class RequestTracker {
  /** Counts awaited requests. Remember it before an action to ask about those that came after. */
  serial = 0;
  /** While false, a request is the page's own idea. */
  acting = false;
  readonly #open = new Map<string, TrackedRequest>();
  /** Addresses, without their query, that the page keeps asking for by itself. */
  readonly #repeats = new Map<string, { count: number; at: number }>();
  readonly #inAction = new Map<string, number>();
  readonly #loops = new Set<string>();
  readonly #failures: { serial: number; text: string }[] = [];

  /** @param isClosed Whether a frame is off limits, and with it the addresses that it asks for. */
  constructor(cdp: Cdp, topId: string, workers: Workers, isClosed: (frameId: string | undefined) => boolean) {
    cdp.on('Network.requestWillBeSent', (event, session) => {
      const { requestId, request, type } = event;
      const worker = workers.has(session) ? session : undefined;
      const frameId = worker ? workers.frameOf(worker) : event.frameId;
      // A service worker also works for other tabs.
      if (worker && !frameId) return;
      if (!AWAITED_TYPES.has(type ?? '') || (type === 'Document' && frameId === topId) || isClosed(frameId))
        return;
      if (this.#open.has(requestId) || this.#isPoll(`${request.method} ${request.url.replace(/\?.*/s, '')}`))
        return;
      this.#open.set(requestId, {
        serial: ++this.serial,
        url: `${request.method} ${request.url}`,
        worker,
        // Nothing tells when a shared worker has its script, so a worker's script gets only as long as a stream.
        respondedAt: isWorkerScript(event) ? Date.now() : undefined,
      });
      trim(this.#open);
    });
    cdp.on('Network.responseReceived', ({ requestId, response, type }) => {
      const request = this.#open.get(requestId);
      if (!request) return;
      request.respondedAt = Date.now();
      if (response.status >= 400 && (type === 'XHR' || type === 'Fetch'))
        this.#fail(request, `HTTP ${response.status}`);
      // Nothing more will come, or the page may never read it, and then Chrome never reports the end.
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

  /** For a request that the debugger did not announce. */
  begin(id: string, method: string, url: string): void {
    if (this.#open.has(id) || this.#isPoll(`${method} ${url.replace(/\?.*/s, '')}`)) return;
    this.#open.set(id, { serial: ++this.serial, url: `${method} ${url}`, worker: undefined });
    trim(this.#open);
  }

  end(id: string): void {
    this.#open.delete(id);
  }

  /** After a time without events, in which any of them may have ended. */
  forgetOpen(): void {
    this.#open.clear();
  }

  failedSince(serial: number): string[] {
    return this.#failures.filter((failure) => failure.serial > serial).map(({ text }) => text);
  }

  /** An action's own requests repeat too, when a button is clicked again and again; those never count as polling. */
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
      // Several at once are one step of the action; one after the other, with all answered, is a loop.
      if (count > 3 && [...this.#open.values()].every(({ respondedAt }) => respondedAt)) this.#loops.add(key);
      return this.#loops.has(key);
    }
    this.#repeats.delete(key);
    this.#repeats.set(key, { count: unprompted + 1, at: now });
    trim(this.#repeats);
    return unprompted >= 2 && key.startsWith('GET');
  }

  #fail({ serial, url }: TrackedRequest, cause: string): void {
    if (this.#failures.push({ serial, text: `${url.replace(/\?.*/s, '')} (${cause})` }) > 20)
      this.#failures.shift();
  }
}

function trim(map: Map<string, unknown>): void {
  for (const oldest of map.keys()) {
    if (map.size <= MAX_TRACKED) return;
    map.delete(oldest);
  }
}

type Details = { requestId: string };

/** An older request that is still open is a stream or a long poll. */
const RECENT_MS = 1000;

/**
 * Follows a tab's `fetch` and XHR requests without the debugger, for the times when that is off or its Network domain is
 * paused. An action then still waits for the answer to what it set off.
 */
export class FallbackRequestTracker {
  /** Since the top document began, a request has gone past the network log. */
  missedAny = false;
  readonly #open = new Map<string, { method: string; url: string; at: number }>();
  #listening = false;

  /** @param isBlind Whether the debugger is missing requests at this moment. */
  constructor(
    private readonly tabId: number,
    private readonly requests: RequestTracker,
    private readonly isBlind: () => boolean,
    private readonly isOffLimits: (address: string) => boolean,
  ) {}

  /** Call when the debugger has missed events. That tends to happen again, so this listens from then on. */
  takeOver(): void {
    this.requests.forgetOpen();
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

  #adopt(id: string, { method, url }: { method: string; url: string }): void {
    this.missedAny = true;
    this.requests.begin(`unseen ${id}`, method, url);
  }

  readonly #begin = (details: Details & { method: string; url: string; initiator?: string }): undefined => {
    const { requestId, method, url, initiator = url } = details;
    if (this.isOffLimits(url) || this.isOffLimits(initiator)) return;
    const request = { method, url, at: Date.now() };
    this.#open.set(requestId, request);
    if (this.isBlind()) this.#adopt(requestId, request);
  };

  readonly #end = ({ requestId }: Details): void => {
    this.#open.delete(requestId);
    this.requests.end(`unseen ${requestId}`);
  };
}
