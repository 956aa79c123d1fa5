import { parseUrl } from '../../../shared/addresses.js';
import { quote, shorten } from '../../../shared/text.js';
import type { SessionId } from '../../browser/cdp.js';
import type { Override, PausedRequest } from '../../browser/overrides.js';
import type { Tab } from '../../browser/tab.js';
import { originOf } from '../../browser/traffic/bounded-log.js';
import { placeAt } from '../../page/access.js';
import type { Page } from '../../page/page.js';
import { siteAt } from '../../policy/decision.js';
import { type Answer, fulfilment, preflightFulfilment, preflightMethod } from './mock-responses.js';
import { urlPatterns } from './pattern.js';

export interface Mock {
  pattern: string;
  matches(method: string, url: string): boolean;
  /** Without one, it blocks. */
  answer: Answer | undefined;
  reach: Reach;
  hits: number;
}

const CODE = ['Document', 'Script', 'Stylesheet'];
const MAX_NAMED = 3;

export function describeMock({ pattern, answer }: Mock): string {
  return `${quote(shorten(pattern, 80))} → ${answer?.status ?? 'blocked'}`;
}

/** A tab's mocks. It also clears the way to them: what the memory cache or a service worker answers never reaches one. */
export class Mocks implements Override {
  readonly needsNetwork = true;
  /** The latest first. */
  all: Mock[] = [];
  /** Since the first of the present mocks was set, one has supplied a page, script or style sheet. */
  #hasMockedCode = false;

  constructor(private readonly tab: Tab) {
    // The tab may move to a process whose memory cache is filled, or share one with another tab.
    tab.cdp.on('Network.requestServedFromCache', ({ requestId }, session) => {
      const exchange = tab.traffic.network.get(requestId);
      if (!exchange) return;
      const { method, url, provenance } = exchange;
      const missed = ({ matches, reach }: Mock) =>
        matches(method, url) && ![url, ...provenance.others].some(reach.forbids);
      if (!this.all.some(missed)) return;
      this.#emptyMemoryCache(session);
      tab.addEvent('the memory cache answered a request before a mock could; it is empty now, so reload');
    });
  }

  async set(mocks: Mock[]): Promise<void> {
    const { overrides, frames, workers } = this.tab;
    this.all = mocks;
    this.#hasMockedCode &&= mocks.length > 0;
    overrides.toggle(this, mocks.length > 0);
    for (const session of frames.sessions()) this.extend(session);
    await this.#claimRequests();
    await workers.survey();
  }

  get note(): string {
    const mocks = this.all;
    const { shared } = this.tab.workers;
    const more = mocks.length > MAX_NAMED ? ` and ${mocks.length - MAX_NAMED} more` : '';
    const bypassed = shared.has('service') ? '; the page bypasses its service worker' : '';
    const beyond =
      shared.size > 0 ? `; not for a ${[...shared].sort().join(' or ')} worker's own requests` : '';
    return `mock ${mocks.slice(0, MAX_NAMED).map(describeMock).join(', ')}${more}${beyond}${bypassed}`;
  }

  extend(session: SessionId): void {
    const bypass = this.all.length > 0;
    // A service worker could store a mocked answer, where it would outlast the mock and reach other tabs.
    this.tab.cdp.post('Network.setBypassServiceWorker', { bypass }, session);
    if (bypass) this.#emptyMemoryCache(session);
  }

  renew(): void {
    void this.tab.workers.survey();
  }

  /** Chrome copies the whole body of a paused request to us, and dies of a huge one, so we pause as few as we can. */
  #claimRequests(): Promise<void> {
    const wanted = this.#hasMockedCode ? ['*'] : this.all.flatMap(({ pattern }) => urlPatterns(pattern));
    const patterns = [...new Set(wanted)].map((urlPattern) => ({ urlPattern }));
    const answer = (paused: PausedRequest, session: SessionId) => this.#intercept(paused, session);
    return this.tab.interception.set('mocks', this.all.length > 0 ? { patterns, answer } : undefined);
  }

  #intercept(paused: PausedRequest, session: SessionId): boolean {
    const { tab, all: mocks } = this;
    const { requestId, networkId, request } = paused;
    const fail = () =>
      tab.cdp.post('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }, session);

    // A real page may ask such a site for a picture, but this request could be the model's own.
    if (this.#hasMockedCode && request.url.startsWith('http') && mocks[0]?.reach.forbids(request.url)) {
      fail();
      return true;
    }
    const asked = preflightMethod(paused);
    const mock = mocks.find(
      (each) => each.matches(asked ?? request.method, request.url) && reaches(tab, each, paused),
    );
    if (!mock) return false;
    if (networkId) tab.traffic.network.noteMocked(networkId, request.url);
    if (!asked) mock.hits++;
    if (mock.answer) {
      if (CODE.includes(paused.resourceType) && !this.#hasMockedCode) {
        this.#hasMockedCode = true;
        // Commands keep their order, so every request is paused before this code runs.
        void this.#claimRequests();
      }
      const response = asked ? preflightFulfilment(paused) : fulfilment(mock.answer, paused);
      // A request that stays paused would hang the page.
      tab.cdp.send('Fetch.fulfillRequest', { requestId, ...response }, session).catch(fail);
    } else fail();
    return true;
  }

  /** Turning the cache off empties it. The HTTP cache can stay on, since a request meets the mocks first. */
  #emptyMemoryCache(session: SessionId): void {
    for (const cacheDisabled of [true, false])
      this.tab.cdp.post('Network.setCacheDisabled', { cacheDisabled }, session);
  }
}

function reaches(
  tab: Tab,
  { reach, answer }: Mock,
  { request, frameId, resourceType }: PausedRequest,
): boolean {
  const { frames } = tab;
  const frame = frames.get(frameId);
  if (!frame) return false;
  // A document replaces the one that its frame has.
  const askers = frames.chainOf(frame).slice(resourceType === 'Document' ? 1 : 0);
  const addresses = askers.map((each) => frames.addressOf(each));
  const location = answer?.headers.get('location');
  const targets = [request.url, ...(location ? [parseUrl(location, request.url)?.href ?? ''] : [])];
  if ([...addresses, ...targets].some(reach.forbids)) return false;
  // To block a page's request says nothing in the name of the site that it was for.
  const needed = answer || askers.length === 0 ? [...addresses, ...targets] : addresses;
  const beyond = needed.find((address) => !reach.covers(address));
  if (beyond !== undefined && askers.length > 0)
    tab.addEvent(
      `a mock left a matching request alone, as it is not approved for ${originOf(beyond)}; set it again with that address in its pattern`,
    );
  return beyond === undefined;
}

/** Where a mock may have an effect. It is asked for each request, since the tab moves on and the rules change. */
interface Reach {
  covers(address: string): boolean;
  forbids(address: string): boolean;
}

/**
 * A mock speaks for a site, and can run code there. So it reaches only sites on which its client may use the tool:
 * the page's, those that its pattern or its redirect names, and any that need no question.
 * @param named Texts that may hold addresses. The person is asked about their sites.
 */
export async function obtainReach(page: Page, named: string[]): Promise<Reach> {
  const { gate } = page.call;
  const confirmed = new Set([siteAt(page.tab.frames.addressOf(page.top))]);
  for (const [start] of named.join(' ').matchAll(/https?:\/\/[^\s/|?#$]+/gi)) {
    const address = start.replaceAll('\\', '').replace(/\*+$/, '');
    if (address.includes('*') || !parseUrl(address)) continue;
    const place = { ...placeAt(address), tabId: page.tab.id };
    await gate.visit(place);
    await gate.confirmTool(place);
    confirmed.add(siteAt(address));
  }
  return {
    covers: (address) =>
      gate.allows(address) && (confirmed.has(siteAt(address)) || !gate.wouldAsk('tool', address)),
    forbids: (address) => gate.forbids(address),
  };
}
