// Runs the tasks in real applications, after installing them. Arguments go to vitest.
import { pathWithPrograms } from './app-programs.js';
import { canHaveDesktop, desktopWrapper, ensureBrowser } from './programs.js';
import { endWithNpm, fail, run, say } from './run.js';
import { installRealApps, prepareWorkspace } from './workspace.js';

if (process.platform === 'win32') fail('The real applications need Linux or macOS. On Windows, use WSL.');

endWithNpm();
await prepareWorkspace();
// `run` puts the workspace's tools before this.
process.env.PATH = await pathWithPrograms(fail);
await installRealApps();
await ensureBrowser();

const tasks = ['pnpm', '--filter', '@nexus/real-apps', 'run', 'check', ...process.argv.slice(2)];
const inWindow = await canHaveDesktop();
if (!inWindow) {
  say(
    'Running headless, so the check that a typing person loses no key is skipped. ' +
      'It needs Linux with xvfb, xauth, openbox and xdotool',
  );
}
const [command, ...args] = inWindow ? [...(await desktopWrapper()), ...tasks] : tasks;
await run(command, args, { env: { NEXUS_TEST_WINDOW: inWindow ? '1' : '0' } });
