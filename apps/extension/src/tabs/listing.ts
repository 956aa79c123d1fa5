import type { Call } from '../calls/call.js';
import { quote, shorten } from '../page/text.js';
import type { Ownership } from './ownership.js';
import { addressOfTab } from './places.js';

const MAX_ADDRESS = 300;

export function tabLine(tabId: number, title: string, url: string): string {
  return `# tab ${tabId} ${quote(shorten(title, 120))} ${shorten(url, MAX_ADDRESS)}`;
}

/** One line for each tab. One that is not yet allowed is listed by its site alone, and one that is off limits without. */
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
  if (!gate.allows(address)) return `# tab ${id} on ${gate.shown(address)}, not yet allowed`;
  // Any site can write a title into a blank page that it opened.
  if (address.startsWith('about:')) return tabLine(id, 'about:blank', 'about:blank');
  return tabLine(id, tab.title ?? '', tab.url || address);
}
