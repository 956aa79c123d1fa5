import type { Cdp, SessionId } from './cdp.js';
import { isWorkerScript, type Workers } from './workers.js';

/** Requests whose answer tends to change what a page shows. */
const AWAITED_TYPES = new Set(['XHR', 'Fetch', 'Document', 'Script', 'Stylesheet']);
/** A response that has begun and not ended after this long is a stream. */
const STREAM_MS = 400;
const POLL_MEMORY_MS = 10_000;
const MAX_TRACKED = 500;

interface Request {
  serial: number;
  url: string;
  respondedAt?: number;
  /** The dedicated worker that made it. */
  worker: SessionId;
}

/** The requests in flight of the tab's frames and dedicated workers, as far as they are worth waiting for. */
export class Requests {
  /** Counts awaited requests. Remember it before an action to ask about those that came after. */
  serial = 0;
  /** While false, a request is the page's own idea. */
  acting = false;
  readonly #open = new Map<string, Request>();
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

  #fail({ serial, url }: Request, cause: string): void {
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
