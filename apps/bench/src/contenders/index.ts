import { startAgentBrowser } from './agent-browser.js';
import { startChromeDevtools } from './chrome-devtools.js';
import type { Contender, ContenderSetup } from './contender.js';
import { startNexus } from './nexus.js';
import { startPlaywright } from './playwright.js';

export const OURS = 'ours';
export const FLOOR = 'floor';

/** Everything but the floor, which always runs because it is also the reference for outlines. */
export const CONTENDERS: Record<string, (setup: ContenderSetup) => Promise<Contender>> = {
  [OURS]: startNexus,
  PW: startPlaywright,
  PW0: (setup) => startPlaywright(setup, ['--timeout-settle', '0']),
  CD: startChromeDevtools,
  AB: (setup) => startAgentBrowser(setup, false),
  ABB: (setup) => startAgentBrowser(setup, true),
};
