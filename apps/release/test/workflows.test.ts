import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { root } from '../packages.js';

test('the GitHub workflows pass actionlint', async () => {
  const cwd = join(root, '.github/workflows');
  const { code, all, exitCode } = await execa({
    cwd,
    all: true,
    reject: false,
  })`actionlint ${readdirSync(cwd)}`;

  expect(code, 'Install actionlint, and put it on the PATH').not.toBe('ENOENT');
  expect({ all, exitCode }).toEqual({ all: '', exitCode: 0 });
});
