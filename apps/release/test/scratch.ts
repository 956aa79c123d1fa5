import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { afterAll } from 'vitest';
import { root } from '../packages.js';

/** pnpm points both of these into the checkout, which would hide what a package lacks. */
export const AWAY_FROM_THE_CHECKOUT = {
  NODE_PATH: '',
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};

/** Gives a test file folders outside the checkout, and removes them at its end. */
export function useScratch() {
  const base = mkdtempSync(join(tmpdir(), 'nexus-release-'));
  afterAll(() => rmSync(base, { recursive: true, force: true, maxRetries: 5 }));

  const folder = () => mkdtempSync(join(base, 'folder-'));

  /** An empty npm project, which asks only `registry` for the @nexus scope. */
  function project(registry: string) {
    const cwd = folder();
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    writeFileSync(join(cwd, '.npmrc'), `@nexus:registry=${registry}\naudit=false\n`);
    return { folder: cwd, run: execa({ cwd, preferLocal: true, env: AWAY_FROM_THE_CHECKOUT }) };
  }

  return { folder, project };
}

export type Project = ReturnType<ReturnType<typeof useScratch>['project']>;
