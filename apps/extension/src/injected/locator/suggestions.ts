import { lettersOf, NamePattern } from '../../shared/name-pattern.js';
import type { Query } from '../../shared/query.js';
import { similarity } from '../../shared/text.js';
import { hoverHost, retarget } from '../actions/retarget.js';
import { allElements, allRoots, closest } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { rowOf, textsOf } from '../semantics/rows.js';
import { textNodes } from './candidates.js';
import { inContext } from './context.js';
import { namesakes } from './matching.js';
import { isInline } from './phrases.js';

const MAX_SUGGESTIONS = 5;
const MIN_SIMILARITY = 0.2;

interface Scored {
  element: Element;
  score: number;
}

/** The elements that come nearest to a query that matched nothing, by their name and by the text of their row. */
export function nearMatches(
  cache: ElementCache,
  { subject, within }: Query,
): { line: string; score: number }[] {
  const same = within === undefined ? [] : namesakes(cache, subject);
  let found = same.map((element) => ({ element, score: 1 }));
  if (found.length === 0 && subject.kind === 'name')
    found = withSimilarName(cache, new NamePattern(subject.name).text);
  if (within !== undefined)
    found = found.map(({ element, score }) => ({ element, score: score + likenessOfRow(element, within) }));
  return found
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SUGGESTIONS * 10)
    .filter(
      ({ element }) => cache.isVisible(retarget(element, cache)) || (same.length > 0 && hoverHost(element)),
    )
    .slice(0, MAX_SUGGESTIONS)
    .map(({ element, score }) => ({ line: inContext(cache, element), score }));
}

/** The controls with a name like this one, and the first texts that contain it. */
function withSimilarName(cache: ElementCache, name: string): Scored[] {
  const found = allElements()
    .flatMap((element) => cache.control(element) ?? [])
    .map(({ element, name: own, hint }) => ({ element, score: similarity(name, own || hint) }))
    .filter(({ score }) => score > MIN_SIMILARITY);
  const letters = lettersOf(name);
  const texts = new Set<Element>();
  for (const node of letters ? textNodes(allRoots()) : []) {
    const block = lettersOf(node.data).includes(letters) && closest(node, (outer) => !isInline(outer));
    if (!block || block === document.body || !cache.isVisible(block) || cache.controlAround(node)) continue;
    if (texts.add(block).size === MAX_SUGGESTIONS) break;
  }
  return [...found, ...[...texts].map((element) => ({ element, score: MIN_SIMILARITY * 2 }))];
}

/** From 0 to 2. A row that contains the scope comes before any that only resembles it. */
function likenessOfRow(element: Element, scope: string): number {
  const row = rowOf(element);
  const texts = row ? textsOf(row) : [textBeside(element)];
  const contains = lettersOf(texts.join('')).includes(lettersOf(scope));
  return Number(contains) + Math.max(0, ...texts.map((text) => similarity(scope, text)));
}
