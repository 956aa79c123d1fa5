import type { Call } from '../calls/call.js';
import { quote, shorten } from '../page/text.js';
import type { Ownership } from './ownership.js';

const MAX_ADDRESS = 300;

export function tabLine(tabId: number, title: string, url: string): string {
  return `# tab ${tabId} ${quote(shorten(title, 120))} ${shorten(url, MAX_ADDRESS)}`;
}

/** One line for each tab. A tab that the agent may not see is listed without its title and address. */
export async function listTabs(
  call: Call,
  ownership: Ownership,
  { agentOnly = false } = {},
): Promise<string> {
  const current = ownership.currentOf(call.client);
  const lines = (await chrome.tabs.query({})).flatMap(
    ({ id, url, pendingUrl, title = '', active, discarded }) => {
      const opener = id === undefined ? undefined : ownership.openerOf(id);
      if (id === undefined || (agentOnly && !opener)) return [];
      const address = url || pendingUrl || 'about:blank';
      const whose = !opener
        ? "the person's"
        : opener.id === call.client.id
          ? 'yours'
          : `of client ${quote(opener.name)}`;
      const marks = [whose, id === current && 'current', active && 'in front', discarded && 'asleep'].filter(
        Boolean,
      );
      return `${call.gate.allows(address) ? tabLine(id, title, address) : `# tab ${id} off limits`} (${marks.join(', ')})`;
    },
  );
  return lines.join('\n');
}
