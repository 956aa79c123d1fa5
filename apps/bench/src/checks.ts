import { isDeepStrictEqual } from 'node:util';
import { imageDimensionsFromData } from 'image-dimensions';
import { VIEWPORT } from './contenders/contender.js';
import type { Site } from './site.js';

/** A contender answered, but the work was not done. */
export class WorkNotDone extends Error {}

export function assertShows(pageText: string, text: string): void {
  if (!pageText.includes(text))
    throw new WorkNotDone(`The result does not show "${text}": ${pageText.slice(0, 300)}`);
}

/** The pages must have reported exactly this since the last check. */
export async function assertRecorded(site: Site, expected: string[], timeoutMs?: number): Promise<void> {
  const records = await site.records(expected.length, timeoutMs);
  if (!isDeepStrictEqual(records, expected)) {
    throw new WorkNotDone(`The page recorded ${JSON.stringify(records)}, not ${JSON.stringify(expected)}.`);
  }
}

/** Some tools clear a field first and some type key by key, so only the last value counts. */
export async function assertLastRecord(site: Site, expected: string, timeoutMs?: number): Promise<void> {
  for (let last: string | undefined; last !== expected; ) {
    const records = await site.records(1, timeoutMs);
    if (records.length === 0)
      throw new WorkNotDone(`The page's last record is "${last}", not "${expected}".`);
    last = records.at(-1);
  }
}

/** The page has changed since `previous` was taken, so the same picture would be a stale one. */
export function assertScreenshot(image: Buffer, previous: Buffer | undefined): void {
  const { type, width, height = 0 } = imageDimensionsFromData(new Uint8Array(image)) ?? {};
  // The bar that Chrome shows while an extension is debugging takes some of the height.
  if (type !== 'jpeg' || width !== VIEWPORT.width || Math.abs(height - VIEWPORT.height) > 60) {
    throw new WorkNotDone(`The picture is a ${type} of ${width} by ${height}.`);
  }
  if (previous?.equals(image)) throw new WorkNotDone('The picture does not show the change to the page.');
}

const REF = /\[e\d+\]|\bref=\w+|\buid=\S+/g;

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

/** The share of the distinct words in `texts` that the outline holds. */
export function wordCoverage(outline: string, texts: string[]): number {
  const held = new Set(wordsOf(outline.replace(REF, ' ')));
  // Adjacent text nodes form one word in an outline, so part of a word counts as a match. Part of a number
  // does not.
  const joined = [...held].join(' ');
  const wanted = [...new Set(texts.flatMap(wordsOf))];
  const found = wanted.filter((word) => held.has(word) || (/\p{L}/u.test(word) && joined.includes(word)));
  return wanted.length === 0 ? 1 : found.length / wanted.length;
}

/** An outline must hold at least `share` of the page's words, and that many refs for its controls. */
export function assertOutlineCovers(
  outline: string,
  content: { texts: string[]; controls: number },
  share: number,
): void {
  const words = wordCoverage(outline, content.texts);
  if (words < share)
    throw new WorkNotDone(`The outline holds ${(words * 100).toFixed(2)}% of the page's words.`);
  const refs = new Set(outline.match(REF)).size;
  if (refs < content.controls * share) {
    throw new WorkNotDone(`The outline has ${refs} refs for ${content.controls} controls.`);
  }
}
