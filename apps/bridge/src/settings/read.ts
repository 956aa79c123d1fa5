import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Approvals } from '@nexus/protocol';
import {
  DEFAULT_PORT,
  DEFAULT_TOOL_TIMEOUT_MS,
  flagName,
  MAX_TIMER_MS,
  SETTINGS,
  type Setting,
  type SettingKey,
} from './definitions.js';
import type { Limits } from './limits.js';
import { wholeNumber } from './values.js';

const MAX_QUOTE_CHARS = 200;
const DEFAULT_IDLE_EXIT_MS = 600_000;
const IDLE_EXIT = wholeNumber(1000, MAX_TIMER_MS);

/** The flags as commander parsed them. One whose value is optional is `true` without it. */
export type Flags = Partial<Record<SettingKey, string | true>> & {
  launch?: true;
  headless?: true;
  browserArg?: string[];
};

export interface BackgroundFlags extends Flags {
  /** An internal flag, which `stdio` passes to `start`. */
  background?: true;
  idleExitMs?: string;
  /** False with `stdio --no-start`. */
  start?: boolean;
}

export interface Sources {
  flags: Flags;
  env: NodeJS.ProcessEnv;
}

/** What every command needs in order to reach a bridge. */
export interface AccessSettings {
  home: string;
  port: number | undefined;
  /** A token that was given, and the flag or variable that gave it. */
  token: { value: string; source: string } | undefined;
  /** The browser profile to which a client is pinned. */
  profile?: string | undefined;
}

export interface LaunchSettings {
  browser: string | undefined;
  headless: boolean;
  browserArgs: string[];
}

export interface Settings extends AccessSettings {
  port: number;
  toolTimeoutMs: number;
  schemaDir: string | undefined;
  toolGroups: string[] | undefined;
  fileRoots: string[];
  allowedOrigins: string[];
  allowedHosts: string[];
  strictSession: boolean;
  limits: Limits;
  approvals: Approvals;
  /**
   * Set when the bridge serves the user's own profile and `--approvals` was not given. The user's own choice
   * then applies.
   */
  approvalsByDefault: true | undefined;
  /** Present with `--launch`. */
  launch: LaunchSettings | undefined;
}

export function readAccessSettings({ flags, env }: Sources): AccessSettings {
  return {
    home: read(SETTINGS.home, flags.home, env)?.value ?? join(homedir(), '.nexus-bridge'),
    port: read(SETTINGS.port, flags.port, env)?.value,
    token: read(SETTINGS.token, flags.token, env),
    profile: read(SETTINGS.profile, flags.profile, env)?.value,
  };
}

/** Throws for the first bad value, naming the setting, the value and what it accepts. */
export function readSettings({ flags, env }: Sources, hasDisplay: boolean): Settings {
  const access = readAccessSettings({ flags, env });
  const launch = readLaunchSettings({ flags, env }, hasDisplay);
  const approvals = read(SETTINGS.approvals, flags.approvals, env)?.value;
  return {
    ...access,
    port: access.port ?? DEFAULT_PORT,
    toolTimeoutMs: read(SETTINGS.toolTimeoutMs, flags.toolTimeoutMs, env)?.value ?? DEFAULT_TOOL_TIMEOUT_MS,
    schemaDir: read(SETTINGS.schemaDir, flags.schemaDir, env)?.value,
    toolGroups: read(SETTINGS.tools, flags.tools, env)?.value,
    fileRoots: read(SETTINGS.fileRoots, flags.fileRoots, env)?.value ?? [],
    allowedOrigins: read(SETTINGS.allowedOrigin, flags.allowedOrigin, env)?.value ?? [],
    allowedHosts: read(SETTINGS.allowedHost, flags.allowedHost, env)?.value ?? [],
    strictSession: read(SETTINGS.strictSession, flags.strictSession, env)?.value ?? false,
    limits: {
      allowSites: read(SETTINGS.allowSites, flags.allowSites, env)?.value ?? [],
      blockSites: read(SETTINGS.blockSites, flags.blockSites, env)?.value ?? [],
      readOnly: read(SETTINGS.readOnly, flags.readOnly, env)?.value ?? false,
    },
    approvals: approvals ?? defaultApprovals(launch),
    approvalsByDefault: approvals || launch ? undefined : true,
    launch,
  };
}

function readLaunchSettings({ flags, env }: Sources, hasDisplay: boolean): LaunchSettings | undefined {
  if (flags.launch) {
    if (flags.profile) throw new Error('--profile names a profile of your own browser. Leave out --launch.');
    return {
      browser: read(SETTINGS.browser, flags.browser, env)?.value,
      headless: flags.headless ?? !hasDisplay,
      browserArgs: flags.browserArg?.filter(Boolean) ?? [],
    };
  }
  // Ignoring these would send calls to the user's own profile while they expect a separate browser.
  if (flags.headless || flags.browser || flags.browserArg) {
    throw new Error('--headless, --browser and --browser-arg describe a launched browser. Add --launch.');
  }
  return undefined;
}

function defaultApprovals(launch: LaunchSettings | undefined): Approvals {
  if (!launch) return 'ask';
  return launch.headless ? 'auto' : 'risky';
}

/** One setting's value, and the flag or variable that gave it. */
export function read<T>(
  setting: Setting<T>,
  flagValue: string | true | undefined,
  env: NodeJS.ProcessEnv,
): { value: T; source: string } | undefined {
  const flag = flagName(setting);
  const { variable = flag } = setting;
  const fromFlag = String(flagValue ?? '').trim();
  const text = fromFlag || env[variable]?.trim();
  if (!text) return undefined;

  const source = fromFlag ? flag : variable;
  const value = setting.kind.parse(text);
  if (value !== undefined) return { value, source };
  const name = source === variable ? source : `${flag} (${variable})`;
  const shown = setting.secret ? 'the given value' : quote(text);
  const part = setting.kind.badPart?.(text) ?? text;
  const cause = part === text ? '' : `, because of ${quote(part)}`;
  throw new Error(`${name} cannot be ${shown}${cause}. It accepts ${setting.kind.accepts}.`);
}

function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTE_CHARS ? `${text.slice(0, MAX_QUOTE_CHARS)}…` : text);
}

/** How long a background bridge stays without a client. */
export function readIdleExitMs({ idleExitMs }: BackgroundFlags): number {
  const value = IDLE_EXIT.parse(idleExitMs?.trim() || String(DEFAULT_IDLE_EXIT_MS));
  if (value !== undefined) return value;
  throw new Error(`--idle-exit-ms cannot be ${JSON.stringify(idleExitMs)}. It accepts ${IDLE_EXIT.accepts}.`);
}
