import { parseUrl } from '../../../shared/addresses.js';
import { quote, shorten } from '../../../shared/text.js';
import type { SessionId } from '../../browser/cdp.js';
import type { Override, PausedRequest } from '../../browser/overrides.js';
import type { Tab } from '../../browser/tab.js';
import { originOf } from '../../browser/traffic/bounded-log.js';
import { approvalTargetAt } from '../../page/access.js';
import type { Page } from '../../page/page.js';
import { siteAt } from '../../policy/decision.js';
import { type Answer, fulfilment, preflightFulfilment, preflightMethod } from './mock-responses.js';
import { urlPatterns } from './pattern.js';

export interface Mock {
  pattern: string;
  matches(method: string, url: string): boolean;
  /** If this is undefined, the mock blocks the request. */
  answer: Answer | undefined;
  scope: MockScope;
  hits: number;
}

const CODE_TYPES = ['Document', 'Script', 'Stylesheet'];
const MAX_NAMED = 3;

export function describeMock({ pattern, answer }: Mock): string {
  return `${quote(shorten(pattern, 80))} → ${answer?.status ?? 'blocked'}`;
}

/** A tab's mocks. The memory cache and service workers are bypassed, since what they answer never reaches a mock. */
export class Mocks implements Override {
  readonly needsNetwork = true;
  /** The latest first. */
  all: Mock[] = [];
  /** A mock has supplied a document, script or style sheet since the tab last had no mocks. */
  #hasMockedCode = false;

  constructor(private readonly tab: Tab) {
    // The tab may move to a process whose memory cache is filled, or share one with another tab.
    tab.cdp.on('Network.requestServedFromCache', ({ requestId }, session) => {
      const exchange = tab.traffic.network.get(requestId);
      if (!exchange) return;
      const { method, url, provenance } = exchange;
      const missed = ({ matches, scope }: Mock) =>
        matches(method, url) && ![url, ...provenance.others].some(scope.forbids);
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
    await this.#updateInterception();
    await workers.refreshShared();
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

  beforeCall(): void {
    void this.tab.workers.refreshShared();
  }

  /** Pauses as few requests as possible: Chrome sends us the whole body of each, and crashes on a huge one. */
  #updateInterception(): Promise<void> {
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

    // A real page may load an image from a forbidden site, but with mocked code the request could be the agent's own.
    if (this.#hasMockedCode && request.url.startsWith('http') && mocks[0]?.scope.forbids(request.url)) {
      fail();
      return true;
    }
    const asked = preflightMethod(paused);
    const mock = mocks.find(
      (each) => each.matches(asked ?? request.method, request.url) && isInScope(tab, each, paused),
    );
    if (!mock) return false;
    if (networkId) tab.traffic.network.noteMocked(networkId, request.url);
    if (!asked) mock.hits++;
    if (mock.answer) {
      if (CODE_TYPES.includes(paused.resourceType) && !this.#hasMockedCode) {
        this.#hasMockedCode = true;
        // CDP commands run in order, so all requests are being intercepted before the mocked code runs.
        void this.#updateInterception();
      }
      const response = asked ? preflightFulfilment(paused) : fulfilment(mock.answer, paused);
      // A request that stays paused would hang the page.
      tab.cdp.send('Fetch.fulfillRequest', { requestId, ...response }, session).catch(fail);
    } else fail();
    return true;
  }

  /** Disabling the cache empties the memory cache. The HTTP cache can stay on, since interception comes before it. */
  #emptyMemoryCache(session: SessionId): void {
    for (const cacheDisabled of [true, false])
      this.tab.cdp.post('Network.setCacheDisabled', { cacheDisabled }, session);
  }
}

function isInScope(
  tab: Tab,
  { scope, answer }: Mock,
  { request, frameId, resourceType }: PausedRequest,
): boolean {
  const { frames } = tab;
  const frame = frames.get(frameId);
  if (!frame) return false;
  // A document request replaces its frame's document, so only the frame's ancestors count as initiators.
  const initiators = frames.chainOf(frame).slice(resourceType === 'Document' ? 1 : 0);
  const addresses = initiators.map((each) => frames.addressOf(each));
  const location = answer?.headers.get('location');
  const targets = [request.url, ...(location ? [parseUrl(location, request.url)?.href ?? ''] : [])];
  if ([...addresses, ...targets].some(scope.forbids)) return false;
  // Blocking a page's request does not impersonate the site that it was for, so that site needs no approval.
  const needed = answer || initiators.length === 0 ? [...addresses, ...targets] : addresses;
  const beyond = needed.find((address) => !scope.covers(address));
  if (beyond !== undefined && initiators.length > 0)
    tab.addEvent(
      `a mock left a matching request alone, as it is not approved for ${originOf(beyond)}; set it again with that address in its pattern`,
    );
  return beyond === undefined;
}

/** The sites where a mock may apply. This is checked for each request, since the tab navigates and rules change. */
interface MockScope {
  covers(address: string): boolean;
  forbids(address: string): boolean;
}

/**
 * A mock impersonates a site and can run code there, so it applies only where its client may use the tool: on the
 * page's site, on sites named in its pattern or redirect, and on any site that needs no approval.
 * @param named Texts that may contain URLs. The person is asked to approve their sites.
 */
export async function approveScope(page: Page, named: string[]): Promise<MockScope> {
  const { gate } = page.call;
  const confirmed = new Set([siteAt(page.tab.frames.addressOf(page.top))]);
  for (const [start] of named.join(' ').matchAll(/https?:\/\/[^\s/|?#$]+/gi)) {
    const address = start.replaceAll('\\', '').replace(/\*+$/, '');
    if (address.includes('*') || !parseUrl(address)) continue;
    const place = { ...approvalTargetAt(address), tabId: page.tab.id };
    await gate.requestSite(place);
    await gate.confirmTool(place);
    confirmed.add(siteAt(address));
  }
  return {
    covers: (address) =>
      gate.allows(address) && (confirmed.has(siteAt(address)) || !gate.wouldAsk('tool', address)),
    forbids: (address) => gate.forbids(address),
  };
}
