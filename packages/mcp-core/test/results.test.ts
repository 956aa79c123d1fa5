import { ToolError } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderError, renderResult, type ToolOutput } from '../src/index.js';
import { shorten } from '../src/results/shorten.js';
import { costOf, TOKEN } from '../src/results/tokens.js';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const GIF = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
const WEBP = 'UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==';
const JPEG = Buffer.from('ffd8ffc0000b080001000101011100ffd9', 'hex').toString('base64');
const url = (base64: string) => `data:image/png;base64,${base64}`;

function png(width: number, height: number, bytes = 100): string {
  const data = Buffer.concat([Buffer.from(PNG, 'base64')], bytes);
  data.writeUInt32BE(width, 16);
  data.writeUInt32BE(height, 20);
  return url(data.toString('base64'));
}

const textOf = ({ content }: ToolOutput) =>
  content.map((part) => (part.type === 'text' ? part.text : '')).join('');
const imagesOf = ({ content }: ToolOutput) => content.filter((part) => part.type === 'image');
const jsonOf = (output: ToolOutput, line = 0) => JSON.parse(textOf(output).split('\n')[line] ?? '');

test('a string is sent as it is, and any other value as compact JSON', () => {
  expect(renderResult('a "b"\n')).toEqual({ content: [{ type: 'text', text: 'a "b"\n' }] });
  expect(textOf(renderResult(undefined))).toBe('null');
  const isCompact = fc.property(fc.array(fc.jsonValue()), (value) => {
    expect(textOf(renderResult(value))).toBe(JSON.stringify(value));
  });
  fc.assert(isCompact, { seed: 1 });
});

test('a failure starts with its code, and its result follows with its images', () => {
  expect(renderError(new ToolError('STALE_REF', 'e12 is gone.', { shot: url(PNG) }))).toEqual({
    isError: true,
    content: [
      { type: 'image', data: PNG, mimeType: 'image/png' },
      { type: 'text', text: 'STALE_REF: e12 is gone.\n{"shot":"[image #1 attached, 1 KB]"}' },
    ],
  });
  expect(textOf(renderError(new Error('boom')))).toBe('INTERNAL_ERROR: boom');
});

test('images at any depth come first, in order, typed by their bytes', () => {
  const output = renderResult({
    steps: [{ result: { image: url(JPEG) } }, [[url(GIF)]]],
    last: `${url(WEBP)}\n`,
  });
  expect(output.content).toEqual([
    { type: 'image', data: JPEG, mimeType: 'image/jpeg' },
    { type: 'image', data: GIF, mimeType: 'image/gif' },
    { type: 'image', data: WEBP, mimeType: 'image/webp' },
    { type: 'text', text: expect.stringMatching(/#1 attached.*#2 attached.*#3 attached/) },
  ]);
});

test.for([
  { what: 'an SVG', value: `data:image/svg+xml;base64,${btoa('<svg></svg>')}`, note: 'not a valid PNG' },
  { what: 'a cut header', value: url(PNG.slice(0, 16)), note: 'not a valid PNG' },
  { what: 'an image with no area', value: png(0, 5), note: 'not a valid PNG' },
  { what: 'a tall image', value: png(10, 2001), note: '10x2001 px is past the limit of 2000' },
  { what: 'a heavy image', value: png(10, 10, 20e6), note: 'limit of 1 MB' },
  {
    what: 'an image inside a text',
    value: `<img src="${url(PNG)}">`,
    note: 'src=\\"[image data left out]\\">',
  },
  { what: 'an image as a key', value: { [url(PNG)]: 1 }, note: '[image data left out]' },
])('$what gets only a note', ({ value, note }) => {
  const output = renderResult([value]);
  expect(imagesOf(output)).toEqual([]);
  expect(textOf(output)).toContain(note);
  expect(textOf(output)).not.toMatch(/base64|iVBOR/);
});

test('damaged image bytes never throw, and never reach the text', () => {
  const damage = fc.tuple(
    fc.constantFrom(PNG, GIF, WEBP, JPEG),
    fc.nat(40),
    fc.uint8Array({ maxLength: 20 }),
  );
  const isNoted = fc.property(damage, ([base64, keep, tail]) => {
    const bytes = Buffer.concat([Buffer.from(base64, 'base64').subarray(0, keep), tail]);
    expect(textOf(renderResult(url(bytes.toString('base64'))))).toMatch(/^\[image (#1 attached|left out), /);
  });
  fc.assert(isNoted, { seed: 1, numRuns: 500 });
});

test('many images and a long text together stay under 1 MB, and each missing image is noted', () => {
  const output = renderResult({
    shots: Array(8).fill(png(200, 200, 157_000)),
    text: '"\\\u0001'.repeat(200_000),
  });
  expect(imagesOf(output)).toHaveLength(4);
  expect(textOf(output).match(/image left out/g)).toHaveLength(4);
  expect(Buffer.byteLength(JSON.stringify(output))).toBeLessThan(1e6);
  expect(imagesOf(renderResult(Array(30).fill(png(1280, 720))))).toHaveLength(13);
});

test('lone surrogates are replaced in values, keys and error messages', () => {
  expect(textOf(renderResult({ 'k\ud83d': ['\udc00😀'] }))).toBe('{"k\ufffd":["\ufffd😀"]}');
  expect(textOf(renderError(new ToolError('X', 'cut \ud83d')))).toBe('X: cut \ufffd');
});

test.for(['  link "Ab" [e12]\n', '  link "Главная страница" [e12]\n'])(
  '50,000 characters of %j pass uncut',
  (line) => {
    const result = { tabId: 1, page: line.repeat(5000).slice(0, 50_000) };
    expect(textOf(renderResult(result))).toBe(JSON.stringify(result));
  },
);

test('a long text keeps its start and its last line, and counts what is missing', () => {
  const long = `start ${'😀'.repeat(100_000)}\ncursor="abc"`;
  const text = textOf(renderResult(long));
  const [, head = '', missing, tail = ''] =
    /^(.*)\[… (\d+) characters left out …\](.*)\n\[Shortened/s.exec(text) ?? [];
  expect(head.length + Number(missing) + tail.length).toBe(long.length);
  expect([head.slice(0, 5), tail.slice(-12), text.isWellFormed()]).toEqual(['start', 'cursor="abc"', true]);
});

test('a batch of 100 large steps keeps the outcome of each', () => {
  const done = Array.from({ length: 99 }, (_, index) => `# step ${index + 1}: read_page`);
  const failed = '# step 100: click failed: STALE_REF: e12 is gone.';
  const textParts = [...done.map((line) => `${line}\n ${'word '.repeat(10_000)}`), failed];
  const text = textOf(renderError(new ToolError('STALE_REF', 'Step 100 failed.', { textParts })));
  expect(text.match(/^#.*/gm)).toEqual([...done, failed]);
  expect(text.match(/characters left out/g)).toHaveLength(99);
  expect(text.length).toBeLessThan(70_000);
});

test('a long list keeps its first rows and the fields beside it, and counts the rest', () => {
  const rows = Array.from({ length: 50_000 }, (_, index) => ({ index }));
  const result = jsonOf(renderResult({ rows, tabId: 7 }));
  const note = result.rows.pop();
  expect(result).toEqual({ rows: rows.slice(0, result.rows.length), tabId: 7 });
  expect(result.rows.length).toBeGreaterThan(3000);
  expect(note).toBe(`[${50_000 - result.rows.length} more items left out]`);
});

test('a shortened value of any shape fits its budget and says that something is missing', () => {
  const text = fc.tuple(fc.string({ unit: 'binary' }), fc.nat(60)).map(([unit, times]) => unit.repeat(times));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.array(tie('value')),
      fc.dictionary(text, tie('value')),
    ),
  }));
  const fits = fc.property(value, fc.integer({ min: 60 * TOKEN, max: 2000 * TOKEN }), (generated, budget) => {
    const json = JSON.parse(JSON.stringify(generated));
    const fitted = shorten(json, budget);
    expect(costOf(fitted)).toBeLessThanOrEqual(budget);
    expect(JSON.stringify(fitted).includes('left out')).toBe(costOf(json) > budget);
  });
  fc.assert(fits, { seed: 1, numRuns: 200 });
});

test('a result nested too deep to serialise is cut with a note', () => {
  const deep = JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`);
  expect(textOf(renderResult(deep))).toContain('nested more than 500 levels');
});
