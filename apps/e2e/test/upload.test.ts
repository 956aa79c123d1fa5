// @module-tag window
import { createHash, randomBytes } from 'node:crypto';
import { symlink, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { usePilot } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';

const { call, ok, site, bridge } = usePilot();

const MIB = 2 ** 20;
const PHOTO = randomBytes(3001);
const digest = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex');
const photo = { name: 'Grüße 1.png', type: 'image/png', digest: digest(PHOTO) };
const notes = { name: 'notes.txt', type: 'text/plain', digest: digest('') };
const inFiles = (name: string) => join(bridge.home, 'files', name);

/** `localhost` is another site than `127.0.0.1`, and as secure a context, which `crypto.subtle` needs. */
const ELSEWHERE = { host: 'localhost' };
const TAKE = `<output></output><script>
  async function take(list) {
    const files = [...list];
    document.querySelector('output').textContent = 'Got ' + files.length;
    const hash = async (file) => new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
    const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
    record(await Promise.all(files.map(async (file) => ({ name: file.name, type: file.type, digest: hex(await hash(file)) }))));
  }
  function pick() {
    const input = Object.assign(document.createElement('input'), { type: 'file', onchange: () => take(input.files) });
    input.click();
  }</script>`;
const DROPS = `ondragover="event.preventDefault()" ondrop="event.preventDefault(); take(event.dataTransfer.files)"`;
const IGNORES_STRAY_DROPS = `<script>ondragover = ondrop = (event) => event.preventDefault()</script>`;
const FIELD = '<input type="file" aria-label="Attach" onchange="take(files)">';

const WIDGETS = {
  'a file input': FIELD,
  'a hidden input behind its label':
    '<label>Attach <input type="file" hidden onchange="take(files)"></label>',
  'a button that clicks a hidden input':
    '<button onclick="nextSibling.click()">Attach</button><input type="file" hidden onchange="take(files)">',
  'a button whose input is never in the document, and opens late':
    '<button onclick="setTimeout(pick, 200)">Attach</button>',
  'plain text with a delegated click, on a page that ignores stray drops': `<p>Attach</p>${IGNORES_STRAY_DROPS}
    <script>onclick = (event) => event.target.localName === 'p' && pick()</script>`,
  'a drop zone': `<div ${DROPS}><p>Attach</p></div>`,
  'a layer that appears for the drag': `<p ondragenter="layer.hidden = false">Attach</p>
    <div id="layer" hidden style="position: fixed; inset: 0" ${DROPS}></div>`,
  'an input in a closed shadow root': `<div><template shadowrootmode="closed">${FIELD}</template></div>`,
};

const open = (html: string) => ok('browser_navigate', { url: site.page(html + TAKE) });
const upload = (...paths: string[]) => call('browser_upload', { target: 'Attach', paths });

beforeAll(() => Promise.all([writeFile(inFiles(photo.name), PHOTO), writeFile(inFiles(notes.name), '')]));

test.each(Object.entries(WIDGETS))('%s gets the name, type and bytes', async (_, html) => {
  await open(html);
  const { text } = await upload(photo.name);
  expect(text).toContain('"Grüße 1.png" (3001 bytes)');
  expect(text).toContain('Got 1');
  expect(await site.next()).toEqual([photo]);
  expect(await site.records()).toHaveLength(1);
});

test.each(['a file input', 'a button that clicks a hidden input', 'a drop zone'] as const)(
  '%s in a cross-site frame gets the file',
  async (widget) => {
    await open(
      `<iframe style="margin: 90px" src="${site.page(WIDGETS[widget] + TAKE, ELSEWHERE)}"></iframe>`,
    );
    expect((await upload(inFiles(photo.name))).text).toContain('Got 1');
    expect(await site.next()).toEqual([photo]);
  },
);

test('several files arrive in order, an empty one too, and one that the field does not ask for is pointed out', async () => {
  await open(FIELD.replace('type', 'multiple accept="image/*, .PDF" type'));
  expect((await upload(photo.name, notes.name)).text).toMatch(/may refuse "notes.txt"$/m);
  expect(await site.next()).toEqual([photo, notes]);
});

test.each([
  ['takes one file, not 2', FIELD],
  ['is disabled', FIELD.replace('type', 'multiple disabled type')],
  ['opened no file chooser', `<button>Attach</button>${IGNORES_STRAY_DROPS}`],
])('a target that %s is an error, and the page gets nothing', async (cause, html) => {
  await open(html);
  expect((await upload(photo.name, notes.name)).text).toMatch(new RegExp(`^NOT_ACTIONABLE: .*${cause}`));
  expect(await site.records()).toEqual([]);
});

test('a file of 32 MiB arrives whole, and one byte more is too large', { tags: 'slow' }, async () => {
  const big = randomBytes(32 * MIB);
  await writeFile(inFiles('big.zip'), big);
  await open(FIELD);
  expect((await upload('big.zip')).isError).toBe(false);
  expect(await site.next()).toEqual([{ name: 'big.zip', type: 'application/zip', digest: digest(big) }]);
  await truncate(inFiles('big.zip'), 32 * MIB + 1);
  expect((await upload('big.zip')).text).toMatch(/^TOO_LARGE: .*32 MiB/);
  expect(await site.records()).toHaveLength(1);
});

test('one path that is refused or missing keeps the page from being touched', async () => {
  await writeFile(join(bridge.home, 'private.txt'), 'private');
  await symlink(join(bridge.home, 'private.txt'), inFiles('link.txt'));
  await open(WIDGETS['a button that clicks a hidden input']);
  expect((await upload(photo.name, '../private.txt')).text).toMatch(/^PATH_NOT_ALLOWED/);
  expect((await upload('link.txt')).text).toMatch(/^PATH_NOT_ALLOWED/);
  expect((await upload('missing.txt')).text).toMatch(/^FILE_NOT_FOUND/);
  expect(await site.inputs()).toEqual([]);
});

test('a plain click on a file input points to browser_upload', async () => {
  await open(FIELD);
  expect((await ok('browser_click', { target: 'Attach' })).text).toContain('call browser_upload');
  await upload(photo.name);
  expect(await site.next()).toEqual([photo]);
});
