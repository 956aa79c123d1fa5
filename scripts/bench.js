// Runs the benchmark. Arguments go to it: see --help.
import { ensureBrowser } from './programs.js';
import { endWithNpm, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

endWithNpm();
await prepareWorkspace();
await ensureBrowser();
const tsx = 'apps/bench/node_modules/tsx/dist/cli.mjs';
await run('node', [tsx, 'apps/bench/src/main.ts', ...process.argv.slice(2)]);
