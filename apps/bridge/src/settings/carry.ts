import { delimiter } from 'node:path';
import { findProgram, thisMachine } from '../launch/find-browser.js';
import { SETTINGS, type Setting, type SettingKey } from './definitions.js';
import { read, readSettings, type Sources } from './read.js';

/**
 * The given flags and variables as flags that mean the same to a process that a client starts, with
 * another folder, `PATH` and environment. The token is left out: a process list shows flags.
 */
export function carriedFlags({ flags, env }: Sources): string[] {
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
    const name = setting.flag.replace(/ .*/, '');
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
