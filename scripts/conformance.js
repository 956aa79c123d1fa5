// Runs the official MCP conformance suite against the built bridge. It needs no browser.
import { endWithNpm, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

endWithNpm();
await prepareWorkspace();
await run('pnpm', ['--filter', '@nexus/bridge', 'test', '--config', 'test/conformance/vitest.config.ts']);
