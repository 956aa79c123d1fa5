import { link, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ToolError, WORKFLOW_LIMITS } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rename } from '../src/files/rename.js';
import { WorkflowFolder } from '../src/files/workflows.js';

vi.mock('node:fs/promises', { spy: true });
vi.mock('../src/files/rename.js', { spy: true });

async function setUp() {
  const home = await mkdtemp(join(tmpdir(), 'nexus-workflows-'));
  onTestFinished(() => rm(home, { recursive: true }));
  await mkdir(join(home, 'workflows'));
  await writeFile(join(home, 'other.json'), 'private');
  return { home, at: (file = '') => join(home, 'workflows', file), folder: new WorkflowFolder(home) };
}

const outcome = (work: Promise<unknown>) =>
  work.then(
    () => 'ok',
    (error: unknown) => ToolError.from(error).code,
  );

test('no name reaches outside the folder', async () => {
  const { home, at, folder } = await setUp();
  const names = fc.string({
    unit: fc.constantFrom('..', '.', '/', '\\', 'other', '.json', home, '\0', ' ', ':', 'ü'),
    maxLength: 4,
  });
  const property = fc.asyncProperty(names, async (name) => {
    const stored = await folder.store(name, 'mine', true).catch(ToolError.from);
    if (stored instanceof ToolError) expect(stored.code).toBe('INVALID_ARGUMENTS');
    else expect([dirname(stored.path), (await folder.load(name)).text]).toEqual([at(), 'mine']);
    expect(await outcome(folder.delete(name))).toBe(stored instanceof ToolError ? stored.code : 'ok');
  });
  await fc.assert(property, { seed: 6, examples: [['../other'], ['NUL']] });
  expect([await readdir(at()), await readFile(join(home, 'other.json'), 'utf8')]).toEqual([[], 'private']);
});

test('a link is neither read nor written through', async () => {
  const { home, at, folder } = await setUp();
  await symlink(join(home, 'other.json'), at('link.json'));
  expect(await outcome(folder.load('link'))).toBe('PATH_NOT_ALLOWED');
  await folder.store('link', 'mine', true);
  expect(await readFile(join(home, 'other.json'), 'utf8')).toBe('private');
});

test('of saves at once under one name, one wins whole and the rest are told, with no hard links', async () => {
  // As FAT and exFAT answer.
  vi.mocked(link).mockRejectedValue(Object.assign(new Error(), { code: 'EPERM' }));
  const { at, folder } = await setUp();
  const texts = ['a', 'b', 'c'].map((letter) => letter.repeat(100_000));
  const outcomes = await Promise.all(texts.map((text) => outcome(folder.store('one', text, false))));
  expect(outcomes.toSorted()).toEqual(['FILE_EXISTS', 'FILE_EXISTS', 'ok']);
  expect([await readdir(at()), (await folder.load('one')).text]).toEqual([
    ['one.json'],
    texts[outcomes.indexOf('ok')],
  ]);
});

test('a save that fails at its last step leaves no empty file under the name', async () => {
  const { at, folder } = await setUp();
  vi.mocked(rename).mockImplementationOnce(() => {
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  await expect(folder.store('one', '{}', false)).rejects.toThrow('the disk is full');
  expect(await readdir(at())).toEqual([]);
});

test('a file is found as a person names it, and what editors leave beside it is not listed', async () => {
  const { at, folder } = await setUp();
  for (const file of ['Bu\u0308ro Login.JSON', '._a.json', 'a.json~']) await writeFile(at(file), '\uFEFF{}');
  expect((await folder.list()).names).toEqual(['Bu\u0308ro Login']);
  expect((await folder.load(' büro login.json ')).text).toBe('{}');
});

test('a file that is too large or not UTF-8 is refused', async () => {
  const { at, folder } = await setUp();
  const large = ' '.repeat(WORKFLOW_LIMITS.bytes + 1);
  await writeFile(at('large.json'), large);
  await writeFile(at('wide.json'), '\uFEFF{}', 'utf16le');
  const works = [folder.load('large'), folder.store('new', large, false), folder.load('wide')];
  expect(await Promise.all(works.map(outcome))).toEqual(['TOO_LARGE', 'TOO_LARGE', 'BAD_WORKFLOW']);
});
