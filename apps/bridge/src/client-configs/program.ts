import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, sep } from 'node:path';
import { onDisk } from '../files/disk-errors.js';
import { rename } from '../files/rename.js';
import { ensureFolder } from '../home.js';
import { findProgram, type Machine } from '../launch/find-browser.js';
import { EXTENSION_DIR } from '../shipped.js';
import { VERSION } from '../version.js';

const BUNDLE = dirname(EXTENSION_DIR);

/** Where npx, pnpm dlx, yarn dlx and bunx unpack a package. They clear those folders without notice. */
const RUNNER_CACHE = /[\\/](_npx|pnpm(-cache)?[\\/]dlx|dlx-\d+|bunx-\d+-[^\\/]*)[\\/]/;

export interface Program {
  node: string;
  cli: string;
  /** Present if `cli` points into a copy of the program. It creates or updates that copy. */
  makeCopy?: () => void;
}

export function inRunnerCache(path: string): boolean {
  return RUNNER_CACHE.test(path);
}

/** Absolute paths to Node and to this program that will still be there when a client uses them. */
export function stableProgram(home: string, machine: Machine): Program {
  const node = stableNode(process.execPath, machine);
  if (!inRunnerCache(BUNDLE)) return { node, cli: join(BUNDLE, 'cli.js') };
  const folder = join(home, 'app', VERSION);
  return {
    node,
    cli: join(folder, 'dist', 'cli.js'),
    makeCopy: () => onDisk(`copy the program to ${folder}`, () => copyTo(folder)),
  };
}

export function stableNode(running: string, machine: Machine): string {
  // Homebrew and Snap delete a version's folder after an upgrade, and keep a link to the current one.
  const linked = running
    .replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/')
    .replace(/^\/snap\/node\/\d+\//, '/snap/node/current/');
  if (!inRunnerCache(running)) return existsSync(linked) ? linked : running;

  const folders = (machine.env.PATH ?? '').split(delimiter).filter((dir) => !inRunnerCache(dir + sep));
  const other = findProgram('node', { ...machine, env: { PATH: folders.join(delimiter) } });
  if (other && !inRunnerCache(realpathSync(other))) return realpathSync(other);
  throw new Error(`Node itself runs from a cache (${running}). Install Node, and run this again.`);
}

/** Copies the bundle alone, since it has no dependencies. */
function copyTo(folder: string): void {
  const tempFolder = mkdtempSync(join(ensureFolder(dirname(folder)), '.draft-'));
  try {
    cpSync(BUNDLE, join(tempFolder, 'dist'), { recursive: true, dereference: true });
    writeFileSync(join(tempFolder, 'package.json'), '{ "type": "module" }\n');
    rmSync(folder, { recursive: true, force: true });
    rename(tempFolder, folder);
  } finally {
    rmSync(tempFolder, { recursive: true, force: true });
  }
}
