import { byMerit, type Hit, MAX_HITS } from '../../../shared/query.js';
import { head, quote, REF_MARK, refMark, shorten } from '../../../shared/text.js';
import { matchScore, type Term, termsOf, Words } from '../../../shared/words.js';
import { parentOf } from '../../dom/flat-tree.js';
import { ElementCache, type PageMemory } from '../../element-cache.js';
import { surroundings } from '../../locator/context.js';
import type { Line } from '../../outline/lines.js';
import { Walker } from '../../outline/walker.js';
import { withoutMarks } from '../../rendering/marks.js';
import { roleOf } from '../../semantics/roles.js';
import { rowOf } from '../../semantics/rows.js';
import { isDataRow } from '../../semantics/tables.js';
import { visibleText } from '../visible-text.js';

/** Something on the page that a query may mean. */
interface Candidate {
  element: Element;
  role: string;
  text: string;
  kind: 'control' | 'named' | 'text';
  line: Line;
}

/** What a word is worth in the candidate's row or sentence, and in the headings above it. */
const Weight = { Near: 0.7, Above: 0.5, Role: 0.9 };
const MAX_ROW_TEXT = 1000;
const SNIPPET = 240;

/** The best matches among everything that the outline shows, and how many account for the whole query. */
export function searchPage(
  memory: PageMemory,
  query: string,
  withData = false,
): { hits: Hit[]; wholes: number } {
  // Giving an element an id reads its whole row, so only the hits get one. Until then, an index in this list is used.
  const met: Element[] = [];
  const cache = new ElementCache(memory, (element) => met.push(element) - 1);
  const withIds = (line: string) =>
    line.replace(REF_MARK, (mark, index: string) => {
      const element = met[Number(index)];
      return element ? refMark(memory.ids.idOf(element)) : mark;
    });
  const terms = termsOf(query);
  const words = new Words();
  const fit = (text: string) => {
    const plain = withoutMarks(text);
    const stems = words.of(plain === text ? text : `${text} ${plain}`);
    return terms.map((term) => stems.reduce((best, stem) => Math.max(best, matchScore(term, stem)), 0));
  };
  const rowFits = new Map<Element, number[]>();
  const fitOfRow = (row: Element | undefined) => {
    if (!row) return [];
    const known =
      rowFits.get(row) ??
      ((row.textContent?.length ?? 0) > MAX_ROW_TEXT ? [] : fit(visibleText(row, memory.secrets)));
    rowFits.set(row, known);
    return known;
  };

  const scored: (Omit<Hit, 'line'> & { candidate: Candidate })[] = [];
  /** By depth: the lines that the present one is indented under. */
  const sections: number[][] = [];
  let heading: number[] = [];
  const walker = new Walker(cache);
  for (let line = walker.next(); line; line = walker.next()) {
    const inLine = fit(line.text.replace(REF_MARK, '').replace(/\w+ "/g, ' '));
    sections.length = line.depth;
    for (const candidate of candidatesIn(cache, line)) {
      const { element, role, text, kind } = candidate;
      const own = fit(text);
      const byRole = terms.map((term) => kind !== 'text' && isRole(term, role, words));
      // A role alone finds a nameless control by its row, so the row is looked at for those too.
      if (!own.some(Boolean) && !byRole.includes(true)) continue;
      const inRow =
        kind === 'control' && terms.length > 1 && !isWholeRow(line) ? fitOfRow(rowOf(element)) : [];
      const weights = terms.map((_, index) => {
        const at = (fits: number[] | undefined) => fits?.[index] ?? 0;
        const above = sections.reduce((best, section) => Math.max(best, at(section)), at(heading));
        const near = Math.max(at(inLine), at(inRow));
        return Math.max(at(own), byRole[index] ? Weight.Role : 0, near * Weight.Near, above * Weight.Above);
      });
      const onlyRole = weights.every((weight, index) => weight === 0 || (byRole[index] && !own[index]));
      if (onlyRole && weights.includes(0)) continue;
      const precision = Math.min(sum(own) / Math.max(words.of(text).length, 1), 1);
      const score = sum(weights) + precision * 0.4 + (kind === 'control' ? 0.3 : 0);
      scored.push({ candidate, score, whole: !weights.includes(0) });
    }
    sections[line.depth] = inLine;
    if (line.first?.role === 'heading') heading = inLine;
  }
  const matchOf = ({ element, role, text }: Candidate) => ({
    ref: refMark(memory.ids.idOf(element)),
    role,
    name:
      cache.control(element)?.name ?? visibleText(element, memory.secrets, { enough: text.length }).trim(),
    url: element instanceof HTMLAnchorElement ? element.href : undefined,
  });
  const best = scored.sort(byMerit).slice(0, MAX_HITS);
  const hasNamesake = (one: Candidate) =>
    best.some(
      ({ candidate }) => candidate !== one && candidate.role === one.role && candidate.text === one.text,
    );
  const hits = best.map(({ candidate, ...merit }) => ({
    ...merit,
    line: withIds(show(cache, candidate, terms, hasNamesake(candidate))),
    ...(withData && { match: matchOf(candidate) }),
  }));
  return { hits, wholes: scored.filter(({ whole }) => whole).length };
}

/** Whether the line is a row of a table, and so has all of that row's words. */
function isWholeRow({ owner }: Line): boolean {
  return owner instanceof HTMLTableRowElement && isDataRow(owner);
}

function isRole(term: Term, role: string, words: Words): boolean {
  return term.roles.includes(role) || term.stem === words.stem(role);
}

function candidatesIn(cache: ElementCache, line: Line): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [node, token] of line.tokens) {
    if (!(node instanceof Element)) continue;
    const control = cache.control(node);
    const role = control?.role ?? (roleOf(node) || token.role);
    const text = control
      ? [control.name, control.hint, node.getAttribute('placeholder')].join(' ')
      : // A heading that holds a control has its text in the line, and not in its token.
        token.name || (role === 'heading' ? visibleText(node, cache.memory.secrets) : '');
    candidates.push({ element: node, role, text, kind: control ? 'control' : 'named', line });
  }
  const [first, ...others] = line.nodes.filter((node) => !line.tokens.has(node));
  if (first || /[\p{L}\p{N}]/u.test(line.words)) {
    const holder = first instanceof Text ? parentOf(first) : first;
    const element = others.length === 0 && holder instanceof Element ? holder : line.owner;
    const text = line.tokens.size === 0 ? line.text : line.words;
    candidates.push({ element, role: 'text', text, kind: 'text', line });
  }
  return candidates;
}

function show(
  cache: ElementCache,
  { element, role, kind, text, line }: Candidate,
  terms: Term[],
  hasNamesake: boolean,
): string {
  const control = kind === 'control' && cache.control(element);
  if (control) {
    const around = surroundings(element, cache.memory.secrets);
    // The first words of a large container, such as a whole form, only help to tell namesakes apart.
    const isFromRow = (rowOf(element) ?? element).textContent?.trim() !== element.textContent?.trim();
    const isNoise = around.endsWith('…') && control.name !== '' && !hasNamesake && !isFromRow;
    const context = around && around !== control.name && !isNoise ? ` in ${quote(around)}` : '';
    return cache.line(control, { urls: true }) + context;
  }
  if (kind === 'named')
    return text ? cache.title({ element, role, name: shorten(text, 80), hint: '' }) : cache.describe(element);
  // As the outline has it, a row or sentence comes with the refs of its controls.
  if (text !== line.text && line.text.length <= SNIPPET * 2) return line.text;
  const whole =
    text === line.text ? text.replace(/\\(?=[[#])/g, '') : visibleText(element, cache.memory.secrets);
  return cache.title({ element, role: 'text', name: snippet(whole, terms), hint: '' });
}

function snippet(text: string, terms: Term[]): string {
  if (text.length <= SNIPPET) return text;
  const lower = text.toLowerCase();
  const [place = 0] = terms
    .toSorted((a, b) => b.stem.length - a.stem.length)
    .map(({ stem }) => lower.indexOf(stem))
    .filter((index) => index >= 0);
  const start = text.lastIndexOf(' ', place - SNIPPET / 3) + 1;
  const from = place - start > SNIPPET / 2 ? place : start;
  return `${from > 0 ? '…' : ''}${head(text.slice(from), SNIPPET)}${from + SNIPPET < text.length ? '…' : ''}`;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
