// Writes what a release consists of into a folder: each package's tarball, and the extension as a zip.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { execa } from 'execa';
import { zipSync } from 'fflate';
import { PUBLISHED, root, version } from './packages.js';

const [wanted] = process.argv.slice(2);
const destination = wanted ? resolve(wanted) : join(root, 'dist');
mkdirSync(destination, { recursive: true });

// pnpm, unlike npm, replaces `workspace:` and `catalog:` with versions.
for (const { folder, tarball } of PUBLISHED) {
  await execa('pnpm', ['pack', '--pack-destination', destination], { cwd: folder });
  console.log(join(destination, tarball));
}

const extension = join(root, 'apps/extension/dist');
const files = readdirSync(extension, { recursive: true, encoding: 'utf8' })
  .filter((file) => statSync(join(extension, file)).isFile())
  .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(extension, file))]);
const zip = join(destination, `nexus-extension-${version}.zip`);
writeFileSync(zip, zipSync(Object.fromEntries(files)));
console.log(zip);
