import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const ALLOWED = {
  'packages/protocol/src/index.ts': 'export const a = 1;',
  'apps/extension/src/page-functions/two.ts': 'export const a = 1;',
  'packages/auth/src/index.ts': "import 'node:crypto';",
  'packages/ws-lite/src/server/index.ts': "import 'node:http'; import '../../../protocol/src/index.js';",
  'apps/extension/src/shared/text.ts': 'export const a = 1;',
  'apps/extension/src/injected/refs.ts': "import '../shared/text.js'; export type A = 1; export const a = 1;",
  'apps/extension/src/worker/policy/gate.ts': 'export type A = 1; export const a = 1;',
  'apps/extension/src/worker/tools/click.ts':
    "import '../policy/gate.js'; import type { A } from '../../injected/refs.js';",
  'apps/extension/src/worker/page/two.ts': "import type { A } from './one.js'; export type B = 1;",
};

const FORBIDDEN = [
  ['import-direction', 'packages/auth/src/up.ts', "import '../../protocol/src/index.js';"],
  ['import-direction', 'packages/mcp-core/src/socket.ts', "import '../../ws-lite/src/server/index.js';"],
  ['import-direction', 'apps/bridge/src/inside.ts', "import '../../extension/src/shared/text.js';"],
  ['import-direction', 'apps/extension/src/undeclared.ts', "import '@nexus/auth';"],
  ['no-node-in-a-browser', 'packages/protocol/src/disk.ts', "import 'node:fs';"],
  ['no-node-in-a-browser', 'packages/ws-lite/src/client/disk.ts', "import 'fs';"],
  ['no-node-in-a-browser', 'apps/extension/src/disk.ts', "await import('node:fs');"],
  ['no-server-in-a-browser', 'packages/ws-lite/src/client/both.ts', "import '../server/index.js';"],
  [
    'no-cycle',
    'apps/extension/src/worker/page/one.ts',
    "import type { B } from './two.js'; export type A = 1;",
  ],
  [
    'extension-runtime',
    'apps/extension/src/injected/up.ts',
    "import type { A } from '../worker/policy/gate.js';",
  ],
  ['extension-runtime', 'apps/extension/src/shared/up.ts', "import '../injected/refs.js';"],
  ['extension-runtime', 'apps/extension/src/ui/up.ts', "import '../worker/policy/gate.js';"],
  [
    'only-types-from-injected',
    'apps/extension/src/worker/page/value.ts',
    "import { a } from '../../injected/refs.js';",
  ],
  ['worker-layer', 'apps/extension/src/worker/base/up.ts', "import type { A } from '../policy/gate.js';"],
  [
    'no-zod-in-a-page',
    'apps/extension/src/injected/schema.ts',
    "import '../../../../packages/protocol/src/index.js';",
  ],
  ['page-function-stands-alone', 'apps/extension/src/page-functions/one.ts', "import './two.js';"],
] as const;

test('the import check fails on each forbidden import, and on no other', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'nexus-imports-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = [...Object.entries(ALLOWED), ...FORBIDDEN.map(([, file, code]) => [file, code] as const)];
  for (const [file, code] of files) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }

  const cruise = fromRoot('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruise, '--config', fromRoot('.dependency-cruiser.cjs'), 'apps', 'packages'];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });

  const reported = [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${rule} ${file}`);
  expect(reported.sort()).toEqual(FORBIDDEN.map(([rule, file]) => `${rule} ${file}`).sort());
  expect(status).toBeGreaterThan(0);
});
