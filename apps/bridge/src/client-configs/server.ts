import * as z from 'zod';
import { tokenFile, tryReadToken } from '../home.js';
import { runningBridges } from '../run-file.js';
import { DEFAULT_PORT } from '../settings/definitions.js';
import type { AccessSettings } from '../settings/read.js';
import { CLI_FILE, START_SCRIPT } from '../shipped.js';

const Text = z.string().optional().catch(undefined);
const Texts = z.record(z.string(), z.string().catch('')).catch({});

/** A server's entry in any client's form. A part that has the wrong type counts as absent. */
export const Server = z
  .object({
    command: Text,
    args: z.array(z.string().catch('')).catch([]),
    env: Texts,
    url: Text,
    headers: Texts,
    httpUrl: Text,
    http_headers: Texts,
    bearer_token_env_var: Text,
  })
  .catch({ args: [], env: {}, headers: {}, http_headers: {} })
  .transform(
    ({ command, args, env, url, headers, httpUrl, http_headers, bearer_token_env_var: variable }) => ({
      command,
      args,
      env,
      url: httpUrl ?? url,
      headers: { ...headers, ...http_headers, ...(variable && { Authorization: `Bearer \${${variable}}` }) },
    }),
  );
export type Server = z.infer<typeof Server>;

/** The ends of the paths at which this program runs: by name, in a clone, in a package, and as setup's copy. */
const OWN_PROGRAM =
  /(^|\/)(nexus-bridge(\.\w+)?|(apps\/bridge|@nexus\/bridge|app\/\d+\.\d+\.\d[^/]*)\/dist\/cli\.js)$/;

const OWN_FILES = [CLI_FILE, START_SCRIPT];

/** What tells this bridge's HTTP entries from those of other local servers. */
export interface KnownBridge {
  ports: number[];
  token: string | undefined;
}

export function knownBridge({ home, port, token }: AccessSettings): KnownBridge {
  return {
    ports: [DEFAULT_PORT, ...(port ? [port] : []), ...runningBridges(home).map((bridge) => bridge.port)],
    token: token?.value ?? tryReadToken(tokenFile(home)),
  };
}

/** Whether the entry is this product's, under whatever name, even if it no longer works. */
export function leadsToBridge(server: Server, { ports, token }: KnownBridge): boolean {
  const words = [server.command ?? '', ...server.args];
  const isOwn = (word: string) => OWN_FILES.includes(word) || OWN_PROGRAM.test(word.replaceAll('\\', '/'));
  if (words.includes('stdio') && words.some(isOwn)) return true;
  const port = localPort(server);
  if (port === undefined) return false;
  return ports.includes(port) || 'NEXUS_MCP_TOKEN' in server.env || tokenOf(server) === token;
}

export function containsText(server: Server, text: string): boolean {
  const { args, env, url = '', headers } = server;
  const values = [...args, ...Object.values(env), url, ...Object.values(headers)];
  return values.some((value) => value.includes(text) || value.includes(encodeURIComponent(text)));
}

/** The address of an entry that goes over HTTP, by itself or through a relay such as mcp-remote. */
export function httpUrlOf({ url, args }: Server): URL | undefined {
  const text = url ?? args.find((arg) => /^https?:/.test(arg) && !args.includes('stdio'));
  return text && URL.canParse(text) ? new URL(text) : undefined;
}

export function localPort(server: Server): number | undefined {
  const url = httpUrlOf(server);
  return url && ['127.0.0.1', 'localhost'].includes(url.hostname) ? Number(url.port || 80) : undefined;
}

/** The token that an HTTP entry sends. A variable that the entry does not set is left as `${NAME}`. */
export function tokenOf(server: Server): string {
  const headers = Object.entries(server.headers).map(([name, value]) => `${name}:${value}`);
  const [written] = [...headers, ...server.args].flatMap(
    (header) => /^(?:authorization|x-mcp-token):(.*)/i.exec(header)?.[1] ?? [],
  );
  const value = written
    ?.replace(/(?<=^| )\$(\w+)$/, (_, name) => `\${${name}}`)
    .replace(/\$\{(\w+)\}/g, (whole, name) => server.env[name] ?? whole);
  return value?.trim().replace(/^bearer +/i, '') ?? httpUrlOf(server)?.searchParams.get('token') ?? '';
}
