// Runs the benchmark. Arguments go to it: see --help.
import { parseArgs } from 'node:util';
import { pathWithPrograms } from './app-programs.js';
import { ensureBrowser } from './programs.js';
import { endWithNpm, run, say } from './run.js';
import { prepareWorkspace } from './workspace.js';

endWithNpm();
await prepareWorkspace();
await ensureBrowser();
const { rows, help, h } = parseArgs({ options: { rows: { type: 'string' } }, strict: false }).values;
const needsApps = !help && !h && (rows === undefined || /issues|csv|pull|notebook/i.test(rows));
// Without the applications their rows fail, and the others run.
if (needsApps && process.platform !== 'win32') process.env.PATH = await pathWithPrograms(say);
const tsx = 'apps/bench/node_modules/tsx/dist/cli.mjs';
await run('node', [tsx, 'apps/bench/src/main.ts', ...process.argv.slice(2)]);
