// Turns the changesets into new versions and changelogs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

await run('changeset', ['version']);
// Installed from a git URL, the root package is the bridge.
const { version } = JSON.parse(readFileSync(join(root, 'apps/bridge/package.json'), 'utf8'));
await run('npm', ['pkg', 'set', `version=${version}`]);
await run('biome', ['format', '--write', '.']);
