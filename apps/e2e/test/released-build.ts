import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const RELEASED = '273e2a1';
const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/** Builds the released commit from the repository's history, once. Returns the `dist` folder of its bridge. */
export async function releasedBuild(): Promise<string> {
  const folder = join(ROOT, '.cache', `released-${RELEASED}`);
  const [dist, done] = [join(folder, 'apps/bridge/dist'), join(folder, '.built')];
  if (existsSync(done)) return dist;

  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const run = (cwd: string, command: string, ...args: string[]) =>
    promisify(execFile)(command, args, { cwd });
  await run(ROOT, 'git', 'archive', `--output=${join(folder, 'source.tar')}`, RELEASED).catch((cause) => {
    throw new Error(`This test needs commit ${RELEASED}. In a shallow clone, run "git fetch --unshallow".`, {
      cause,
    });
  });
  await run(folder, 'tar', '-xf', 'source.tar');
  const pnpm = [join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs'), '--filter=@nexus/bridge...'];
  await run(folder, process.execPath, ...pnpm, 'install', '--frozen-lockfile', '--prod=false');
  // Type declarations take most of a build's time, and nothing that runs has them.
  await run(folder, process.execPath, ...pnpm, 'run', 'build', '--no-dts');
  await writeFile(done, '');
  return dist;
}
