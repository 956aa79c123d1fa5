import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBrowser } from './programs.js';
import { endWithNpm, root } from './run.js';
import { prepareWorkspace } from './workspace.js';

const args = process.argv.slice(2);
endWithNpm();
await prepareWorkspace();
if (args.includes('--launch') && !args.some((arg) => /^--browser(=|$)/.test(arg))) await ensureBrowser();

// npm changes to the package's root, but relative paths should start where the user typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
// The bridge runs in this process, so its signals, streams and exit code need no passing on.
process.argv[1] = join(root, 'apps/bridge/dist/cli.js');
await import(pathToFileURL(process.argv[1]).href);
