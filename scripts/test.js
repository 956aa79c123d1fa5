// Runs every check. With --window, runs only the browser tests, in a visible browser.
// With --long, runs only the browser tests that take minutes. Other arguments go to the browser tests' vitest.
import { displayWrapper, ensureBrowser } from './programs.js';
import { endWithNpm, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

const args = process.argv.slice(2);
const forVitest = args.filter((arg) => arg !== '--window' && arg !== '--long');
const browserTests = ['--filter', '@nexus/e2e', 'test', ...forVitest];
const env = args.includes('--long') ? { NEXUS_TEST_LONG: '1' } : {};

endWithNpm();
await prepareWorkspace();
await ensureBrowser();

if (args.includes('--window')) {
  const [command, ...rest] = [...(await displayWrapper()), 'pnpm', ...browserTests];
  await run(command, rest, { env: { ...env, NEXUS_TEST_WINDOW: '1' } });
} else if (args.includes('--long')) {
  await run('pnpm', browserTests, { env });
} else {
  await run('pnpm', ['lint']);
  await run('pnpm', ['lint:imports']);
  await run('turbo', ['run', 'typecheck', '--concurrency=2']);
  await run('turbo', ['run', 'test', '--filter=!@nexus/e2e', '--concurrency=2', '--env-mode=loose']);
  await run('pnpm', browserTests);
}
