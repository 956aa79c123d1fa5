import type { Requests } from './requests.js';

type Details = { requestId: string };

/** An older request that is still open is a stream or a long poll. */
const RECENT_MS = 1000;

/**
 * Follows a tab's `fetch` and XHR requests without the debugger, for the times when that is off or its Network domain is
 * paused. An action then still waits for the answer to what it set off.
 */
export class UnseenRequests {
  /** Since the top document began, a request has gone past the network log. */
  missedAny = false;
  readonly #open = new Map<string, { method: string; url: string; at: number }>();
  #listening = false;

  /** @param isBlind Whether the debugger is missing requests at this moment. */
  constructor(
    private readonly tabId: number,
    private readonly requests: Requests,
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
