import { ToolError } from '@nexus/protocol';
import { shorten } from '../../shared/text.js';
import type { Cdp } from './cdp.js';

/** A navigation that the renderer has requested starts within this time, or not at all. */
const REQUEST_GRACE_MS = 500;
/** The browser finishes restoring a cached page before the renderer reports it. */
const RESTORE_GRACE_MS = 5000;
/** An accepted reload or history navigation starts within this time, even in a busy page. */
const HISTORY_MS = 3000;

export interface Attempt {
  url: string;
  /** Identifies both the new document and its request. */
  loaderId: string;
  method?: string;
  redirectedFrom?: string;
  /** The address with plain HTTP in place of which the browser tries `url`. */
  upgradedFrom?: string;
  status?: number;
  statusText?: string;
  error?: string;
}

/** Tracks the loading state of the top frame. */
export class Navigation {
  /** The latest attempt to load a document, whether or not it led to one. */
  attempt: Attempt | undefined;
  phase: 'loading' | 'parsed' | 'loaded';
  /** The document is the response to a POST, which a reload would send again. */
  posted = false;
  /** A call started the navigation. Chrome reports that like an address that the person typed. */
  byCall = false;
  /** The browser has started to navigate. Unlike `pending`, this is false while the page has only requested it. */
  started = false;
  #expectedUntil = 0;
  /** A history navigation is under way and has made no request. */
  #restoring = false;

  constructor(
    private readonly cdp: Cdp,
    topId: string,
    loading: boolean,
  ) {
    this.phase = loading ? 'parsed' : 'loaded';
    const end = () => {
      this.started = false;
      this.#restoring = false;
      this.#expectedUntil = 0;
    };

    cdp.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      if (frameId === topId && disposition === 'currentTab') this.expect();
    });
    cdp.on('Page.frameStartedNavigating', ({ frameId, url, loaderId, navigationType }) => {
      if (frameId !== topId || /samedocument/i.test(navigationType)) return;
      this.started = true;
      this.#restoring = navigationType === 'historyDifferentDocument';
      this.attempt = { url, loaderId };
    });
    cdp.on('Network.requestWillBeSent', ({ frameId, type, loaderId, request, redirectResponse }) => {
      if (frameId !== topId || type !== 'Document') return;
      this.started = true;
      this.#restoring = false;
      const first = redirectResponse && (this.attempt?.redirectedFrom ?? redirectResponse.url);
      this.attempt = {
        url: request.url,
        loaderId,
        method: request.method,
        redirectedFrom: first === request.url ? undefined : first,
        upgradedFrom:
          redirectResponse?.headers['Non-Authoritative-Reason'] === 'HttpsUpgrades'
            ? redirectResponse.url
            : undefined,
      };
    });
    cdp.on('Network.responseReceived', ({ requestId, response: { status, statusText } }) => {
      if (requestId === this.attempt?.loaderId) Object.assign(this.attempt, { status, statusText });
    });
    cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
      if (requestId !== this.attempt?.loaderId) return;
      this.attempt.error = errorText;
      // Any other failure goes on to commit the browser's error page.
      if (canceled) end();
    });
    cdp.on('Page.frameNavigated', ({ frame, type }) => {
      if (frame.id !== topId) return;
      const restored = type === 'BackForwardCacheRestore';
      const awaited = restored || frame.loaderId === this.attempt?.loaderId;
      this.phase = restored ? 'loaded' : 'loading';
      this.posted = awaited && this.attempt?.method === 'POST';
      // The document of an earlier attempt can arrive after the next attempt has begun.
      if (awaited || !this.started) end();
    });
    cdp.on('Page.navigatedWithinDocument', ({ frameId }) => {
      if (frameId === topId) this.#expectedUntil = 0;
    });
    cdp.on('Page.javascriptDialogClosed', ({ result }) => {
      if (!result) end();
    });
    cdp.on('Page.domContentEventFired', (_, session) => {
      if (session === undefined && this.phase === 'loading') this.phase = 'parsed';
    });
    cdp.on('Page.loadEventFired', (_, session) => {
      if (session === undefined) this.phase = 'loaded';
    });
    cdp.on('Page.frameStoppedLoading', ({ frameId }) => {
      if (frameId !== topId) return;
      if (this.#restoring) this.#expectedUntil = Date.now() + RESTORE_GRACE_MS;
      this.started = false;
      this.#restoring = false;
      this.phase = 'loaded';
    });
  }

  /** A new document is on its way. Until it commits, Chrome holds back every command to the old one. */
  get pending(): boolean {
    return this.started || Date.now() < this.#expectedUntil;
  }

  load(url: string) {
    return this.cdp.send('Page.navigate', { url });
  }

  reload() {
    this.expect(HISTORY_MS);
    return this.cdp.send('Page.reload');
  }

  history() {
    return this.cdp.send('Page.getNavigationHistory');
  }

  goToEntry(entryId: number) {
    this.expect(HISTORY_MS);
    return this.cdp.send('Page.navigateToHistoryEntry', { entryId });
  }

  /** Call after reattaching. A load may have finished meanwhile, and Chrome has committed any that was under way. */
  resume(loaderId: string | undefined, loading: boolean): void {
    if (this.attempt?.loaderId !== loaderId) this.forgetAttempt();
    this.started = false;
    if (this.phase !== 'loaded') this.phase = loading ? 'parsed' : 'loaded';
  }

  forgetAttempt(): void {
    this.attempt = undefined;
  }

  /** Marks a navigation as pending before its first event arrives. */
  expect(ms = REQUEST_GRACE_MS): void {
    this.#expectedUntil = Date.now() + ms;
  }
}

const CAUSES: [RegExp, string][] = [
  [/ERR_CERT/, 'its certificate is bad, and only the person can choose to go on'],
  [/ERR_SSL/, 'it offers no secure connection; if it is a plain site, give its address with http://'],
  [/BLOCKED_BY_CLIENT/, 'the browser or one of its extensions blocked it'],
  [/NAME_NOT_RESOLVED/, 'no such host'],
  [/CONNECTION_REFUSED/, 'nothing listens there'],
  [/CACHE_MISS/, 'it was the answer to a form, which would have to be sent again'],
];

/** The error for a failed attempt to load `url`. */
export function loadFailure(
  { id, navigation }: { id: number; navigation: Navigation },
  url: string,
  error = navigation.attempt?.error,
): ToolError {
  // Chrome shows its login prompt on top of this error's page.
  if (error?.includes('INVALID_AUTH_CREDENTIALS')) {
    return new ToolError(
      'NEEDS_USER',
      `${shorten(url, 200)} asks for a user name and password in the browser's own prompt. Only the person can enter them, in tab ${id}.`,
    );
  }
  const plainUrl = navigation.attempt?.upgradedFrom;
  if (plainUrl && error?.includes('BLOCKED_BY_CLIENT')) {
    return new ToolError(
      'NEEDS_USER',
      `${shorten(plainUrl, 200)} has no secure connection, and the browser asks whether to continue to the site. Only the person can answer, in tab ${id} (browser_ask_user).`,
    );
  }
  const cause = explain(error, navigation.attempt?.status);
  return new ToolError('NAVIGATION_FAILED', `Tab ${id} could not load ${shorten(url, 300)}: ${cause}.`);
}

function explain(error: string | undefined, status = 0): string {
  if (status >= 400 || status === 204 || status === 205) return `HTTP ${status} with no content`;
  if (error === undefined) return 'the browser shows its error page';
  const words = CAUSES.find(([pattern]) => pattern.test(error))?.[1];
  return words ? `${words} (${error})` : error;
}
