import { nameKey, quote, shorten, similarity, tidy } from '../../shared/text.js';
import { surfaceOf } from '../actions/retarget.js';
import { allElements, lineage } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { rowOf } from '../semantics/rows.js';

const MAX_SUGGESTIONS = 5;
/** A text further out than this says nothing about an element. */
const MAX_LEVELS = 40;

/** The visible controls whose names come nearest to one that was not found. */
export function nearestNames(look: ElementCache, name: string): { line: string; score: number }[] {
  return allElements()
    .flatMap((element) => look.control(element) ?? [])
    .map((control) => ({ control, score: similarity(name, control.name || control.hint) }))
    .filter(({ score }) => score > 0.2)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SUGGESTIONS * 10)
    .filter(({ control }) => look.isVisible(surfaceOf(control.element, look)))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ control, score }) => ({ line: inContext(look, control.element), score }));
}

/** An element with enough of its surroundings to tell it from its namesakes. */
export function inContext(look: ElementCache, element: Element): string {
  const around = surroundings(element);
  return around ? `${look.describe(element)} in ${quote(around)}` : look.describe(element);
}

export function surroundings(element: Element): string {
  const own = nameKey(element.textContent ?? '');
  for (const outer of [rowOf(element) ?? [], [...lineage(element)].slice(1, MAX_LEVELS)].flat()) {
    if (!(outer instanceof HTMLElement) || outer === document.body) continue;
    if (outer.ariaLabel && outer !== element) return shorten(tidy(outer.ariaLabel), 80);
    const heading = outer.querySelector(':scope > :is(h1, h2, h3, h4, h5, h6, legend)');
    const text = heading?.textContent ?? (outer.childElementCount < 100 ? outer.innerText.slice(0, 400) : '');
    // A container that holds its namesakes too does not tell them apart.
    const beside = own && nameKey(text).split(own).length > 2 && textBeside(element);
    if (beside) return beside;
    if (text.trim() && nameKey(text) !== own) return shorten(tidy(text), 80);
  }
  return '';
}
