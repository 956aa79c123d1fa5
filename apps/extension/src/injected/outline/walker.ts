import { childrenOf, rootElement, shadowOf } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import { appearanceOf, drawsChildren, hidesChild, isFadedOut, keepsLineBreaks } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { isControl, isEditingHost, roleOf } from '../semantics/roles.js';
import { inRowOrder } from '../semantics/tables.js';
import {
  type Context,
  flowsInLine,
  openBlock,
  TOP,
  type Walk,
  writeContent,
  writeControl,
} from './elements.js';
import { type Line, LineWriter } from './lines.js';

/** Limits a walk to a part of the page, and is told what the walk visits. */
export interface Scope {
  /** Asked about blocks only, so that a line is whole or absent. */
  admits?(block: Element, style: CSSStyleDeclaration): boolean;
  childrenOf?(element: Element): Node[];
  visited?(element: Element, rendered: boolean): void;
  onShadowRoot?(root: ShadowRoot): void;
}

type WalkOptions = Pick<Walk, 'root' | 'controlsOnly' | 'urls'> & { scope?: Scope };

interface Level {
  parent: Element;
  nodes: Node[];
  next: number;
  context: Context;
  end?: () => void;
}

const STRIKING_TAGS = new Set(['s', 'del', 'strike']);

/** Asking for the style of every bare cell and span would slow a large page. */
function isStruck(element: Element, style: CSSStyleDeclaration): boolean {
  return (
    (STRIKING_TAGS.has(element.localName) || element.hasAttributes()) &&
    style.textDecorationLine === 'line-through'
  );
}

/** Turns the page into outline lines, doing only as much work as the lines taken so far need. */
export class Walker {
  /** Part of the page was replaced while the walk was paused, and is missing from it. */
  missedContent = false;
  readonly #walk: Walk;
  readonly #levels: Level[] = [];

  constructor(
    cache: ElementCache,
    private readonly options: WalkOptions = {},
  ) {
    const root = options.root ?? rootElement();
    const writer = new LineWriter(root);
    const modal = options.root ? undefined : openModal();
    this.#walk = { ...options, cache, writer, modal };
    const nodes = [modal ?? [], root.isConnected ? root : []].flat();
    this.#levels.push({ parent: root, nodes, next: 0, context: TOP, end: () => writer.endLine() });
  }

  /** The page may have changed while the walk was paused, so it goes on with a new cache. */
  resume(cache: ElementCache): void {
    this.#walk.cache = cache;
  }

  next(): Line | undefined {
    // One line is held back, as it may turn out to be the label of the next.
    while (this.#walk.writer.ready < 2 && this.#levels.length > 0) this.#step();
    return this.#walk.writer.take();
  }

  #step(): void {
    const level = this.#levels.at(-1);
    const node = level?.nodes[level.next++];
    if (!level || !node) this.#levels.pop()?.end?.();
    else if (!node.isConnected) this.missedContent = true;
    else if (this.#levels.length > 1 && (node === this.#walk.modal || hidesChild(level.parent, node))) return;
    else if (node instanceof Element) this.#element(node, level.context);
    else if (node instanceof Text) this.#text(node, level);
  }

  #text(node: Text, { parent, context }: Level): void {
    if (context.named || context.faded || context.invisible || this.options.controlsOnly) return;
    const data = context.sizeless ? ' ' : node.data;
    const keepsBreaks = !context.oneLine && keepsLineBreaks(data, parent);
    (keepsBreaks ? data.split('\n') : [data]).forEach((text, index) => {
      if (index > 0) this.#walk.writer.endLine();
      this.#walk.writer.text(context.struck ? text.replace(/\S(.*\S)?/s, '~~$&~~') : text, node);
    });
  }

  #element(element: Element, outer: Context): void {
    const { scope } = this.options;
    const style = getComputedStyle(element);
    const { display } = style;
    const appearance = appearanceOf(element, style, display);
    const flows = flowsInLine(display);
    if (appearance !== 'gone' && !flows && !outer.oneLine && scope?.admits?.(element, style) === false) {
      this.#walk.writer.endLine();
      return;
    }
    scope?.visited?.(element, appearance === 'shown');
    // An image map's areas are written with its image.
    if (appearance === 'gone' || element.localName === 'area') return;
    if (element.localName === 'br') {
      if (outer.oneLine) this.#walk.writer.text(' ');
      else this.#walk.writer.endLine();
      return;
    }

    const context = { ...outer, invisible: appearance === 'invisible', sizeless: style.fontSize === '0px' };
    context.faded ||= isFadedOut(element, appearance);
    context.struck ||= isStruck(element, style);
    const role = roleOf(element);
    let control = context.invisible ? undefined : this.#walk.cache.control(element, role, style);
    if (control && outer.inControl && !isControl(element, role)) control = undefined;

    const end = openBlock(this.#walk, element, role, display, context);
    if (control) writeControl(this.#walk, control, context);
    else if (!context.invisible) writeContent(this.#walk, element, role, context);

    const opaque = !drawsChildren(element, style) || (control && isEditingHost(element));
    const nodes = opaque ? [] : (scope?.childrenOf ?? childrenOf)(element);
    const shadow = scope?.onShadowRoot && shadowOf(element);
    if (shadow) scope.onShadowRoot?.(shadow);
    this.#levels.push({ parent: element, nodes: inRowOrder(nodes), next: 0, context, end });
  }
}
