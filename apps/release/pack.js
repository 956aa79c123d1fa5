// Writes what a release consists of into a folder: each package's tarball, and the archives of bundles.js.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { BUNDLES } from './bundles.js';
import { PUBLISHED, root } from './packages.js';

const [wanted] = process.argv.slice(2);
const destination = wanted ? resolve(wanted) : join(root, 'dist');
mkdirSync(destination, { recursive: true });

// pnpm, unlike npm, replaces `workspace:` and `catalog:` with versions.
for (const { folder, tarball } of PUBLISHED) {
  await execa('pnpm', ['pack', '--pack-destination', destination], { cwd: folder });
  console.log(join(destination, tarball));
}

for (const { file, build } of Object.values(BUNDLES)) {
  writeFileSync(join(destination, file), build());
  console.log(join(destination, file));
}
