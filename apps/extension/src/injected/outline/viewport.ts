import { childrenOf, elementAt, Inherited, parentOf, selfAndAncestors, shadowOf } from '../dom/flat-tree.js';
import type { Scope } from './walker.js';

/** Past this many children, the ones in view are found by bisection instead of by measuring each. */
export const LONG_LIST = 200;

interface Span {
  top: number;
  bottom: number;
}

/** The part of the page that is in view, and whatever is added to it with `keep`. */
export class ViewportScope implements Scope {
  /** For each kept element's ancestor, its children that lead there. */
  readonly #paths = new Map<Element, Set<Element>>();
  /** The heights between which an element's content shows, given the scrolling panes around it. */
  readonly #spans = new Inherited<Span>(
    () => this.#viewportSpan(),
    (element, outer) => this.#spanIn(element, outer),
  );

  /** @param margin How far above and below the viewport still counts, in pixels. */
  constructor(private readonly margin = 0) {}

  /** Also takes in what is fixed to the viewport, though its place in the document is out of view. */
  withOverlays(): this {
    for (const x of [0.05, 0.5, 0.95]) {
      for (const y of [0.03, 0.5, 0.97]) {
        const hit = elementAt(x * innerWidth, y * innerHeight);
        if (hit) this.keep(hit);
      }
    }
    return this;
  }

  keep(element: Element): void {
    let child: Element | undefined;
    for (const ancestor of selfAndAncestors(element)) {
      const known = this.#paths.get(ancestor);
      const children = known ?? new Set();
      if (child) children.add(child);
      if (known) return;
      this.#paths.set(ancestor, children);
      child = ancestor;
    }
  }

  admits(block: Element, style: CSSStyleDeclaration): boolean {
    return this.#paths.has(block) || this.inView(block, style);
  }

  inView(block: Element, style: CSSStyleDeclaration): boolean {
    const box = block.getBoundingClientRect();
    // An empty box may hold positioned content, which is anywhere.
    if (box.height === 0) return true;
    const floats = style.position === 'fixed' || style.position === 'absolute';
    const { top, bottom } = this.#spans.of(
      floats && block instanceof HTMLElement ? block.offsetParent : parentOf(block),
    );
    if (box.top >= bottom || box.left >= innerWidth + this.margin) return false;
    return box.bottom > top || (style.overflowY === 'visible' && box.top + block.scrollHeight > top);
  }

  childrenOf = (element: Element): Node[] => {
    if (element.childElementCount < LONG_LIST || shadowOf(element)) return childrenOf(element);
    const { top, bottom } = this.#spans.of(element);
    const nodes = new Set<Node>();
    const first = element.children[Math.max(firstReaching(element.children, top) - 1, 0)];
    for (let node: Node | null | undefined = first; node; node = node.nextSibling) {
      if (node instanceof Element && node.getBoundingClientRect().top >= bottom) break;
      nodes.add(node);
    }
    const kept = [...(this.#paths.get(element) ?? [])].filter((child) => !nodes.has(child));
    if (kept.length === 0) return [...nodes];
    for (const child of kept) nodes.add(child);
    return childrenOf(element).filter((node) => nodes.has(node));
  };

  #viewportSpan(): Span {
    return { top: -this.margin, bottom: innerHeight + this.margin };
  }

  #spanIn(element: Element, outer: Span): Span {
    if (element === document.body || element === document.documentElement) return outer;
    const { position, overflowY } = getComputedStyle(element);
    const span = position === 'fixed' ? this.#viewportSpan() : outer;
    if (overflowY !== 'auto' && overflowY !== 'scroll') return span;
    const box = element.getBoundingClientRect();
    return {
      top: Math.max(span.top, box.top - this.margin),
      bottom: Math.min(span.bottom, box.bottom + this.margin),
    };
  }
}

/** The index of the first child whose bottom edge is below `top`. Children without a box are passed over. */
function firstReaching(children: HTMLCollection, top: number): number {
  let [low, high] = [0, children.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    let probe = middle;
    while (probe < high && children[probe]?.getClientRects().length === 0) probe++;
    if (probe < high && (children[probe]?.getBoundingClientRect().bottom ?? top) <= top) low = probe + 1;
    else high = middle;
  }
  return low;
}
