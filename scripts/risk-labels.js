// Measures the risky words on the translations of real applications: npm run risk-labels -- [--errors]
import { endWithNpm, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

endWithNpm();
await prepareWorkspace();
const tsx = 'apps/bench/node_modules/tsx/dist/cli.mjs';
await run('node', [tsx, 'apps/bench/src/risk-labels/main.ts', ...process.argv.slice(2)]);
