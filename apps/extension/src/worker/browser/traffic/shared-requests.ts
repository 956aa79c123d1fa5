import type { Cdp } from '../cdp.js';
import type { Frames } from '../frames.js';
import type { Workers } from '../workers.js';
import { originOf } from './bounded-log.js';
import type { NetworkLog } from './network-log.js';
import { asHttp } from './socket-messages.js';

type Headers = chrome.webRequest.HttpHeader[] | undefined;

/**
 * Logs the requests that the service workers and shared workers of a tab's origins make. `chrome.webRequest` reports
 * them as belonging to no tab, and without bodies. Unlike a debugger, it does not keep a worker from stopping.
 */
export class SharedRequests {
  /** The page's origin when listening began. Undefined while not listening. */
  #origin: string | undefined;
  #hasEnded = false;

  constructor(
    cdp: Cdp,
    private readonly frames: Frames,
    workers: Workers,
    private readonly log: NetworkLog,
  ) {
    // The listeners hear every tab's requests too, so they are there only for a site that has workers.
    workers.onSignOfShared = () => this.#listen();
    cdp.on('Page.frameNavigated', ({ frame }) => {
      if (workers.serves(frame.url)) this.#listen();
      else if (!frame.parentId && originOf(frame.url) !== this.#origin) this.#stop();
    });
  }

  /** Call when the tab is detached. */
  end(): void {
    this.#hasEnded = true;
    this.#stop();
  }

  #stop(): void {
    if (this.#origin === undefined) return;
    this.#origin = undefined;
    const { webRequest } = chrome;
    webRequest.onBeforeRequest.removeListener(this.#begin);
    webRequest.onSendHeaders.removeListener(this.#send);
    webRequest.onBeforeRedirect.removeListener(this.#answer);
    webRequest.onCompleted.removeListener(this.#answer);
    webRequest.onErrorOccurred.removeListener(this.#fail);
  }

  #listen(): void {
    if (this.#hasEnded) return;
    const isListening = this.#origin !== undefined;
    this.#origin = originOf(this.frames.top.url);
    if (isListening) return;
    const { webRequest } = chrome;
    const filter = { urls: ['<all_urls>'], types: ['xmlhttprequest' as const, 'websocket' as const] };
    webRequest.onBeforeRequest.addListener(this.#begin, filter);
    webRequest.onSendHeaders.addListener(this.#send, filter, ['requestHeaders']);
    webRequest.onBeforeRedirect.addListener(this.#answer, filter, ['responseHeaders']);
    webRequest.onCompleted.addListener(this.#answer, filter, ['responseHeaders']);
    webRequest.onErrorOccurred.addListener(this.#fail, filter);
  }

  readonly #begin = (details: chrome.webRequest.OnBeforeRequestDetails): undefined => {
    const { tabId, initiator, method, url, type, timeStamp } = details;
    if (tabId !== chrome.tabs.TAB_ID_NONE || !initiator?.startsWith('http')) return;
    if (!this.frames.all().some((frame) => originOf(frame.url) === initiator)) return;
    this.log.addShared(idOf(details), {
      // The worker also serves other tabs, so its own site must be allowed, even if it is only a frame here.
      provenance: { page: initiator, others: [originOf(asHttp(url))] },
      method,
      url,
      type: type === 'websocket' ? type : 'fetch',
      startedAt: timeStamp / 1000,
    });
  };

  readonly #send = (details: chrome.webRequest.OnSendHeadersDetails): void =>
    this.log.amendShared(idOf(details), { headers: byName(details.requestHeaders) });

  readonly #answer = (
    details: chrome.webRequest.OnCompletedDetails | chrome.webRequest.OnBeforeRedirectDetails,
  ) => {
    const { statusCode: status, responseHeaders, fromCache: fromDiskCache, timeStamp } = details;
    const response = { status, mimeType: '', headers: byName(responseHeaders), fromDiskCache };
    this.log.amendShared(idOf(details), { response }, timeStamp / 1000);
  };

  readonly #fail = (details: chrome.webRequest.OnErrorOccurredDetails): void => {
    const error = details.error === 'net::ERR_ABORTED' ? 'cancelled' : details.error;
    this.log.amendShared(idOf(details), { error }, details.timeStamp / 1000);
  };
}

function idOf({ requestId }: { requestId: string }): string {
  return `shared ${requestId}`;
}

function byName(headers: Headers = []): Record<string, string> {
  return Object.fromEntries(headers.map(({ name, value = '' }) => [name, value]));
}
