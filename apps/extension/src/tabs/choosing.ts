import { ToolError } from '@nexus/protocol';
import { refsIn } from '../acting/target-syntax.js';
import type { Call } from '../calls/call.js';
import { listTabs } from './listing.js';
import type { RefBook } from './ref-book.js';
import type { Tabs } from './tabs.js';

export interface TabWish {
  tabId?: number;
  /** The call's targets. A ref among them implies its tab. */
  targets?: (string | undefined)[];
  /** `tabId` is not the client's own choice, as when it comes from a cursor, so the tab does not become current. */
  borrowed?: boolean;
}

/**
 * What a tool does with its tab, which decides the tab for a client that names none and has none:
 * `read` borrows the person's active tab, `navigate` opens one, and `act` and `history` fail.
 */
export type Use = 'read' | 'act' | 'navigate' | 'history';

/** The tab that a call means. */
export async function chooseTab(
  tabs: Tabs,
  refs: RefBook,
  call: Call,
  use: Use,
  { tabId, targets = [], borrowed }: TabWish,
): Promise<{ tabId: number; borrowed?: boolean }> {
  const { ownership } = tabs;
  const implied = refsIn(targets).flatMap((ref) => refs.homeOf(ref)?.tabId ?? [])[0];
  if (tabId !== undefined && implied !== undefined && implied !== tabId) {
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `That ref belongs to tab ${implied}, not to tab ${tabId}. Leave tabId out.`,
    );
  }
  const named = tabId ?? implied ?? (call.inheritedTab === call.namedTab ? call.namedTab : undefined);
  if (named !== undefined) return { tabId: named, borrowed };

  const current = ownership.currentOf(call.client);
  const last = call.inheritedTab ?? current;
  if (use === 'navigate') {
    if (last !== undefined && ownership.openerOf(last)) return { tabId: last };
    const opened = await tabs.opener.open(call.client);
    ownership.makeCurrent(call.client, opened);
    return { tabId: opened };
  }
  if (use === 'history' && last !== undefined && !ownership.openerOf(last)) {
    await tabs.find(call, last);
    throw new ToolError(
      'TAB_REQUIRED',
      `Tab ${last} is the person's. To take it off its page, pass its tabId.`,
    );
  }
  if (last !== undefined && (last === current || use === 'read' || ownership.openerOf(last))) {
    return { tabId: last, borrowed: last !== current && !ownership.openerOf(last) };
  }
  const [stale] = refsIn(targets);
  if (stale !== undefined)
    throw new ToolError('STALE_REF', `e${stale} is in no open tab. Navigate or read a page for fresh refs.`);
  const active = use === 'read' ? await frontTab() : undefined;
  if (active?.id !== undefined) return { tabId: active.id, borrowed: true };
  const own = await listTabs(call, ownership, { agentOnly: true });
  throw new ToolError(
    'TAB_REQUIRED',
    `You have no tab yet. Open one with browser_navigate, or pass a tabId.${own && `\n${own}`}`,
  );
}

/** The tab that the person is looking at. The window with our questions does not count. */
async function frontTab(): Promise<chrome.tabs.Tab | undefined> {
  const window = await chrome.windows.getLastFocused({ windowTypes: ['normal'] }).catch(() => undefined);
  return window && (await chrome.tabs.query({ active: true, windowId: window.id }))[0];
}
