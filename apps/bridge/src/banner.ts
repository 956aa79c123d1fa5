import { auditFile } from './audit/files.js';
import type { Token } from './home.js';
import { ownCommand, shellWord } from './own-command.js';
import { PANEL_HINT } from './own-profile/install-steps.js';
import type { Addresses } from './server/addresses.js';
import { describeLimits } from './settings/limits.js';
import type { Settings } from './settings/read.js';
import { labelledRow } from './terminal-text.js';
import { VERSION } from './version.js';

export interface BannerInfo {
  addresses: Addresses;
  token: Token;
  /** Such as "12 in /path/to/schema". */
  tools: string;
  extensionDir: string;
  /** Whether the extension in that folder finds this bridge by itself. */
  paired: boolean;
  settings: Settings;
}

/** What a user needs in order to connect a client and the extension. */
export function banner({ addresses, token, tools, extensionDir, paired, settings }: BannerInfo): string {
  const rows = Object.entries({
    MCP: addresses.mcp,
    Health: addresses.health,
    brokerUrl: addresses.broker,
    Token: `${token.value} (from ${token.source})`,
    Tools: tools,
    Extension: extensionDir,
    Browser: describeBrowser(settings, paired),
    ...(!settings.launch && { Profiles: 'name each in its side panel, and pin a client with ?profile=NAME' }),
    Approvals: settings.approvals,
    Limits: describeLimits(settings.limits),
    Audit: auditFile(settings.home),
  });
  const header = shellWord(`Authorization: Bearer ${token.value}`);
  return [
    `Nexus Browser Pilot: nexus-bridge ${VERSION}`,
    '',
    ...rows.map(([label, value]) => labelledRow(label, value)),
    '',
    ...(settings.launch?.headless ? [] : [PANEL_HINT, '']),
    'Make a first call, from another terminal:',
    `  ${ownCommand('call browser_navigate url=example.com')}`,
    'Connect Claude Desktop, Codex, Cursor, Gemini CLI or VS Code:',
    `  ${ownCommand('setup --http')}`,
    'Add it to Claude Code:',
    `  claude mcp add --transport http browser ${addresses.mcp} --header ${header}`,
    '',
  ].join('\n');
}

function describeBrowser({ launch }: Settings, paired: boolean): string {
  if (paired)
    return `your own: load the Extension folder unpacked ("${ownCommand('setup extension')}" shows how)`;
  if (!launch) return 'your own: load the Extension folder unpacked, and paste brokerUrl into its settings';
  return `launched by this bridge, ${launch.headless ? 'headless' : 'with a window'}`;
}
