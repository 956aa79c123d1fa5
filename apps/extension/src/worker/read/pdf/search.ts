import { byMerit, type Hit, MAX_HITS } from '../../../shared/query.js';
import { head } from '../../../shared/text.js';
import { matchScore, type Term, termsOf, Words } from '../../../shared/words.js';
import { timeLeft } from '../../base/deadline.js';
import type { Page } from '../../page/page.js';
import { Pdf, pdfFrames } from './document.js';
import { orReason } from './text.js';

/** Pages that were read are kept, so the next search gets further. */
const SEARCH_MS = 15_000;
const PAGES_AT_ONCE = 16;
const MAX_EXCERPT = 300;
const MAX_LISTED_PAGES = 8;

/** Searches the tab's PDFs. `notes` name what could not be searched. */
export async function searchPdfs(page: Page, query: string) {
  const until = Date.now() + Math.min(SEARCH_MS, timeLeft(page.call, 2000));
  const [terms, words] = [termsOf(query), new Words()];
  const hits: Hit[] = [];
  const notes: string[] = [];
  for (const frame of await pdfFrames(page)) {
    const pdf = await Pdf.open(page, frame).catch(orReason);
    if (typeof pdf === 'string') {
      notes.push(`a PDF was not searched: ${pdf}`);
      continue;
    }
    const unread: number[] = [];
    let number = 1;
    while (number <= pdf.pages && Date.now() < until) {
      const length = Math.min(PAGES_AT_ONCE, pdf.pages - number + 1);
      const reads = Array.from({ length }, (_, index) => pdf.text(page.call, number + index).catch(orReason));
      for (const read of await Promise.all(reads)) {
        if (typeof read === 'string' || read.isScan) unread.push(number);
        else hits.push(...hitsIn(read.lines, terms, words, pdf.targetOf(number)));
        number++;
      }
    }
    if (unread.length > 0) {
      const listed =
        unread.slice(0, MAX_LISTED_PAGES).join(', ') + (unread.length > MAX_LISTED_PAGES ? ', …' : '');
      notes.push(`not searched, being scans or unreadable: ${pdf.targetOf('N').replace('N', listed)}`);
    }
    if (number <= pdf.pages)
      notes.push(`time ran out at ${pdf.targetOf(number)} of ${pdf.pages}; call again to search further`);
  }
  const wholes = hits.filter(({ whole }) => whole).length;
  return { hits: hits.sort(byMerit).slice(0, MAX_HITS), wholes, notes };
}

/** A hit is one line, or two if the words run over the line's end. */
function hitsIn(lines: string[], terms: Term[], words: Words, target: string): Hit[] {
  const rate = (text: string) => {
    const stems = words.of(text);
    const scores = terms.map((term) =>
      stems.reduce((best, stem) => Math.max(best, matchScore(term, stem)), 0),
    );
    const isPhrase = ` ${stems.join(' ')} `.includes(` ${terms.map(({ stem }) => stem).join(' ')} `);
    const sum = scores.reduce((total, score) => total + score, 0);
    return { text, whole: !scores.includes(0), score: sum / terms.length + (isPhrase ? 0.2 : 0) };
  };
  const rated = lines.map(rate);
  const hits: Hit[] = [];
  for (let index = 0; index < rated.length; index++) {
    let [best, next] = [rated[index], rated[index + 1]];
    if (!best) continue;
    const isBroken = /\p{L}-$/u.test(best.text);
    if (next && !best.whole && !next.whole && (isBroken || (best.score > 0 && next.score > 0))) {
      const joints = isBroken ? [best.text.slice(0, -1), best.text] : [`${best.text} `];
      const both = joints.map((start) => rate(start + next.text)).find(({ whole }) => whole);
      if (both) [best, index] = [{ ...both, score: both.score - 0.1 }, index + 1];
    }
    if (best.score === 0) continue;
    const name = excerpt(best.text, (word) => rate(word).score > 0);
    hits.push({
      line: `${target}: ${name}`,
      score: best.score,
      whole: best.whole,
      match: { ref: target, role: 'text', name },
    });
  }
  return hits;
}

function excerpt(text: string, matches: (word: string) => boolean): string {
  if (text.length <= MAX_EXCERPT) return text;
  const at = [...text.matchAll(/\S+/g)].find(([word]) => matches(word))?.index ?? 0;
  const start = text.lastIndexOf(' ', at - MAX_EXCERPT / 3) + 1;
  return `${start > 0 ? '…' : ''}${head(text.slice(start), MAX_EXCERPT)}${start + MAX_EXCERPT < text.length ? '…' : ''}`;
}
