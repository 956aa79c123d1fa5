import { startAgentBrowser } from './agent-browser.js';
import { startChromeDevtools } from './chrome-devtools.js';
import type { Contender, Setting } from './contender.js';
import { startNexus } from './nexus.js';
import { startPlaywright } from './playwright.js';

export const OURS = 'ours';
export const FLOOR = 'floor';

/** Everything but the floor, which always runs because it is also the reference for outlines. */
export const CONTENDERS: Record<string, (setting: Setting) => Promise<Contender>> = {
  [OURS]: startNexus,
  PW: startPlaywright,
  PW0: (setting) => startPlaywright(setting, ['--timeout-settle', '0']),
  CD: startChromeDevtools,
  AB: (setting) => startAgentBrowser(setting, false),
  ABB: (setting) => startAgentBrowser(setting, true),
};
