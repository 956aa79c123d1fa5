import { readFile } from 'node:fs/promises';
import { runPlaywright } from '@nexus/testkit';
import { expect, onTestFailed } from 'vitest';

type Env = Record<string, string>;

/** Expects an exported test to pass under the real Playwright. */
export async function expectToPass(spec: string, env?: Env): Promise<void> {
  const source = await readFile(spec, 'utf8');
  onTestFailed(() => console.error(source));
  expect(await runPlaywright(spec, { env })).toBeUndefined();
}

/**
 * Expects an exported test to fail at an assertion once the application misbehaves.
 * @param at A part of that assertion.
 * @param fault A script that runs first in every document.
 */
export async function expectToFail(
  spec: string,
  at: string | RegExp,
  options: { fault?: string; env?: Env } = {},
) {
  const failure = await runPlaywright(spec, options);
  expect(failure?.line, failure?.message).toMatch(/^await expect\(/);
  expect(failure?.line).toMatch(at);
}

/** A fault: the application never gets these events. */
export function losing(type: string, condition = 'true'): string {
  return `addEventListener('${type}', (event) => {
    if (${condition}) { event.stopImmediatePropagation(); event.preventDefault(); }
  }, true);`;
}
