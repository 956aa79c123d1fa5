// Runs the soak of docs/faults.md: npm run soak -- --seed 2 --calls 10000
import { parseArgs } from 'node:util';
import { ensureBrowser } from './programs.js';
import { endWithNpm, fail, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

const USAGE = 'Usage: npm run soak -- [--seed NUMBER] [--calls NUMBER]';

function readFlags() {
  const options = { seed: { type: 'string', default: '1' }, calls: { type: 'string', default: '10000' } };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

function wholeNumber(name, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return text;
  return fail(`--${name} takes a whole number from ${least} to ${most}, not ${JSON.stringify(text)}.`);
}

const { seed, calls } = readFlags();
const env = {
  NEXUS_SOAK_SEED: wholeNumber('seed', seed, 0, 2 ** 32),
  NEXUS_SOAK_CALLS: wholeNumber('calls', calls, 1000, 100_000),
};

endWithNpm();
await prepareWorkspace();
await ensureBrowser();
await run('pnpm', ['--filter', '@nexus/e2e', 'soak'], { env });
