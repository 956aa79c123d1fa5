import { ToolError } from '@nexus/protocol';
import { refsIn } from '../../shared/target-syntax.js';
import { quote } from '../../shared/text.js';
import type { RefRegistry } from '../browser/ref-registry.js';
import { addressOfTab } from '../page/access.js';
import type { Call } from '../page/call.js';
import { pageHeading } from '../page/report.js';
import type { TabOpener } from './groups.js';
import type { Ownership } from './ownership.js';

export interface TabRequest {
  use: Use;
  /** Overrides the call's own `tabId`. */
  tabId?: number;
  /** The client did not choose `tabId` (it may come from a cursor), so the tab does not become its current one. */
  borrowed?: boolean;
  /** The call does not depend on the page, so it runs even if the tab has navigated since the last call. */
  anyPage?: boolean;
  /** The call goes on with a mouse button that an earlier call has left down. */
  keepsButton?: boolean;
}

/**
 * What a tool does with its tab. This matters when the client has no tab and names none:
 * `read` uses the person's active tab, `navigate` opens a new one, and `act` and `history` fail.
 */
export type Use = 'read' | 'act' | 'navigate' | 'history';

export async function chooseTab(
  tabs: { ownership: Ownership; opener: TabOpener; find(call: Call, tabId: number): Promise<unknown> },
  refs: RefRegistry,
  call: Call,
  { use, tabId = call.tabId, borrowed }: TabRequest,
): Promise<{ tabId: number; borrowed?: boolean }> {
  const { ownership } = tabs;
  const { targets } = call;
  const foreign = refsIn(targets).find((ref) => ref < call.minRef);
  if (foreign !== undefined)
    throw new ToolError(
      'STALE_REF',
      `e${foreign} is from another profile, or from long ago. Read the page for fresh refs.`,
    );
  // A ref implies its tab.
  const implied = refsIn(targets).flatMap((ref) => refs.locationOf(ref)?.tabId ?? [])[0];
  if (tabId !== undefined && implied !== undefined && implied !== tabId) {
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `That ref belongs to tab ${implied}, not to tab ${tabId}. Leave tabId out.`,
    );
  }
  const named =
    tabId ?? implied ?? (call.step?.inheritedTab === call.step?.namedTab ? call.step?.namedTab : undefined);
  const current = ownership.currentOf(call.client);
  const isClients = (id: number) => ownership.isInUseBy(call.client, id);
  if (named !== undefined) {
    const onlyReads = use === 'read' && !isClients(ownership.presentId(named));
    if (onlyReads && !borrowed && current !== undefined && !call.step?.isFollowed)
      call.notes.push(`this tab was only read: calls that name no tab still go to tab ${current}`);
    return { tabId: named, borrowed: borrowed || onlyReads };
  }

  const last = call.step?.inheritedTab ?? current;
  if (use === 'navigate') {
    const own = last !== undefined && isClients(last) ? last : current;
    const opener = own === undefined ? undefined : ownership.openerOf(own);
    // The person's tab, or another client's current tab, is navigated only if the call names it.
    if (own !== undefined && opener && (opener.id === call.client.id || ownership.currentOf(opener) !== own))
      return { tabId: own };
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
  if (last !== undefined) {
    if (isClients(last) || use === 'read') return { tabId: last, borrowed: !isClients(last) };
    throw new ToolError('TAB_REQUIRED', `Tab ${last} was only read. To act there, pass its tabId or a ref.`);
  }
  const [stale] = refsIn(targets);
  if (stale !== undefined)
    throw new ToolError('STALE_REF', `e${stale} is in no open tab. Navigate or read a page for fresh refs.`);
  const hadTab = ownership.hasHadTab(call.client);
  const active = use === 'read' && !hadTab ? await frontTab() : undefined;
  if (active?.id !== undefined) {
    call.notes.push('you have no tab, so this is the one that the person has in front');
    return { tabId: active.id, borrowed: true };
  }
  const own = await listTabs(call, ownership, { agentOnly: true });
  throw new ToolError(
    'TAB_REQUIRED',
    `${hadTab ? 'Your tab has closed' : 'You have no tab yet'}. Open one with browser_navigate, or pass a tabId.${own && `\n${own}`}`,
  );
}

/** The tab that the person is looking at. The question window does not count. */
async function frontTab(): Promise<chrome.tabs.Tab | undefined> {
  const window = await chrome.windows.getLastFocused({ windowTypes: ['normal'] }).catch(() => undefined);
  return window && (await chrome.tabs.query({ active: true, windowId: window.id }))[0];
}

/** One line for each tab. A tab that is not yet allowed shows only its site, and an off-limits tab only its id. */
export async function listTabs(
  call: Call,
  ownership: Ownership,
  { agentOnly = false } = {},
): Promise<string> {
  const current = ownership.currentOf(call.client);
  const lines = (await chrome.tabs.query({})).flatMap((tab) => {
    const { id, active, discarded } = tab;
    const opener = id === undefined ? undefined : ownership.openerOf(id);
    if (id === undefined || (agentOnly && !opener)) return [];
    const whose = !opener
      ? "the person's"
      : opener.id === call.client.id
        ? 'yours'
        : `of client ${quote(opener.name)}`;
    const marks = [whose, id === current && 'current', active && 'in front', discarded && 'asleep'].filter(
      Boolean,
    );
    return `${heading(call, id, tab)} (${marks.join(', ')})`;
  });
  return lines.join('\n');
}

function heading({ gate }: Call, id: number, tab: chrome.tabs.Tab): string {
  const address = addressOfTab(tab);
  if (gate.forbids(address)) return `# tab ${id} off limits`;
  if (!gate.allows(address)) return `# tab ${id} on ${gate.displayAddress(address)}, not yet allowed`;
  // Any site can write a title into a blank page that it opened.
  if (address.startsWith('about:')) return `# tab ${id} "about:blank" about:blank`;
  const { title, url } = pageHeading(tab.title ?? '', tab.url || address);
  return `# tab ${id} ${quote(title)} ${url}`;
}
