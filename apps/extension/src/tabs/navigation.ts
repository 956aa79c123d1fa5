import type { Cdp } from './cdp.js';

/** A renderer that asked to navigate starts within this time, or not at all. */
const REQUEST_GRACE_MS = 500;

export interface Attempt {
  url: string;
  requestId?: string;
  redirectedFrom?: string;
  status?: number;
  statusText?: string;
  /** The server asked for a user name and password, which only the browser's own prompt can give. */
  wantsLogin?: boolean;
  error?: string;
}

/** Where the top frame is in loading a document. */
export class Navigation {
  /** The latest attempt to load a document, whether or not it led to one. */
  attempt: Attempt | undefined;
  phase: 'loading' | 'parsed' | 'loaded';
  #requestedAt = 0;
  #started = false;

  constructor(cdp: Cdp, topId: string, loading: boolean) {
    this.phase = loading ? 'parsed' : 'loaded';
    const end = () => {
      this.#started = false;
      this.#requestedAt = 0;
    };
    const forTop =
      <Event extends { frameId?: string }>(listener: (event: Event) => void) =>
      (event: Event) => {
        if (event.frameId === topId) listener(event);
      };

    cdp.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      if (frameId === topId && disposition === 'currentTab') this.#requestedAt = Date.now();
    });
    cdp.on('Page.frameStartedNavigating', ({ frameId, url, navigationType }) => {
      if (frameId !== topId || /samedocument/i.test(navigationType)) return;
      this.#started = true;
      this.attempt = { url };
    });
    cdp.on('Network.requestWillBeSent', ({ frameId, type, requestId, request, redirectResponse }) => {
      if (frameId !== topId || type !== 'Document') return;
      this.#started = true;
      this.attempt = {
        url: request.url,
        requestId,
        redirectedFrom: redirectResponse && (this.attempt?.redirectedFrom ?? redirectResponse.url),
      };
    });
    cdp.on('Network.responseReceivedExtraInfo', ({ requestId, statusCode, headers }) => {
      if (requestId !== this.attempt?.requestId || (statusCode !== 401 && statusCode !== 407)) return;
      const challenges = Object.entries(headers).filter(([name]) => /^(www|proxy)-authenticate$/i.test(name));
      this.attempt.wantsLogin = challenges.some(([, value]) =>
        /^(basic|digest|ntlm|negotiate)/im.test(value),
      );
    });
    cdp.on('Network.responseReceived', ({ requestId, response }) => {
      if (requestId !== this.attempt?.requestId) return;
      Object.assign(this.attempt, { status: response.status, statusText: response.statusText });
      this.attempt.wantsLogin &&= response.status === 401 || response.status === 407;
    });
    cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
      if (requestId !== this.attempt?.requestId) return;
      this.attempt.error = errorText;
      // Any other failure goes on to commit the browser's error page.
      if (canceled) end();
    });
    cdp.on('Page.frameNavigated', ({ frame, type }) => {
      if (frame.id !== topId) return;
      end();
      this.phase = type === 'BackForwardCacheRestore' ? 'loaded' : 'loading';
    });
    cdp.on(
      'Page.navigatedWithinDocument',
      forTop(() => {
        this.#requestedAt = 0;
      }),
    );
    cdp.on('Page.javascriptDialogClosed', ({ result }) => {
      if (!result) end();
    });
    cdp.on('Page.domContentEventFired', (_, session) => {
      if (session === undefined && this.phase === 'loading') this.phase = 'parsed';
    });
    cdp.on('Page.loadEventFired', (_, session) => {
      if (session === undefined) this.phase = 'loaded';
    });
    cdp.on(
      'Page.frameStoppedLoading',
      forTop(() => {
        this.#started = false;
        this.phase = 'loaded';
      }),
    );
  }

  /** A new document is on its way. Until it commits, Chrome holds back every command to the old one. */
  get pending(): boolean {
    return this.#started || Date.now() - this.#requestedAt < REQUEST_GRACE_MS;
  }

  /** The browser has begun, as opposed to the page merely having asked. */
  get started(): boolean {
    return this.#started;
  }

  forgetAttempt(): void {
    this.attempt = undefined;
  }

  /** For a navigation of our own, whose first event may come after the command's reply. */
  expect(): void {
    this.#requestedAt = Date.now();
  }
}
