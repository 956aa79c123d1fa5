// Runs the tasks in real applications, after installing them. Arguments go to vitest.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { canHaveDesktop, desktopWrapper, ensureBrowser, missingPrograms } from './programs.js';
import { endWithNpm, fail, root, run, say, TO_STDERR } from './run.js';
import { installRealApps, prepareWorkspace } from './workspace.js';

const CONDA_PACKAGES = ['gitea=1.25.5', 'jupyterlab=4.6.4'];
/** What the tasks run. The packages above bring all of them. */
const PROGRAMS = ['gitea', 'git', 'jupyter-lab', 'python3'];

/** Returns a PATH that has the programs: the machine's own if it has them all, or else the pinned versions. */
async function pathWithPrograms() {
  const prefix = join(root, '.cache', 'real-apps');
  const stamp = join(prefix, '.nexus-packages');
  const wanted = CONDA_PACKAGES.join(' ');
  const path = [join(prefix, 'bin'), process.env.PATH].join(delimiter);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return path;

  const missing = await missingPrograms(PROGRAMS);
  if (missing.length === 0) {
    say(`Using ${PROGRAMS.join(', ')} from the PATH. The tasks are written for ${wanted}`);
    return process.env.PATH;
  }
  const remedy = `put ${missing.join(', ')} on the PATH`;
  if ((await missingPrograms(['micromamba'])).length > 0)
    fail(`Programs are missing. Install micromamba, which gets ${wanted} from conda-forge, or ${remedy}.`);

  say(`Installing ${wanted} from conda-forge into ${prefix}. If that fails, ${remedy}`);
  rmSync(prefix, { recursive: true, force: true });
  const flags = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  await run('micromamba', ['create', ...flags, ...CONDA_PACKAGES], { stdio: TO_STDERR });
  writeFileSync(stamp, wanted);
  return path;
}

if (process.platform === 'win32') fail('The real applications need Linux or macOS. On Windows, use WSL.');

endWithNpm();
await prepareWorkspace();
// `run` puts the workspace's tools before this.
process.env.PATH = await pathWithPrograms();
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
