// Runs a script of apps/release, after installing its tools and building. Further arguments go to that script.
import { ensureBrowser } from './programs.js';
import { endWithNpm, run } from './run.js';
import { installReleaseTools, prepareWorkspace } from './workspace.js';

const [script, ...args] = process.argv.slice(2);

endWithNpm();
await prepareWorkspace();
await installReleaseTools();
if (script === 'check' || script === 'plugin') await ensureBrowser();
await run('pnpm', ['--filter', '@nexus/release', 'run', script, ...args]);
