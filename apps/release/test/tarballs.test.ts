import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { BUNDLES } from '../bundles.js';
import { BRIDGE, LIBRARIES, PROTOCOL, PUBLISHED, root, version, WS_LITE } from '../packages.js';
import { expectBridgeToFillAForm } from './installed-bridge.js';
import { useScratch } from './scratch.js';
import { useVerdaccio } from './verdaccio.js';

const scratch = useScratch();
const emptyRegistry = useVerdaccio(scratch.folder());
const packed = scratch.folder();
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

beforeAll(async () => {
  await execa`node pack.js ${packed}`;
});

test.for(PUBLISHED)('$name passes publint, and has the licence', async ({ tarball, folder }) => {
  const { stdout } = await execa`publint run ${join(packed, tarball)} --strict --level warning`;
  expect(stdout).toContain('All good');
  expect(read(folder, 'LICENSE')).toBe(read(root, 'LICENSE'));
});

test.for(LIBRARIES)('the types of $name are right for an ES module', async ({ tarball }) => {
  const flags = ['--profile', 'esm-only', '--format', 'ascii', '--no-definitely-typed'];
  // A problem fails the command. A package with no types at all does not.
  const { stdout } = await execa`attw ${join(packed, tarball)} ${flags}`;
  expect(stdout).toContain('node16 (from ESM): 🟢 (ESM)');
});

test('the folder has each tarball and each archive, and nothing else', () => {
  const names = [
    ...PUBLISHED.map(({ tarball }) => tarball),
    ...Object.values(BUNDLES).map(({ file }) => file),
  ];
  expect(readdirSync(packed).sort()).toEqual(names.sort());
});

test("the zip is the whole extension at the bridge's version, with its licences", () => {
  const files = unzipSync(readFileSync(join(packed, `nexus-extension-${version}.zip`)));
  const text = (name: string) => strFromU8(files[name] ?? new Uint8Array());
  const manifest = JSON.parse(text('manifest.json'));

  expect(manifest.version).toBe(version);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([manifest.background.service_worker, '_locales/en/messages.json', 'LICENSE']),
  );
  expect(text('THIRD-PARTY-NOTICES.txt')).toMatch(/^preact \S+ \(MIT\)\s+The MIT License/m);
  expect(text('THIRD-PARTY-NOTICES.txt')).toMatch(/^pdfjs-dist \S+ \(Apache-2.0\)\s+Apache License/m);
  const pdfFiles = ['parser.js', 'cmaps/LICENSE', 'standard_fonts/LICENSE_FOXIT', 'wasm/LICENSE_OPENJPEG'];
  const { id } = JSON.parse(text('build.json'));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(pdfFiles.map((name) => `build-${id}/pdf/${name}`)),
  );
});

test('the bridge installs from its tarball alone, offline, and fills a form', async () => {
  const project = scratch.project(emptyRegistry.url);
  await project.run`npm install --offline --cache ${scratch.folder()} ${join(packed, BRIDGE.tarball)}`;

  await expectBridgeToFillAForm(project, '@nexus/bridge/dist/cli.js');
  const notices = read(project.folder, 'node_modules/@nexus/bridge/dist/THIRD-PARTY-NOTICES.txt');
  expect(notices).toMatch(/^ws \S+ \(MIT\)\s+Copyright/m);
});

test('a copy of the example builds from two tarballs, without asking a registry for the scope', async () => {
  const project = scratch.project(emptyRegistry.url);
  const filter = (path: string) => !['node_modules', 'dist'].includes(basename(path));
  cpSync(join(root, 'examples/tab-search'), project.folder, { recursive: true, filter });
  const tarballs = [PROTOCOL, WS_LITE].map(({ tarball }) => join(packed, tarball));

  await project.run`npm pkg delete devDependencies.@nexus/protocol devDependencies.@nexus/ws-lite`;
  await project.run`npm install --save-dev ${tarballs}`;
  await project.run`npm run build`;

  expect(readdirSync(join(project.folder, 'dist'))).toContain('worker.js');
  expect(emptyRegistry.requests).toEqual([]);
});
