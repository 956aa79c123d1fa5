import { centreOf, isCut, overlap } from '../../shared/geometry.js';
import { descendants, elementAt, isWithin, parentOf, selfAndAncestors } from '../dom/flat-tree.js';
import { isControl } from '../semantics/roles.js';
import { rowOf } from '../semantics/rows.js';
import type { Appearance, Appearances } from './appearances.js';
import type { Reporter } from './reporter.js';

/** The pointer's stay on one element. */
interface Visit {
  element: Element;
  from: number;
  until: number;
}

const MAX_VISITS = 500;
/** What appears later than this after the pointer has come is not the answer to that. */
const OPENS_MS = 2000;
const MAX_OPENER_HEIGHT = 200;
/** A menu is no further than this from what opens it. */
const NEAR_PX = 24;

/** Pointing is a step only if it has brought out what the person then clicks, such as an item of a menu. */
export class Hovers {
  /** Those since the last press of a button or a key, which may itself be what has opened a menu. */
  #visits: Visit[] = [];
  #under: Element | null = null;
  #pressed: Element | undefined;

  constructor(
    private readonly reporter: Reporter,
    private readonly appearances: Appearances,
  ) {}

  move({ clientX, clientY }: PointerEvent): void {
    const element = elementAt(clientX, clientY);
    if (element === this.#under) return;
    this.#under = element;
    const now = performance.now();
    const last = this.#visits.at(-1);
    if (last) last.until = Math.min(last.until, now);
    // A replay of the last click puts the pointer on its element too.
    if (element && !(this.#pressed && isWithin(element, this.#pressed)))
      this.#visits = [...this.#visits.slice(-MAX_VISITS), { element, from: now, until: now + OPENS_MS }];
    this.appearances.glance();
  }

  /** Records the hovers that lead to an element, the outermost menu first. Call before recording a press on it. */
  leadTo(element: Element): void {
    this.appearances.glance();
    const openers: Element[] = [];
    for (let next = this.#openerOf(element); next && !openers.includes(next); next = this.#openerOf(next))
      openers.unshift(next);
    for (const opener of openers) this.reporter.add({ kind: 'hover' }, this.reporter.targetsOf(opener));
  }

  /**
   * Call for each press of a key or a button.
   * @param pressed The control under the pointer.
   */
  forget(pressed?: Element): void {
    this.#visits = [];
    this.#pressed = pressed;
  }

  #openerOf(element: Element): Element | undefined {
    const parts = [...selfAndAncestors(element)].reverse();
    // A submenu may be inside its menu, so the part that appeared last counts. Of that, the outermost comes first.
    const appeared = parts
      .flatMap((part) => {
        const appearance = this.appearances.of(part);
        return appearance?.after ? { part, appearance } : [];
      })
      .sort((a, b) => b.appearance.by - a.appearance.by);
    for (const { part, appearance } of appeared)
      for (const { element: pointed, from, until } of this.#visits.toReversed()) {
        if (from > appearance.by || until < appearance.after || isWithin(pointed, part)) continue;
        const opener = this.#opener(pointed, part, appearance);
        if (opener) return opener;
      }
    return undefined;
  }

  /** What a replay has to point at, if pointing at `pointed` is what has shown `part`. */
  #opener(pointed: Element, part: Element, { by, wasHidden }: Appearance): Element | undefined {
    if (!pointed.isConnected || pointed.matches('html, body')) return undefined;
    // What came together with the pointed element, as when a list is loaded, is no answer to the pointer.
    if (this.appearances.of(pointed)?.by === by) return undefined;
    const box = part.getBoundingClientRect();
    const row = rowOf(pointed);
    // A run brings out the hidden buttons of a row by itself, but cannot find those that are not in the page yet.
    if (row && isWithin(part, row) && !isCut(overlap(box, row.getBoundingClientRect()), box))
      return wasHidden ? undefined : firstNamed(row, part);
    const control = this.reporter.newCache().controlAround(pointed)?.element ?? pointed;
    const opener = isWithin(part, control) ? (firstNamed(control, part) ?? control) : control;
    const own = opener.getBoundingClientRect();
    // A submenu is placed beside its whole item, of which the link may be only the start.
    const anchors = row && isWithin(part, row) ? [own, row.getBoundingClientRect()] : [own];
    if (!floats(part) || !anchors.some((anchor) => isBeside(anchor, box))) return undefined;
    // A dialog that comes late covers what the pointer happened to be on.
    const { x, y } = centreOf(own);
    return isWithin(elementAt(x, y) ?? document, control) ? opener : undefined;
  }
}

function isBeside(anchor: DOMRect, { left, right, top, bottom }: DOMRect): boolean {
  const gap = Math.max(anchor.left - right, left - anchor.right, anchor.top - bottom, top - anchor.bottom);
  return gap <= NEAR_PX && anchor.height <= MAX_OPENER_HEIGHT;
}

function floats(part: Element): boolean {
  return [part, parentOf(part)].some((one) => one && /absolute|fixed/.test(getComputedStyle(one).position));
}

/** The first element with words of its own. A name for the whole would include `part`, which is not there at first. */
function firstNamed(whole: Element, part: Element): Element | undefined {
  for (const node of descendants(whole, (inner) => inner !== part && inner.checkVisibility())) {
    const holder = node instanceof Text && /\p{L}/u.test(node.data) ? parentOf(node) : undefined;
    if (holder)
      return [...selfAndAncestors(holder)].find((one) => isControl(one) && !isWithin(part, one)) ?? holder;
  }
  return undefined;
}
