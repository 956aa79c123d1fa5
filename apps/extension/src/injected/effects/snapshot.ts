import { childrenOf, focusedElement, parentOf } from '../dom/flat-tree.js';
import { anyAround } from '../dom/inherited.js';
import { selectedText } from '../dom/selection.js';
import { ElementCache, type PageMemory } from '../look.js';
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
    const walker = new Walker(new ElementCache(memory), { scope });
    for (let line = walker.next(); line; line = walker.next()) this.lines.push(line);
    if (this.whole) this.#inView = this.lines.map(({ owner }) => owner);
  }

  /**
   * A test of whether this snapshot would hold a line, had it been on the page. If not, the line may only have
   * scrolled into view. Like the other tests here, it holds until the page changes.
   */
  wouldHold(): (line: Line) => boolean {
    const [lookedAt, isNews] = [this.#lookedAt(), this.#isNews()];
    return (line) => lookedAt(line.owner) || line.nodes.some(isNews);
  }

  /** A test of whether this snapshot looked at the place of an earlier one's line. */
  covers(): (line: Line) => boolean {
    const lookedAt = this.#lookedAt();
    return ({ owner }) => !owner.isConnected || lookedAt(owner);
  }

  #lookedAt(): (block: Element) => boolean {
    const hidden = anyAround((element) => this.#met.get(element) === false);
    return (block) => this.whole || this.#met.has(block) || hidden.of(block);
  }

  /** Added, or under an element with a changed attribute that this snapshot never saw, and so may have been hidden. */
  #isNews(): (node: Node) => boolean {
    const isNew = (node: Node) => {
      const touch = this.mutations.touched.get(node);
      return !!touch && (touch.fresh || (node instanceof Element && !this.#met.has(node)));
    };
    const inNews = anyAround(isNew);
    return (node) => (node instanceof Element ? inNews.of(node) : isNew(node) || inNews.of(parentOf(node)));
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
    const isNews = before && this.mutations.touched.size > 0 ? before.#isNews() : undefined;
    return {
      childrenOf: (element) =>
        changed.has(element) && element.childElementCount < budget
          ? childrenOf(element)
          : viewport.childrenOf(element),
      admits: (block, style) => {
        if (isNews?.(block)) changed.add(block);
        if (viewport.inView(block, style)) return this.#inView.push(block) > 0;
        if (viewport.admits(block, style)) return true;
        if (!changed.has(block)) return false;
        this.incomplete ||= budget <= 0;
        return budget-- > 0;
      },
    };
  }
}
