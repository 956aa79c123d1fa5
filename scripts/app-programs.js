// Gitea and JupyterLab, for the tests in real applications and for the benchmark.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { missingPrograms } from './programs.js';
import { root, run, say, TO_STDERR } from './run.js';

const CONDA_PACKAGES = ['gitea=1.25.5', 'jupyterlab=4.6.4'];
/** What the tasks run. The packages above bring all of them. */
const PROGRAMS = ['gitea', 'git', 'jupyter-lab', 'python3'];

/**
 * Returns a PATH that has the programs: the machine's own if it has them all, or else the pinned versions.
 * If there is no way to install them, `onMissing` gets a message that says so.
 */
export async function pathWithPrograms(onMissing) {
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
  if ((await missingPrograms(['micromamba'])).length > 0) {
    onMissing(
      `Programs are missing. Install micromamba, which gets ${wanted} from conda-forge, or ${remedy}.`,
    );
    return process.env.PATH;
  }

  say(`Installing ${wanted} from conda-forge into ${prefix}. If that fails, ${remedy}`);
  rmSync(prefix, { recursive: true, force: true });
  const flags = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  await run('micromamba', ['create', ...flags, ...CONDA_PACKAGES], { stdio: TO_STDERR });
  writeFileSync(stamp, wanted);
  return path;
}
