import type { Recording } from './recording.js';
import type { TabEvents } from './tab-events.js';

type Commit = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

const ENTERED = ['typed', 'generated', 'keyword', 'keyword_generated', 'auto_bookmark'];
/** A step through the history that begins this soon after a click is the page's answer to it. */
const CAUSED_MS = 300;

interface Place {
  /** The address that was asked for, before any redirect. */
  request?: { url: string; at: number };
  /** The page has announced that its own script reloads it or moves through the history. */
  isScripted?: boolean;
  /** When the tab last loaded a page. */
  loadedAt?: number;
  index?: number;
  /** The history before this index does not exist in a replay. */
  firstIndex?: number;
}

/** Records the navigations that the person makes with the browser's own controls. A replay of a click repeats the others. */
export class Navigations {
  readonly #places = new Map<number, Place>();

  constructor(
    private readonly recording: Recording,
    private readonly events: TabEvents,
  ) {}

  async begin(tabId: number): Promise<void> {
    const index = await this.events.historyIndex(tabId);
    this.#places.set(tabId, { index, firstIndex: index });
  }

  clear(): void {
    this.#places.clear();
  }

  requested(tabId: number, url: string, at: number): void {
    this.#placeOf(tabId).request = { url, at };
  }

  scripted(tabId: number): void {
    this.#placeOf(tabId).isScripted = true;
  }

  /** @param index The place in the history, asked for when the event came. */
  arrived(commit: Commit, index: number | undefined, { isNewPage }: { isNewPage: boolean }): void {
    const { tabId, url, transitionType, transitionQualifiers: qualifiers, timeStamp } = commit;
    const before = this.#placeOf(tabId);
    const firstIndex = before.firstIndex ?? index;
    this.#places.set(tabId, {
      index,
      firstIndex,
      request: isNewPage ? undefined : before.request,
      isScripted: !isNewPage && index === before.index && before.isScripted,
      loadedAt: isNewPage ? timeStamp : before.loadedAt,
    });
    const request = (isNewPage && before.request) || { url, at: timeStamp };
    const add = (value: string) => {
      if (!/^(https?:|back$|forward$|reload$)/.test(value))
        return this.recording.addGap(tabId, 'browserPage');
      const hasAsked = this.events.takeLeaving(tabId);
      this.recording.add(tabId, { kind: 'navigate', value }, request.at);
      // In a replay, it is the navigation that makes the page ask.
      if (hasAsked) this.recording.add(tabId, { kind: 'dialog', options: { accept: true } }, request.at);
    };
    const moved = index !== undefined && before.index !== undefined ? index - before.index : undefined;
    // A page that rewrites its address is reported with the way in which it was loaded.
    if (!isNewPage && !moved) return;
    if (qualifiers.includes('forward_back')) {
      if (before.isScripted || this.#followsClick(tabId, request.at, before)) return;
      const isKnown = index !== undefined && index >= (firstIndex ?? 0);
      add(isKnown && moved === -1 ? 'back' : isKnown && moved === 1 ? 'forward' : url);
      if (!isKnown) this.#placeOf(tabId).firstIndex = Number.POSITIVE_INFINITY;
    } else if (qualifiers.includes('client_redirect')) return;
    else if (transitionType === 'reload') {
      if (isNewPage && !before.isScripted) add('reload');
    } else if (qualifiers.includes('from_address_bar') || ENTERED.includes(transitionType)) add(request.url);
  }

  /** A page is not told of a step through the history that leads to another origin, so it cannot announce that. */
  #followsClick(tabId: number, at: number, { loadedAt = 0 }: Place): boolean {
    const { last } = this.recording;
    return last?.kind === 'click' && last.tabId === tabId && last.at > loadedAt && at - last.at < CAUSED_MS;
  }

  #placeOf(tabId: number): Place {
    const place = this.#places.get(tabId) ?? {};
    this.#places.set(tabId, place);
    return place;
  }
}
