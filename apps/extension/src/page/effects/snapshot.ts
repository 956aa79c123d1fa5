import { childrenOf, closest, focusedElement, lineage, parentOf } from '../dom/flat-tree.js';
import { selectedText } from '../dom/selection.js';
import { Look, type PageMemory } from '../look.js';
import type { Line } from '../outline/lines.js';
import { ViewportScope } from '../outline/viewport.js';
import { type Scope, Walker } from '../outline/walker.js';
import type { Mutations } from './mutations.js';

/** Up to this many elements, walking the whole page takes a few milliseconds. */
const SMALL_PAGE = 800;
const VIEWPORT_MARGIN = 200;
/** How many changed blocks outside the viewport are looked at. */
const MAX_OFFSCREEN_BLOCKS = 300;

/**
 * The outline around an action. On a large page that is the viewport, whatever mutated, and what the
 * snapshot before had in view, so its cost does not grow with the page. Mutations alone would miss what
 * a style sheet shows on `:hover` or `:checked`.
 */
export class Snapshot {
  readonly lines: Line[] = [];
  readonly focused = focusedElement();
  readonly selection = selectedText();
  readonly whole: boolean;
  /** About how many elements the page has. */
  readonly size: number;
  /** More changed outside the viewport than was looked at. */
  incomplete = false;
  /** Each element that the walk met, and whether it was shown. */
  readonly #met = new Map<Element, boolean>();
  readonly #inView: Element[] = [];

  constructor(
    memory: PageMemory,
    private readonly mutations: Mutations,
    before: Snapshot | undefined,
  ) {
    let size = document.getElementsByTagName('*').length;
    for (const root of mutations.roots)
      if (root !== document && size <= SMALL_PAGE) size += root.querySelectorAll('*').length;
    this.size = size;
    this.whole = size <= SMALL_PAGE;
    const scope: Scope = {
      ...(this.whole ? {} : this.#window(before)),
      met: (element, shown) => this.#met.set(element, shown),
      metShadowRoot: mutations.watch,
    };
    const walker = new Walker(new Look(memory), { scope });
    for (let line = walker.next(); line; line = walker.next()) this.lines.push(line);
    if (this.whole) this.#inView = this.lines.map(({ owner }) => owner);
  }

  /** Whether this snapshot would hold the line, had it been on the page. If not, it may only have scrolled into view. */
  wouldHold(line: Line): boolean {
    if (this.whole || this.#met.has(line.owner)) return true;
    if (closest(line.owner, (element) => this.#met.get(element) === false)) return true;
    return line.nodes.some((node) => this.#isNews(node));
  }

  /** Whether a later snapshot looked at the place of one of this one's lines. */
  static covers(after: Snapshot, line: Line): boolean {
    if (after.whole || !line.owner.isConnected || after.#met.has(line.owner)) return true;
    return closest(line.owner, (element) => after.#met.get(element) === false) !== undefined;
  }

  /** Added, or under an element with a changed attribute that this snapshot never saw, and so may have been hidden. */
  #isNews(node: Node): boolean {
    return [node, ...lineage(node)].some((changed) => {
      const touch = this.mutations.touched.get(changed);
      return touch && (touch.fresh || (changed instanceof Element && !this.#met.has(changed)));
    });
  }

  #window(before: Snapshot | undefined): Scope {
    const viewport = new ViewportScope(VIEWPORT_MARGIN);
    let budget = MAX_OFFSCREEN_BLOCKS;
    if (before) {
      this.incomplete = this.mutations.overflowed;
      for (const block of before.#inView) if (block.isConnected) viewport.keep(block);
      for (const node of this.mutations.touched.keys()) {
        const element = node instanceof Element ? node : parentOf(node);
        if (element?.isConnected) viewport.keep(element);
      }
    }
    if (this.focused) viewport.keep(this.focused);
    const changed = new Set<Element | null>();
    return {
      childrenOf: (element) =>
        changed.has(element) && element.childElementCount < budget
          ? childrenOf(element)
          : viewport.childrenOf(element),
      admits: (block, style) => {
        if (before && this.mutations.touched.size > 0 && before.#isNews(block)) changed.add(block);
        if (viewport.inView(block, style)) return this.#inView.push(block) > 0;
        if (viewport.admits(block, style)) return true;
        if (!changed.has(block)) return false;
        this.incomplete ||= budget <= 0;
        return budget-- > 0;
      },
    };
  }
}
