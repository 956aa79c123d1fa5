import * as z from 'zod';
import type { Machine } from '../launch/find-browser.js';
import { SETTINGS, type Setting } from '../settings/definitions.js';
import { CLIENTS, type ClientName } from './clients.js';
import type { Program } from './program.js';

export type Entry = Record<string, unknown>;

/** How a client reaches the bridge. */
export type Connection =
  | { url: string; token: string }
  | {
      program: Program;
      flags: string[];
      /** Set only if it differs from the one in the `.token` file, which the command reads by itself. */
      token: string | undefined;
    };

interface Context {
  /** The entry that the new one replaces. */
  earlier: unknown;
  /** How long the bridge lets a call take. */
  toolTimeoutMs: number;
  machine: Machine;
}

/** The first call may have to start a bridge and then its browser, before the call's own time begins. */
const START_MS = 60_000;
const GEMINI_TIMEOUT_MS = 600_000;

/** Without these, a launched browser finds no display and runs headless, where nobody is asked for approval. */
const DESKTOP_VARIABLES = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_RUNTIME_DIR',
  'DBUS_SESSION_BUS_ADDRESS',
];

/** The keys that say how to connect, in any client's form. */
const CONNECTION_KEYS =
  /^(type|command|args|cwd|env|env_vars|url|httpUrl|(env_)?(http_)?headers|bearer_token_env_var|required)$/;

const Earlier = z
  .looseObject({
    env: z.record(z.string(), z.unknown()).optional().catch(undefined),
    env_vars: z.array(z.unknown()).optional().catch(undefined),
  })
  .catch({});
type Earlier = z.infer<typeof Earlier>;

/** The entry in the client's form. What the user added to the earlier one, such as tools turned off, stays. */
export function entryFor(client: ClientName, connection: Connection, context: Context): Entry {
  refuseVariables(client, connection);
  const earlier = Earlier.parse(context.earlier);
  return {
    ...('url' in connection
      ? httpPart(client, connection)
      : stdioPart(client, connection, earlier, context.machine)),
    ...Object.fromEntries(Object.entries(earlier).filter(([key]) => !CONNECTION_KEYS.test(key))),
    ...timeLimits(client, context.toolTimeoutMs + START_MS, earlier),
  };
}

function httpPart(client: ClientName, { url, token }: { url: string; token: string }): Entry {
  const headers = { Authorization: `Bearer ${token}` };
  if (client === 'codex') return { url, http_headers: headers };
  return client === 'cursor' ? { url, headers } : { type: 'http', url, headers };
}

function stdioPart(
  client: ClientName,
  { program, flags, token }: Extract<Connection, { program: Program }>,
  earlier: Earlier,
  machine: Machine,
): Entry {
  const needsDesktop = machine.platform === 'linux' && flags.includes('--launch');
  const settings = Object.values<Setting<unknown>>(SETTINGS).map(({ variable }) => variable);
  const env = {
    ...Object.fromEntries(Object.entries(earlier.env ?? {}).filter(([name]) => !settings.includes(name))),
    // Gemini CLI withholds every variable with AUTH in its name, unless the entry asks for it.
    ...(client === 'gemini' && needsDesktop && machine.env.XAUTHORITY && { XAUTHORITY: '$XAUTHORITY' }),
    ...(token !== undefined && { NEXUS_MCP_TOKEN: token }),
  };
  // Codex passes on only a few variables, and those that the entry lists.
  const passed = [
    ...(earlier.env_vars ?? []),
    ...(client === 'codex' && needsDesktop ? DESKTOP_VARIABLES : []),
  ];
  return {
    ...(['claude-code', 'cursor', 'vscode'].includes(client) && { type: 'stdio' }),
    command: program.node,
    args: [program.cli, 'stdio', ...flags],
    ...(Object.keys(env).length > 0 && { env }),
    ...(passed.length > 0 && { env_vars: [...new Set(passed)] }),
    // Codex waits one second for any other server, and then asks the model without its tools.
    ...(client === 'codex' && { required: earlier.required ?? true }),
  };
}

/** The bridge's limit has to end a call before the client's does, since only the bridge can say what happened. */
function timeLimits(client: ClientName, callMs: number, earlier: Earlier): Entry {
  const atLeast = (key: string, least: number) => ({ [key]: Math.max(Number(earlier[key]) || 0, least) });
  if (client === 'codex')
    return {
      ...atLeast('startup_timeout_sec', START_MS / 1000),
      ...atLeast('tool_timeout_sec', Math.ceil(callMs / 1000)),
    };
  return client === 'gemini' && callMs > GEMINI_TIMEOUT_MS ? atLeast('timeout', callMs) : {};
}

function refuseVariables(client: ClientName, connection: Connection): void {
  const { title, variable } = CLIENTS[client];
  const refuse = (what: string, remedy: string) => {
    throw new Error(`${title} would take ${what} for a variable, and replace it. ${remedy}`);
  };
  if (connection.token && variable?.test(connection.token))
    refuse('a part of the token', 'Choose a token with no "$".');
  if ('url' in connection) return;
  for (const word of [connection.program.node, connection.program.cli, ...connection.flags]) {
    const found = variable?.exec(word)?.[0];
    if (found) refuse(`the "${found}" in ${word}`, 'Use a path or value with no "$", or use --http.');
  }
}
