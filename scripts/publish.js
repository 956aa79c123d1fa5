// Publishes each version that NEXUS_REGISTRY lacks. Arguments go to `changeset publish`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, run } from './run.js';
import { prepareWorkspace } from './workspace.js';

const address = process.env.NEXUS_REGISTRY?.trim() ?? '';
if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
  fail(
    `Set NEXUS_REGISTRY to the http(s) URL of your registry. It is "${address}". ` +
      'There is no default: on the public registry, the @nexus scope belongs to an unrelated project.',
  );
}
if (!process.env.NEXUS_REGISTRY_TOKEN) fail('Set NEXUS_REGISTRY_TOKEN to a token that may publish there.');
const registry = new URL(address.replace(/\/?$/, '/'));

await prepareWorkspace();

// This replaces the person's own .npmrc, where another registry for the scope would win.
const folder = mkdtempSync(join(tmpdir(), 'nexus-publish-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const npmrc = join(folder, 'npmrc');
const login = `//${registry.host}${registry.pathname}:_authToken=\${NEXUS_REGISTRY_TOKEN}`;
writeFileSync(npmrc, `@nexus:registry=${registry.href}\n${login}\n`);

await run('changeset', ['publish', ...process.argv.slice(2)], {
  env: { npm_config_registry: registry.href, npm_config_userconfig: npmrc, NPM_CONFIG_USERCONFIG: npmrc },
});
