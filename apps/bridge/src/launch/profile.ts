import { existsSync } from 'node:fs';
import { mkdir, readFile, readlink, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../errors.js';
import { rename } from '../files/rename.js';
import { replaceFile } from '../files/replace.js';

type Json = Record<string, unknown>;

export function profileInUse(profile: string): Error {
  return new Error(
    `Another browser is using the profile ${profile}. Close that browser or stop the bridge that launched it, or give this bridge its own NEXUS_HOME.`,
  );
}

/** Makes the profile folder ready for a start, keeping whatever else the user has set in it. */
export async function prepareProfile(profile: string, downloads: string): Promise<void> {
  // Started on a profile in use, Chrome would open a window in the other browser and exit.
  if (await isLocked(profile)) throw profileInUse(profile);
  await mkdir(join(profile, 'Default'), { recursive: true, mode: 0o700 });
  await mkdir(downloads, { recursive: true, mode: 0o700 });

  const file = join(profile, 'Default', 'Preferences');
  const preferences = merge(await readPreferences(file), {
    download: { default_directory: downloads, prompt_for_download: false },
    savefile: { default_directory: downloads },
    // Each of these would put a bubble over the page that no tool can see or dismiss.
    credentials_enable_service: false,
    autofill: { profile_enabled: false, credit_card_enabled: false },
    translate: { enabled: false },
    profile: {
      exit_type: 'Normal',
      password_manager_leak_detection: false,
      default_content_setting_values: { automatic_downloads: 1 },
    },
  });
  replaceFile(file, JSON.stringify(preferences));
}

/** Whether a process with that id exists. Signal 0 checks that without affecting the process. */
export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether a browser on this computer has the profile open. */
export async function isLocked(profile: string): Promise<boolean> {
  if (process.platform === 'win32') {
    // A running browser holds this file open, so that it cannot be removed.
    return rm(join(profile, 'lockfile'), { force: true }).then(
      () => false,
      () => true,
    );
  }
  const owner = await readlink(join(profile, 'SingletonLock')).catch(() => '');
  const [, host, pid] = /^(.*)-(\d+)$/.exec(owner) ?? [];
  if (host !== hostname() || !isRunning(Number(pid))) return false;
  // After a power cut the id may belong to any process by now, but the browser's socket is gone.
  const socket = await readlink(join(profile, 'SingletonSocket')).catch(() => undefined);
  return socket === undefined || existsSync(socket);
}

async function readPreferences(file: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(file, 'utf8'));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return {};
    if (!(error instanceof SyntaxError)) throw error;
    // Chrome does the same with a file that it cannot read.
    rename(file, `${file}.bad`);
    return {};
  }
}

function merge(base: unknown, changes: Json): Json {
  const merged = isObject(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(changes)) {
    merged[key] = isObject(value) ? merge(merged[key], value) : value;
  }
  return merged;
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
