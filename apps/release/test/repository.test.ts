import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { PUBLISHED, root, version } from '../packages.js';
import { expectBridgeToFillAForm } from './installed-bridge.js';
import { useScratch } from './scratch.js';
import { useVerdaccio } from './verdaccio.js';

const scratch = useScratch();
const emptyRegistry = useVerdaccio(scratch.folder());
const repository = scratch.folder();

// A repository of the files as they are now, committed or not.
beforeAll(async () => {
  const git = ['--git-dir', repository, '--work-tree', root];
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await execa`git init --bare --initial-branch main ${repository}`;
  await execa({ cwd: root })`git ${git} add --all`;
  await execa({ cwd: root })`git ${git} ${author} commit --no-gpg-sign --no-verify --message Snapshot`;
});

test('the bridge installs from a git URL and fills a form', async () => {
  const project = scratch.project(emptyRegistry.url);
  await project.run`npm install git+${pathToFileURL(repository).href}`;

  await expectBridgeToFillAForm(project, 'nexus-browser-pilot/apps/bridge/dist/cli.js');
  expect(emptyRegistry.requests).toEqual([]);
});

test('a change to one library gives the libraries, the bridge and the extension one new version', async () => {
  const clone = scratch.folder();
  await execa`git clone ${repository} ${clone}`;
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'), 'junction');
  writeFileSync(join(clone, '.changeset/trial.md'), '---\n"@nexus/auth": major\n---\n\nRefuse more.\n');

  await execa({ cwd: clone })`node scripts/version.js`;

  const folders = ['.', 'apps/extension', ...PUBLISHED.map(({ folder }) => folder.slice(root.length))];
  const read = (...path: string[]) => readFileSync(join(clone, ...path), 'utf8');
  const versions = new Set(folders.map((folder) => JSON.parse(read(folder, 'package.json')).version));
  expect([...versions]).toEqual([`${Number.parseInt(version, 10) + 1}.0.0`]);
  expect(read('packages/auth/CHANGELOG.md')).toContain('Refuse more.');
});
