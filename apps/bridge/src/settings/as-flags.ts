import { delimiter } from 'node:path';
import { findProgram, thisMachine } from '../launch/find-browser.js';
import { flagName, SETTINGS, type Setting, type SettingKey } from './definitions.js';
import { read, readSettings, type Sources } from './read.js';

/**
 * Turns the current flags and variables into flags for a client's entry. They must mean the same in a process
 * with another working folder, `PATH` and environment. The token is left out, because flags show in the
 * process list.
 */
export function settingsAsFlags({ flags, env }: Sources): string[] {
  const { launch } = readSettings({ flags, env }, true);
  const carried: string[] = [];
  if (launch) {
    carried.push('--launch');
    if (launch.headless) carried.push('--headless');
    if (launch.browser) carried.push(`--browser=${browserPath(launch.browser)}`);
    carried.push(...launch.browserArgs.map((arg) => `--browser-arg=${arg}`));
  }
  for (const key of Object.keys(SETTINGS).filter(isSettingKey)) {
    if (key === 'token' || key === 'browser') continue;
    const setting: Setting<unknown> = SETTINGS[key];
    const value = read(setting, flags[key], env)?.value;
    const name = flagName(setting);
    if (value === undefined || value === false) continue;
    const text = Array.isArray(value) ? value.join(key === 'fileRoots' ? delimiter : ',') : value;
    carried.push(value === true ? name : `${name}=${text}`);
  }
  return carried;
}

function isSettingKey(key: string): key is SettingKey {
  return key in SETTINGS;
}

function browserPath(name: string): string {
  const path = findProgram(name, thisMachine());
  if (path) return path;
  throw new Error(
    `--browser (NEXUS_BROWSER) is ${JSON.stringify(name)}, which is no program that can be run.`,
  );
}
