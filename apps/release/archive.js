import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

/** @typedef {Record<string, Buffer>} Files Contents by their path, with forward slashes. */

const UNIX = 3;
const EXECUTABLE_FILE = 0o100755;

/**
 * @param {string} folder
 * @param {string} [prefix] Put before each path.
 * @returns {Files}
 */
export function filesIn(folder, prefix = '') {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => [prefix + file.replaceAll(sep, '/'), readFileSync(join(folder, file))]);
  return Object.fromEntries(entries);
}

/** @param {unknown} value */
export function json(value) {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

/**
 * What is in `bin/` can be run once it is unpacked.
 * @param {Files} files
 * @param {string} [prefix] Put before each path.
 */
export function zip(files, prefix = '') {
  const entries = Object.entries(files).map(([path, content]) => [
    prefix + path,
    [content, path.startsWith('bin/') ? { os: UNIX, attrs: EXECUTABLE_FILE * 2 ** 16 } : {}],
  ]);
  return zipSync(Object.fromEntries(entries));
}
