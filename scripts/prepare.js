// Builds the bridge when npm installs this repository from a git URL.
import { basename } from 'node:path';
import { prepareWorkspace } from './workspace.js';

// pnpm runs this script too, at the end of the very install that `prepareWorkspace` starts.
if (basename(process.env.npm_execpath ?? '') === 'npm-cli.js') await prepareWorkspace();
