// @module-tag slow
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { ok, site } = usePilot();

const FOLDER = process.env.NEXUS_TEST_PDFS ?? '/usr/share/doc';
const PAGES = 20;
const canJudge = existsSync(FOLDER) && !spawnSync('pdftotext', ['-v']).error;
const files = canJudge
  ? readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.pdf'))
  : [];

/** `pdftotext` joins a word that is hyphenated at the end of a line, and the two differ on spaces in Japanese. */
function wordsOf(text: string): string[] {
  const joined = text.normalize('NFKC').replace(/-\n/g, '');
  return joined.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{sc=Latin}\p{sc=Greek}\d]+/gu) ?? [];
}

const pairsOf = (words: string[]) => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** The share of `wanted` that is in `found`, where each repetition counts. */
function recall(wanted: string[], found: string[]): number {
  const left = new Map<string, number>();
  for (const item of found) left.set(item, (left.get(item) ?? 0) + 1);
  const matched = wanted.filter((item) => (left.set(item, (left.get(item) ?? 0) - 1).get(item) ?? -1) >= 0);
  return wanted.length === 0 ? 1 : matched.length / wanted.length;
}

describe.skipIf(files.length === 0)('a PDF that someone else made', () => {
  test.for(files)('%s has the words that pdftotext finds, in its order', async (name, { annotate }) => {
    const path = join(FOLDER, name);
    const url = site.route('/file.pdf', (_, response) =>
      response.writeHead(200, { 'Content-Type': 'application/pdf' }).end(readFileSync(path)),
    );
    await ok('browser_navigate', { url });
    let text = '';
    for (let args: object | undefined = { target: `page=1-${PAGES}` }; args; ) {
      const part = (await ok('browser_get_page_text', args)).text;
      const cursor = /cursor="(\w+)"$/.exec(part)?.[1];
      args = cursor ? { cursor } : undefined;
      text += `${part.replace(/^#.*\n?/gm, '').trim()}\n`;
    }
    const judge = (...flags: string[]) =>
      wordsOf(execFileSync('pdftotext', [...flags, '-l', String(PAGES), path, '-'], { encoding: 'utf8' }));
    const [ours, theirs] = [wordsOf(text), judge()];
    const words = Math.min(recall(theirs, ours), recall(ours, theirs));
    // By default it reads a table column by column, and with -layout it reads two columns of prose row by row.
    const order = Math.max(...[theirs, judge('-layout')].map((each) => recall(pairsOf(each), pairsOf(ours))));
    await annotate(`${name}: words ${words.toFixed(3)}, order ${order.toFixed(3)}`);
    expect(words).toBeGreaterThan(0.97);
    expect(order).toBeGreaterThan(0.9);
  });
});
