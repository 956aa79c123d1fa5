import { isUsableToken, parseHostName, parseOrigin } from '@nexus/auth';
import { parseProfileName } from '@nexus/protocol';
import { TOOL_GROUPS } from '@nexus/protocol/tools';
import { siteList } from './limits.js';
import {
  existingFolders,
  folder,
  listOf,
  oneOf,
  onOff,
  program,
  type ValueKind,
  wholeNumber,
} from './values.js';

export interface Setting<T> {
  /** The flag in commander's syntax. The setting's key is the flag's name in camel case. */
  flag: string;
  variable?: string;
  help: string;
  kind: ValueKind<T>;
  /** The value is left out of error messages. */
  secret?: true;
  /** A repeated flag adds to the list, where it would otherwise replace it. */
  repeatable?: true;
}

export const DEFAULT_PORT = 9224;
export const DEFAULT_TOOL_TIMEOUT_MS = 60_000;

/** `setTimeout` fires at once for anything longer. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Every setting that takes a value. Flags, `--help` and error messages are all made from this table. */
export const SETTINGS = {
  port: {
    flag: '--port <number>',
    variable: 'MCP_PORT',
    help: `port on 127.0.0.1; 0 picks a free one (default: ${DEFAULT_PORT})`,
    kind: wholeNumber(0, 65_535),
  },
  token: {
    flag: '--token <token>',
    variable: 'NEXUS_MCP_TOKEN',
    help: 'token to use in place of the one in the .token file',
    kind: {
      accepts: 'printable ASCII characters',
      parse: (text: string) => (isUsableToken(text) ? text : undefined),
    },
    secret: true,
  },
  home: {
    flag: '--home <folder>',
    variable: 'NEXUS_HOME',
    help: 'folder for the token, saved files and the launched profile (default: ~/.nexus-bridge)',
    kind: folder,
  },
  profile: {
    flag: '--profile <name>',
    variable: 'NEXUS_PROFILE',
    help: 'the only browser profile that this client may use, as named in its side panel',
    kind: {
      accepts: 'up to 40 letters, digits, spaces, dots, hyphens and underscores',
      parse: parseProfileName,
    },
  },
  fileRoots: {
    flag: '--file-roots <folders>',
    variable: 'NEXUS_FILE_ROOTS',
    help: 'folders besides files/ that uploads may read, separated like PATH',
    kind: existingFolders,
  },
  toolTimeoutMs: {
    flag: '--tool-timeout-ms <ms>',
    variable: 'MCP_TOOL_TIMEOUT_MS',
    help: `how long a call waits for the extension (default: ${DEFAULT_TOOL_TIMEOUT_MS})`,
    kind: wholeNumber(1, MAX_TIMER_MS),
  },
  schemaDir: {
    flag: '--schema-dir <folder>',
    variable: 'MCP_SCHEMA_DIR',
    help: 'folder of tool schemas (default: those in @nexus/protocol)',
    kind: folder,
  },
  tools: {
    flag: '--tools <groups>',
    help: `list only these groups of tools, comma-separated: ${TOOL_GROUPS.join(', ')} (default: all)`,
    kind: listOf(`the groups ${TOOL_GROUPS.join(', ')}`, (name) =>
      TOOL_GROUPS.find((group) => group === name.toLowerCase()),
    ),
    repeatable: true,
  },
  allowedOrigin: {
    flag: '--allowed-origin <origins>',
    variable: 'MCP_ALLOWED_ORIGIN',
    help: 'web origins that may call the bridge, comma-separated',
    kind: listOf('origins such as https://app.example:8443, with no path and no *', parseOrigin),
  },
  allowedHost: {
    flag: '--allowed-host <names>',
    variable: 'MCP_ALLOWED_HOST',
    help: 'Host names to accept besides loopback, comma-separated',
    kind: listOf('host names such as host.docker.internal', parseHostName),
  },
  strictSession: {
    flag: '--strict-session [0|1]',
    variable: 'MCP_STRICT_SESSION',
    help: 'require a session id on every request after initialize',
    kind: onOff,
  },
  browser: {
    flag: '--browser <program>',
    variable: 'NEXUS_BROWSER',
    help: 'browser for --launch (default: the first Chrome, Brave, Edge or Chromium found)',
    kind: program,
  },
  allowSites: {
    flag: '--allow-sites <sites>',
    variable: 'NEXUS_ALLOW_SITES',
    help: 'the only sites that the agent may use, with their subdomains, comma-separated',
    kind: siteList,
    repeatable: true,
  },
  blockSites: {
    flag: '--block-sites <sites>',
    variable: 'NEXUS_BLOCK_SITES',
    help: 'sites that the agent may never use, with their subdomains, comma-separated',
    kind: siteList,
    repeatable: true,
  },
  readOnly: {
    flag: '--read-only [0|1]',
    variable: 'NEXUS_READ_ONLY',
    help: 'let the agent read, navigate and scroll, but not click, type or run scripts',
    kind: onOff,
  },
  approvals: {
    flag: '--approvals <mode>',
    help: 'ask, risky or auto (default: ask; risky with --launch; auto when headless)',
    kind: oneOf('ask', 'risky', 'auto'),
  },
} as const satisfies Record<string, Setting<unknown>>;

export type SettingKey = keyof typeof SETTINGS;

/** The flag without its placeholder, such as `--port` for `--port <number>`. */
export function flagName({ flag }: Setting<unknown>): string {
  return flag.replace(/ .*/, '');
}
