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

const KEY = 'mocks';
const CODE = ['Document', 'Script', 'Stylesheet'];
const MAX_NAMED = 3;

export function describeMock({ pattern, answer }: Mock): string {
  return `${quote(shorten(pattern, 80))} → ${answer?.status ?? 'blocked'}`;
}

/** Makes these the tab's mocks. */
export async function setMocks(tab: Tab, mocks: Mock[]): Promise<void> {
  const active = mocks.length > 0;
  const known = tab.overrides.get(KEY);
  const mocking = known instanceof Mocking ? known : new Mocking(tab);
  tab.traffic.mocks = mocks;
  tab.traffic.hasMockedCode &&= active;
  if (active) tab.overrides.set(KEY, mocking);
  else mocking.end();
  for (const session of tab.frames.sessions()) mocking.extend(session);
  await claimRequests(tab);
  await tab.workers.survey();
}

/** Chrome copies the whole body of a paused request to us, and dies of a huge one, so we pause as few as we can. */
function claimRequests(tab: Tab): Promise<void> {
  const { mocks, hasMockedCode } = tab.traffic;
  const wanted = hasMockedCode ? ['*'] : mocks.flatMap(({ pattern }) => urlPatterns(pattern));
  const patterns = [...new Set(wanted)].map((urlPattern) => ({ urlPattern }));
  const answer = (paused: PausedRequest, session: SessionId) => intercept(tab, paused, session);
  return tab.interception.set(KEY, mocks.length > 0 ? { patterns, answer } : undefined);
}

/** Clears the way to a tab's mocks: what the memory cache or a service worker answers is never offered to them. */
class Mocking implements Override {
  readonly needsNetwork = true;
  readonly #stopListening: () => void;

  constructor(private readonly tab: Tab) {
    // The tab may move to a process whose memory cache is filled, or share one with another tab.
    this.#stopListening = tab.cdp.on('Network.requestServedFromCache', ({ requestId }, session) => {
      const exchange = tab.traffic.network.get(requestId);
      if (!exchange) return;
      const { method, url, provenance } = exchange;
      const missed = ({ matches, reach }: Mock) =>
        matches(method, url) && ![url, ...provenance.others].some(reach.forbids);
      if (!tab.traffic.mocks.some(missed)) return;
      this.#emptyMemoryCache(session);
      tab.addEvent('the memory cache answered a request before a mock could; it is empty now, so reload');
    });
  }

  get note(): string {
    const { mocks } = this.tab.traffic;
    const { shared } = this.tab.workers;
    const more = mocks.length > MAX_NAMED ? ` and ${mocks.length - MAX_NAMED} more` : '';
    const bypassed = shared.has('service') ? '; the page bypasses its service worker' : '';
    const beyond =
      shared.size > 0 ? `; not for a ${[...shared].sort().join(' or ')} worker's own requests` : '';
    return `mock ${mocks.slice(0, MAX_NAMED).map(describeMock).join(', ')}${more}${beyond}${bypassed}`;
  }

  extend(session: SessionId): void {
    const bypass = this.tab.traffic.mocks.length > 0;
    // A service worker could store a mocked answer, where it would outlast the mock and reach other tabs.
    this.tab.cdp.post('Network.setBypassServiceWorker', { bypass }, session);
    if (bypass) this.#emptyMemoryCache(session);
  }

  renew(): void {
    void this.tab.workers.survey();
  }

  end(): void {
    this.#stopListening();
    this.tab.overrides.delete(KEY);
  }

  /** Turning the cache off empties it. The HTTP cache can stay on, since a request meets the mocks first. */
  #emptyMemoryCache(session: SessionId): void {
    for (const cacheDisabled of [true, false])
      this.tab.cdp.post('Network.setCacheDisabled', { cacheDisabled }, session);
  }
}

function intercept(tab: Tab, paused: PausedRequest, session: SessionId): boolean {
  const { requestId, networkId, request } = paused;
  const fail = () =>
    tab.cdp.post('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }, session);
  const { mocks, hasMockedCode } = tab.traffic;
  // A real page may ask such a site for a picture, but this request could be the model's own.
  if (hasMockedCode && request.url.startsWith('http') && mocks[0]?.reach.forbids(request.url)) {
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
    if (CODE.includes(paused.resourceType) && !hasMockedCode) {
      tab.traffic.hasMockedCode = true;
      // Commands keep their order, so every request is paused before this code runs.
      void claimRequests(tab);
    }
    const response = asked ? preflightFulfilment(paused) : fulfilment(mock.answer, paused);
    // A request that stays paused would hang the page.
    tab.cdp.send('Fetch.fulfillRequest', { requestId, ...response }, session).catch(fail);
  } else fail();
  return true;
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
export interface Reach {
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
