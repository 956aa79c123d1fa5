import { Fit, lettersOf, type NamePattern } from '../../shared/name-pattern.js';
import { visibleText } from '../content/visible-text.js';
import { ancestorsOf, parentOf, type Root, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { MAX_NESTING, pieceTest, textNodes } from './candidates.js';
import { isInline, Phrases } from './phrases.js';

/** More text than this is no cell or row. */
const MAX_BLOCK_TEXT = 4000;
const LABELLED = '[aria-label], img[alt], input:not([type=checkbox], [type=radio], [type=hidden])';

/**
 * The visible places that a scope names: a whole line, cell, heading or row, a label, or a field's value.
 * Only those that fit best count, so "bob" is no rival to "Bob".
 */
export function findAnchors(cache: ElementCache, roots: Root[], scope: NamePattern): Node[] {
  const fits = new Map<Node, Fit>();
  const add = (node: Node, fit: Fit | undefined) => {
    if (fit !== undefined && fit <= (fits.get(node) ?? Fit.Partial)) fits.set(node, fit);
  };
  const phrases = new Phrases(cache);
  const isPiece = pieceTest(scope);
  const words = scope.text.split(/[\s*]+/).map(lettersOf);
  const outers = new Set<Element>();
  for (const node of textNodes(roots)) {
    if (!isPiece(node.data)) continue;
    for (const { text, nodes } of phrases.around(node)) add(nodes[0], scope.fit(text));
    let level = 0;
    for (const outer of selfAndAncestors(node)) {
      if (++level > MAX_NESTING || outer === document.body || outers.has(outer)) break;
      outers.add(outer);
    }
  }
  for (const outer of outers) add(outer, fitOfBlock(cache, outer, scope, words));
  for (const root of roots) {
    for (const element of root.querySelectorAll(LABELLED)) {
      const value = element instanceof HTMLInputElement ? element.value : null;
      const texts = [element.ariaLabel, element.getAttribute('alt'), value].filter(isPiece);
      if (texts.length === 0 || !cache.isVisible(element)) continue;
      add(element, scope.bestFit(cache.memory.secrets.has(element) ? [element.ariaLabel] : texts));
    }
  }
  const best = [...new Set(fits.values())].sort()[0];
  const found = [...fits.keys()].filter((node) => fits.get(node) === best);
  // A cell fits as well as the text in it does.
  const holders = found.flatMap((node) => (node instanceof Text && parentOf(node)) || []);
  const around = ancestorsOf([...holders, ...found.filter((node) => node instanceof Element)]);
  for (const holder of holders) around.add(holder);
  return found.filter((node) => !(node instanceof Element && around.has(node)));
}

/** How well all the text of a cell or row fits, as results show it beside a control. */
function fitOfBlock(
  cache: ElementCache,
  block: Element,
  scope: NamePattern,
  words: string[],
): Fit | undefined {
  if (!(block instanceof HTMLElement) || block.childElementCount === 0) return undefined;
  const content = block.textContent ?? '';
  if (content.length > MAX_BLOCK_TEXT) return undefined;
  const letters = lettersOf(content);
  if (!words.every((word) => letters.includes(word))) return undefined;
  if (isInline(block) || !cache.isVisible(block)) return undefined;
  const shown = block.innerText;
  const fit = scope.bestFit([shown, visibleText(block, cache.memory.secrets)]);
  // A wildcard must not reach from one row into the next.
  return fit === Fit.Partial && !scope.isShortened && shown.trim().includes('\n') ? undefined : fit;
}
