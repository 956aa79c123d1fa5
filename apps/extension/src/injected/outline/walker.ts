import { rootElement, shadowOf } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import type { ElementCache } from '../element-cache.js';
import { Rendered, render } from '../rendering/rendered.js';
import { isCode, isEmptyCodeLine, type Part, partsOf, TextReader } from '../rendering/text.js';
import { isControl, isEditingHost, roleOf } from '../semantics/roles.js';
import { type Context, openBlock, TOP, type Walk, writeContent, writeControl } from './elements.js';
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
  /** Absent for the level that holds the roots of the walk. */
  parent?: Rendered;
  parts: Part[];
  next: number;
  context: Context;
  end?: () => void;
}

/** Turns the page into outline lines, doing only as much work as the lines taken so far need. */
export class Walker {
  /** Part of the page was replaced while the walk was paused, and is missing from it. */
  missedContent = false;
  readonly #walk: Walk;
  readonly #reader = new TextReader();
  readonly #levels: Level[] = [];

  constructor(
    cache: ElementCache,
    private readonly options: WalkOptions = {},
  ) {
    const root = options.root ?? rootElement();
    const writer = new LineWriter(root);
    const modal = options.root ? undefined : openModal();
    this.#walk = { ...options, cache, writer, reader: this.#reader, modal };
    const parts = [modal ?? [], root.isConnected ? root : []].flat();
    this.#levels.push({ parts, next: 0, context: TOP, end: () => writer.endLine() });
  }

  /** How many texts were left out so far, because a person cannot see them. */
  get unseen(): number {
    return this.#reader.unseen;
  }

  /** The page may have changed or scrolled while the walk was paused, so it is measured anew. */
  resume(cache: ElementCache): void {
    this.#walk.cache = cache;
    this.#reader.resume();
    for (const level of this.#levels) level.parent &&= render(level.parent.element);
  }

  next(): Line | undefined {
    // One line is held back, as it may turn out to be the label of the next.
    while (this.#walk.writer.ready < 2 && this.#levels.length > 0) this.#step();
    return this.#walk.writer.take();
  }

  #step(): void {
    const level = this.#levels.at(-1);
    const part = level?.parts[level.next++];
    if (!level || !part) this.#levels.pop()?.end?.();
    else if (typeof part !== 'string' && !part.isConnected) this.missedContent = true;
    else if (!(part instanceof Element)) this.#text(part, level);
    else if (!level.parent) this.#element(render(part), level.context);
    else if (part !== this.#walk.modal) this.#element(new Rendered(part, level.parent), level.context);
  }

  #text(part: Exclude<Part, Element>, { parent, context }: Level): void {
    if (!parent || context.named || this.options.controlsOnly) return;
    const text = this.#reader.read(part, parent);
    if (!text) return;
    const { writer } = this.#walk;
    const node = typeof part === 'string' ? parent.element : part;
    // A row stays one line, unless that would run lines of code together.
    if (!text.includes('\n') || (context.oneLine && !isCode(parent))) writer.text(text, node);
    else
      text.split('\n').forEach((line, index) => {
        if (index > 0) writer.breakLine(true);
        writer.text(line, node);
      });
  }

  #element(rendered: Rendered, outer: Context): void {
    const { scope } = this.options;
    const { element, style, appearance } = rendered;
    const isBlock = appearance !== 'gone' && !rendered.flows && !outer.oneLine;
    if (isBlock && scope?.admits?.(element, style) === false) {
      this.#walk.writer.endLine();
      return;
    }
    scope?.visited?.(element, appearance === 'shown');
    // An image map's areas are written with its image.
    if (element.localName === 'area' || !this.#reader.enters(rendered)) return;
    if (element.localName === 'br') {
      if (outer.oneLine) this.#walk.writer.text(' ');
      else this.#walk.writer.breakLine(isCode(rendered));
      return;
    }

    const context = { ...outer };
    const invisible = appearance === 'invisible';
    const role = roleOf(element);
    let control = invisible ? undefined : this.#walk.cache.control(element, role, style);
    if (control && outer.inControl && !isControl(element, role)) control = undefined;

    const end = openBlock(this.#walk, rendered, role, context);
    if (isBlock && !context.named && isEmptyCodeLine(rendered)) this.#walk.writer.breakLine(true);
    if (control) writeControl(this.#walk, control, context);
    else if (!invisible) writeContent(this.#walk, rendered, role, context);

    const parts = control && isEditingHost(element) ? [] : partsOf(rendered, scope?.childrenOf);
    const shadow = scope?.onShadowRoot && shadowOf(element);
    if (shadow) scope.onShadowRoot?.(shadow);
    this.#levels.push({ parent: rendered, parts, next: 0, context, end });
  }
}
