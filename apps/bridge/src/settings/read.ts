import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Approvals } from '@nexus/protocol';
import {
  DEFAULT_PORT,
  DEFAULT_TOOL_TIMEOUT_MS,
  SETTINGS,
  type Setting,
  type SettingKey,
} from './definitions.js';
import { onOff } from './values.js';

/** The flags as commander parsed them. One whose value is optional is `true` without it. */
export type Flags = Partial<Record<SettingKey, string | true>> & {
  launch?: true;
  headless?: true;
  browserArg?: string[];
};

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
  fileRoots: string[];
  allowedOrigins: string[];
  allowedHosts: string[];
  strictSession: boolean;
  approvals: Approvals;
  /** Present with `--launch`. */
  launch: LaunchSettings | undefined;
}

export function readAccessSettings({ flags, env }: Sources): AccessSettings {
  return {
    home: read(SETTINGS.home, flags.home, env)?.value ?? join(homedir(), '.nexus-bridge'),
    port: read(SETTINGS.port, flags.port, env)?.value,
    token: read(SETTINGS.token, flags.token, env),
  };
}

/** Throws for the first bad value, naming the setting, the value and what it accepts. */
export function readSettings({ flags, env }: Sources, hasDisplay: boolean): Settings {
  refuseUnenforcedLimits(env);
  const access = readAccessSettings({ flags, env });
  const launch = readLaunchSettings({ flags, env }, hasDisplay);
  return {
    ...access,
    port: access.port ?? DEFAULT_PORT,
    toolTimeoutMs: read(SETTINGS.toolTimeoutMs, flags.toolTimeoutMs, env)?.value ?? DEFAULT_TOOL_TIMEOUT_MS,
    schemaDir: read(SETTINGS.schemaDir, flags.schemaDir, env)?.value,
    fileRoots: read(SETTINGS.fileRoots, flags.fileRoots, env)?.value ?? [],
    allowedOrigins: read(SETTINGS.allowedOrigin, flags.allowedOrigin, env)?.value ?? [],
    allowedHosts: read(SETTINGS.allowedHost, flags.allowedHost, env)?.value ?? [],
    strictSession: read(SETTINGS.strictSession, flags.strictSession, env)?.value ?? false,
    approvals: read(SETTINGS.approvals, flags.approvals, env)?.value ?? defaultApprovals(launch),
    launch,
  };
}

/** An operator who sets a limit relies on it, so the bridge must not run as if it were not there. */
function refuseUnenforcedLimits(env: NodeJS.ProcessEnv): void {
  const limit = ['NEXUS_ALLOW_SITES', 'NEXUS_BLOCK_SITES', 'NEXUS_READ_ONLY'].find(
    (name) => env[name]?.trim() && onOff.parse(env[name].trim()) !== false,
  );
  if (limit) throw new Error(`${limit} is set, but this version cannot enforce it. Unset it to start.`);
}

function readLaunchSettings({ flags, env }: Sources, hasDisplay: boolean): LaunchSettings | undefined {
  if (flags.launch) {
    return {
      browser: read(SETTINGS.browser, flags.browser, env)?.value,
      headless: flags.headless ?? !hasDisplay,
      browserArgs: flags.browserArg?.filter(Boolean) ?? [],
    };
  }
  // Ignoring these would send calls to the person's own profile while they expect a separate browser.
  if (flags.headless || flags.browser || flags.browserArg) {
    throw new Error('--headless, --browser and --browser-arg describe a launched browser. Add --launch.');
  }
  return undefined;
}

function defaultApprovals(launch: LaunchSettings | undefined): Approvals {
  if (!launch) return 'ask';
  return launch.headless ? 'auto' : 'risky';
}

function read<T>(
  setting: Setting<T>,
  flagValue: string | true | undefined,
  env: NodeJS.ProcessEnv,
): { value: T; source: string } | undefined {
  const flag = setting.flag.replace(/ .*/, '');
  const { variable = flag } = setting;
  const fromFlag = String(flagValue ?? '').trim();
  const text = fromFlag || env[variable]?.trim();
  if (!text) return undefined;

  const source = fromFlag ? flag : variable;
  const value = setting.kind.parse(text);
  if (value !== undefined) return { value, source };
  const name = source === variable ? source : `${flag} (${variable})`;
  const shown = setting.secret ? 'the given value' : JSON.stringify(text);
  throw new Error(`${name} cannot be ${shown}. It accepts ${setting.kind.accepts}.`);
}
