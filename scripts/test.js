// Runs every check but the slow browser tests. With --long, runs only those.
// With --window, runs all browser tests, in a visible browser. Other arguments go to the browser tests' vitest.
import { desktopWrapper, ensureBrowser } from './programs.js';
import { endWithNpm, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

const args = process.argv.slice(2);
const forVitest = args.filter((arg) => arg !== '--window' && arg !== '--long');
const browserTests = ['--filter', '@nexus/e2e', 'test', ...forVitest];

endWithNpm();
await prepareWorkspace();
await ensureBrowser();

if (args.includes('--window')) {
  const [command, ...rest] = [...(await desktopWrapper(2)), 'pnpm', ...browserTests];
  await run(command, rest, { env: { NEXUS_TEST_WINDOW: '1' } });
} else if (args.includes('--long')) {
  await run('pnpm', [...browserTests, '--tagsFilter=slow']);
} else {
  await run('pnpm', ['lint']);
  await run('pnpm', ['lint:imports']);
  await run('turbo', ['run', 'typecheck', '--concurrency=2']);
  // Without --only, the loose environment would make turbo build everything again.
  await run('turbo', [
    'run',
    'test',
    '--only',
    '--filter=!@nexus/e2e',
    '--concurrency=2',
    '--env-mode=loose',
  ]);
  await run('pnpm', [...browserTests, '--tagsFilter=!slow']);
}
