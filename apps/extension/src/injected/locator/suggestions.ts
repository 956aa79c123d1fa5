import { nameKey, quote, shorten, similarity, tidy } from '../../shared/text.js';
import { retarget } from '../actions/retarget.js';
import { allElements, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { rowOf } from '../semantics/rows.js';

const MAX_SUGGESTIONS = 5;
/** A text further out than this says nothing about an element. */
const MAX_LEVELS = 40;

/** The visible controls whose names come nearest to one that was not found. */
export function nearestNames(cache: ElementCache, name: string): { line: string; score: number }[] {
  return allElements()
    .flatMap((element) => cache.control(element) ?? [])
    .map((control) => ({ control, score: similarity(name, control.name || control.hint) }))
    .filter(({ score }) => score > 0.2)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SUGGESTIONS * 10)
    .filter(({ control }) => cache.isVisible(retarget(control.element, cache)))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ control, score }) => ({ line: inContext(cache, control.element), score }));
}

/** An element with enough of its surroundings to set it apart from others of the same name. */
export function inContext(cache: ElementCache, element: Element): string {
  const around = surroundings(element);
  return around ? `${cache.describe(element)} in ${quote(around)}` : cache.describe(element);
}

export function surroundings(element: Element): string {
  const own = nameKey(element.textContent ?? '');
  for (const outer of [rowOf(element) ?? [], [...selfAndAncestors(element)].slice(1, MAX_LEVELS)].flat()) {
    if (!(outer instanceof HTMLElement) || outer === document.body) continue;
    if (outer.ariaLabel && outer !== element) return shorten(tidy(outer.ariaLabel), 80);
    const heading = outer.querySelector(':scope > :is(h1, h2, h3, h4, h5, h6, legend)');
    const text = heading?.textContent ?? (outer.childElementCount < 100 ? outer.innerText.slice(0, 400) : '');
    // A container that also holds others of the same name does not set them apart.
    const beside = own && nameKey(text).split(own).length > 2 && textBeside(element);
    if (beside) return beside;
    if (text.trim() && nameKey(text) !== own) return shorten(tidy(text), 80);
  }
  return '';
}
