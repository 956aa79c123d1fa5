import {
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  realpath,
  rm,
  stat,
  symlink,
  truncate,
  writeFile,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ToolError } from '@nexus/protocol';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { MAX_UPLOAD_BYTES, readUpload } from '../src/files/read.js';
import { cleanName, saveFile } from '../src/files/save.js';
import { existingFolders } from '../src/settings/values.js';

const base = await realpath(await mkdtemp(join(tmpdir(), 'nexus-files-')));
const at = (path: string) => join(base, path);
const folders = { home: at('home'), roots: [at('root')] };
const OPEN = ['home/files/a.txt', 'home/files/..dots', 'root/a.txt'];
const CLOSED = ['a.txt', 'home/a.txt', 'home/.token', 'home/files-old/a.txt', 'root-old/a.txt'];
const LINKS = {
  'home/files/up': 'home',
  'home/files/token': 'home/.token',
  'root/out': '.',
  'root/in': 'home/files',
};
for (const path of [...OPEN, ...CLOSED]) {
  await mkdir(dirname(at(path)), { recursive: true });
  await writeFile(at(path), path);
}
for (const [path, target] of Object.entries(LINKS)) await symlink(at(target), at(path));
afterAll(() => rm(base, { recursive: true }));

/** Each file holds its own path. */
const read = (path: string, within = folders) =>
  readUpload(within, path).then(
    ({ data }) => atob(data),
    (error: unknown) => ToolError.from(error).code,
  );

test('uploads read from files/ and the roots, also by a relative path or a link that stays inside', async () => {
  for (const path of OPEN) expect(await read(at(path))).toBe(path);
  expect(await read('a.txt')).toBe('home/files/a.txt');
  expect(await read(at('root/in/a.txt'))).toBe('home/files/a.txt');
});

test('everything else is refused, whether or not it exists', async () => {
  for (const path of [
    ...CLOSED,
    'home/files/token',
    'home/files/up/.token',
    'root/out/a.txt',
    'root/out/none',
  ])
    expect(await read(at(path)), path).toBe('PATH_NOT_ALLOWED');
});

test("a root around the bridge's folder opens nothing of it but files/", async () => {
  const wide = { ...folders, roots: [base] };
  expect(await read(at('a.txt'), wide)).toBe('a.txt');
  expect(await read('a.txt', wide)).toBe('home/files/a.txt');
  expect(await read('token', wide)).toBe('PATH_NOT_ALLOWED');
});

test('no mix of steps and links leads to a closed file', async () => {
  const step = fc.constantFrom(
    '..',
    '.',
    'up',
    'out',
    'in',
    'home',
    'root',
    'files',
    'files-old',
    'root-old',
  );
  const start = fc.constantFrom('.', at('root'), base);
  const name = fc.constantFrom('a.txt', '.token', 'token');
  await fc.assert(
    fc.asyncProperty(start, fc.array(step, { maxLength: 3 }), name, async (first, steps, last) => {
      expect([...OPEN, 'PATH_NOT_ALLOWED', 'FILE_NOT_FOUND']).toContain(
        await read([first, ...steps, last].join('/')),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a missing file, a folder, a NUL and a file past the limit each have their error', async () => {
  await writeFile(at('root/huge'), '');
  await truncate(at('root/huge'), MAX_UPLOAD_BYTES + 1);
  const errors = await Promise.all(
    ['none.txt', at('root'), 'a.txt\0', at('root/huge')].map((path) => read(path)),
  );
  expect(errors).toEqual(['FILE_NOT_FOUND', 'PATH_NOT_ALLOWED', 'INVALID_ARGUMENTS', 'TOO_LARGE']);
});

test('saves at the same time, and a link in the way, overwrite nothing', async () => {
  await symlink(at('planted.txt'), at('home/files/b.txt'));
  const contents = ['one', 'two', 'three'];
  const saved = await Promise.all(contents.map((text) => saveFile(folders, 'b.txt', Buffer.from(text))));
  expect(await Promise.all(saved.map(({ path }) => readFile(path, 'utf8')))).toEqual(contents);
  expect(await readdir(base)).not.toContain('planted.txt');
});

test('any requested name becomes a plain, visible name directly in files/', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '..',
      '/',
      '\\',
      '\0',
      ' ',
      '-',
      ':',
      '\n',
      '\u202E',
      '\uD83D',
      'CON',
      '.txt',
      '語'.repeat(90),
    ),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 6 }), async (pieces) => {
      const requested = pieces.join('');
      expect(cleanName(requested)).not.toMatch(
        /^$|^[\s.-]|[\s.]$|[\\/:*?"<>|\p{Cc}\p{Surrogate}\u202E]|^con(\.|$)/iu,
      );
      const { path } = await saveFile({ home: at('other'), roots: [] }, requested, Buffer.from('x'));
      expect(dirname(path)).toBe(at('other/files'));
      expect((await stat(path)).size).toBe(1);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('an ordinary name stays as it is, and a long one keeps its extension', () => {
  expect(cleanName('Grüße (2024) 😀.tar.gz')).toBe('Grüße (2024) 😀.tar.gz');
  expect(cleanName(`${'a'.repeat(300)}.csv`)).toMatch(/^a+\.csv$/);
});

test('the roots may have stray spaces and empty entries, but must be folders', () => {
  expect(existingFolders.parse(` ${at('root')} ${delimiter}${delimiter}${base}`)).toEqual([at('root'), base]);
  expect(existingFolders.parse(at('a.txt'))).toBeUndefined();
});
