import { parseUrl } from '../policy/addresses.js';
import { siteAt } from '../policy/decision.js';
import type { Page } from '../tabs/page.js';
import { placeAt } from '../tabs/places.js';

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
