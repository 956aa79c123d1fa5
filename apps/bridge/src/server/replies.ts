import type { ServerResponse } from 'node:http';
import type { Refusal } from '@nexus/auth';

/** An HTTP answer with a JSON body. */
export interface Reply {
  status: number;
  body: object;
  headers?: Record<string, string>;
}

export function send(response: ServerResponse, { status, body, headers }: Reply): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', ...headers });
  response.end(`${JSON.stringify(body)}\n`);
}

export function failure(status: number, error: string, message: string): Reply {
  return { status, body: { error, message } };
}

/** The caller is not authenticated, so these messages must not reveal a path on the user's computer. */
const REMEDIES: Record<Refusal['check'], string> = {
  host: 'The Host header is not a loopback name. Use 127.0.0.1, or list the name in MCP_ALLOWED_HOST.',
  preflight: 'This Origin is not listed in MCP_ALLOWED_ORIGIN.',
  token:
    "The token is missing or wrong. Send it as 'Authorization: Bearer TOKEN', 'X-Mcp-Token: TOKEN' or " +
    "'?token=TOKEN'. It is in the bridge's banner, and comes from NEXUS_MCP_TOKEN or else the .token file " +
    "in NEXUS_HOME (~/.nexus-bridge). The bridge's token command prints it.",
  origin:
    'A web page may call the bridge only if its Origin is listed in MCP_ALLOWED_ORIGIN, ' +
    "and may never open the extension's socket.",
};

export function refusalReply({ status, check }: Refusal): Reply {
  if (status === 403) return failure(status, 'forbidden', REMEDIES[check]);
  const headers = { 'WWW-Authenticate': 'Bearer realm="nexus-bridge"' };
  return { ...failure(status, 'unauthorized', REMEDIES[check]), headers };
}
