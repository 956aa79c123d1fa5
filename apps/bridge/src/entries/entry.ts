import type { ClientName } from './clients.js';
import type { Program } from './program.js';

/** Pinned, because it is handed the token. */
const MCP_REMOTE = 'mcp-remote@0.15.1';

/** @param token Only one that is not in the `.token` file, which the command reads by itself. */
export function stdioEntry(
  client: ClientName,
  { node, cli }: Program,
  flags: string[],
  token?: string,
): object {
  return {
    ...(client !== 'claude-desktop' && { type: 'stdio' }),
    command: node,
    args: [cli, 'stdio', ...flags],
    ...(token !== undefined && { env: { NEXUS_MCP_TOKEN: token } }),
  };
}

export function httpEntry(client: ClientName, url: string, token: string): object {
  if (client === 'claude-desktop') {
    // Its file starts programs only. The header has no space, at which Windows would split the argument.
    // biome-ignore lint/suspicious/noTemplateCurlyInString: mcp-remote fills the variable in.
    const header = 'X-Mcp-Token:${NEXUS_MCP_TOKEN}';
    return {
      command: 'npx',
      args: ['-y', MCP_REMOTE, url, '--header', header],
      env: { NEXUS_MCP_TOKEN: token },
    };
  }
  const headers = { Authorization: `Bearer ${token}` };
  return client === 'claude-code' ? { type: 'http', url, headers } : { url, headers };
}
