import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const digest = (content) => createHash('sha256').update(content).digest('hex');

/** The SHA-256 of each file below `folder`, by its path with forward slashes. */
export function hashFiles(folder, isWanted = () => true) {
  const names = readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => isWanted(name) && statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, digest(readFileSync(join(folder, name)))]));
}

/** The same content always gives the same id. */
export function buildIdOf(content) {
  return digest(JSON.stringify(content)).slice(0, 12);
}

/** Writes `build.json`, by which a program tells this build from another, and a whole one from one that is being written. */
export function writeBuildStamp(folder, files, id = buildIdOf(files)) {
  writeFileSync(join(folder, 'build.json'), `${JSON.stringify({ version: 1, id, files }, null, 2)}\n`);
}
