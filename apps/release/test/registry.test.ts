import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { LIBRARIES, PUBLISHED, root, version } from '../packages.js';
import { expectBridgeToFillAForm } from './installed-bridge.js';
import { type Project, useScratch } from './scratch.js';
import { useVerdaccio } from './verdaccio.js';

const scratch = useScratch();
const storage = scratch.folder();
const registry = useVerdaccio(storage);
let token: string;
let project: Project;

/** npm's own default is the test's registry too, so that not even a faulty script reaches another. */
function publish(NEXUS_REGISTRY: string) {
  const env = { NEXUS_REGISTRY, NEXUS_REGISTRY_TOKEN: token, npm_config_registry: registry.url };
  return execa({ cwd: root, env })`node scripts/publish.js --no-git-tag`;
}

beforeAll(async () => {
  token = await registry.addUser();
  await publish(registry.url);
  project = scratch.project(registry.url);
  await project.run`npm install ${PUBLISHED.map(({ name }) => `${name}@${version}`)}`;
});

test('a release is the four libraries and the bridge', () => {
  const published = readdirSync(join(storage, 'storage/@nexus'));
  expect(published.sort()).toEqual(['auth', 'bridge', 'mcp-core', 'protocol', 'ws-lite']);
});

test('without a registry, publishing stops and names the setting', async () => {
  const before = registry.requests.length;
  await expect(publish('')).rejects.toThrow('Set NEXUS_REGISTRY to');
  expect(registry.requests).toHaveLength(before);
});

test('Node imports each entry point of the installed libraries, and their JSON files', async () => {
  const entries = LIBRARIES.flatMap(({ name, exports }) =>
    Object.entries(exports).flatMap(([path, to]) => (typeof to === 'string' ? [] : name + path.slice(1))),
  );
  const lines = [
    ...entries.map((entry) => `import '${entry}';`),
    `import messages from '@nexus/protocol/messages/bridge.json' with { type: 'json' };`,
    `import click from '@nexus/protocol/schema/browser_click.json' with { type: 'json' };`,
    'console.log(messages.title, click.name);',
  ];
  writeFileSync(join(project.folder, 'imports.js'), lines.join('\n'));

  expect((await project.run`node imports.js`).stdout).toBe('A message from the bridge browser_click');
});

test("the snippets in the libraries' READMEs compile against what was installed", async () => {
  const files = LIBRARIES.flatMap(({ name }) => {
    const readme = readFileSync(join(project.folder, 'node_modules', name, 'README.md'), 'utf8');
    const snippets = [...readme.matchAll(/^```ts\n(.*?)^```/gms)];
    expect(snippets, name).not.toEqual([]);
    return snippets.map(([, code = ''], index) => {
      const file = join(project.folder, `${name.replace('@nexus/', '')}-${index + 1}.ts`);
      writeFileSync(file, code);
      return file;
    });
  });
  const typeRoots = [join(root, 'apps/release/node_modules/@types')];
  const compilerOptions = { module: 'NodeNext', strict: true, noEmit: true, types: ['node'], typeRoots };
  writeFileSync(join(project.folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));

  const { stdout, exitCode } = await execa({ reject: false })`tsc --project ${project.folder}`;
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
});

test('the bridge from the registry fills a form', () =>
  expectBridgeToFillAForm(project, '@nexus/bridge/dist/cli.js'));
