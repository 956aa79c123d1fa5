import { appearanceOf, hidesChild, isNativeField, isVisible } from '../dom/appearance.js';
import { childrenOf, isFrame, shadowOf } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import type { Control, Look } from '../look.js';
import {
  isControlRole,
  isEditingHost,
  NAMED_SECTION_ROLES,
  roleOf,
  SECTION_ROLES,
} from '../semantics/roles.js';
import { nameKey, quote } from '../text.js';
import { type Line, LineWriter } from './lines.js';
import { isDataRow, isLayoutTable } from './tables.js';

/** Limits a walk to a part of the page, and hears what the walk meets. */
export interface Scope {
  /** Asked about blocks only, so that a line is whole or absent. */
  admits?(block: Element, style: CSSStyleDeclaration): boolean;
  childrenOf?(element: Element): Node[];
  met?(element: Element, rendered: boolean): void;
  metShadowRoot?(root: ShadowRoot): void;
}

export interface WalkOptions {
  /** The whole page when absent. */
  root?: Element;
  controlsOnly?: boolean;
  urls?: boolean;
  scope?: Scope;
}

/** What an element passes down to its content. */
interface Context {
  /** The text is in a name already. */
  named: boolean;
  /** The text cannot be seen. */
  faded: boolean;
  invisible: boolean;
  /** In a table row or a heading, blocks do not start lines. */
  oneLine: boolean;
  inControl: boolean;
}

interface Level {
  parent: Element;
  nodes: Node[];
  next: number;
  context: Context;
  end?: () => void;
}

const TOP: Context = { named: false, faded: false, invisible: false, oneLine: false, inControl: false };
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
/** Controls that often hold a small one of their own, such as a tab's close icon. */
const COMPOSITE_ROLES = new Set(['tab', 'treeitem', 'option', 'clickable', 'row', ...CELL_ROLES]);
const OPAQUE_TAGS = new Set(['canvas', 'video', 'audio', 'progress', 'meter', 'object']);

/** Turns the page into outline lines, doing only as much work as the lines taken so far need. */
export class Walker {
  /** Part of the page was replaced while the walk was paused, and is missing from it. */
  missedContent = false;
  readonly #writer: LineWriter;
  readonly #levels: Level[] = [];
  readonly #modal: Element | undefined;

  constructor(
    /** Replace it before resuming a paused walk. */
    public look: Look,
    private readonly options: WalkOptions = {},
  ) {
    const root = options.root ?? document.documentElement;
    this.#writer = new LineWriter(root);
    this.#modal = options.root ? undefined : openModal();
    const nodes = [this.#modal ?? [], root ?? []].flat();
    this.#levels.push({ parent: root, nodes, next: 0, context: TOP, end: () => this.#writer.endLine() });
  }

  next(): Line | undefined {
    // One line is held back, as it may turn out to be the label of the next.
    while (this.#writer.lines.length < 2 && this.#levels.length > 0) this.#step();
    return this.#writer.lines.shift();
  }

  #step(): void {
    const level = this.#levels.at(-1);
    const node = level?.nodes[level.next++];
    if (!level || !node) this.#levels.pop()?.end?.();
    else if (!node.isConnected) this.missedContent = true;
    else if (this.#levels.length > 1 && (node === this.#modal || hidesChild(level.parent, node))) return;
    else if (node instanceof Element) this.#element(node, level.context);
    else if (node instanceof Text) this.#text(node, level);
  }

  #text(node: Text, { parent, context }: Level): void {
    if (context.named || context.faded || context.invisible || this.options.controlsOnly) return;
    const { data } = node;
    const keepsBreaks =
      !context.oneLine &&
      data.includes('\n') &&
      getComputedStyle(parent).getPropertyValue('white-space-collapse') !== 'collapse';
    (keepsBreaks ? data.split('\n') : [data]).forEach((text, index) => {
      if (index > 0) this.#writer.endLine();
      this.#writer.text(text, node);
    });
  }

  #element(element: Element, outer: Context): void {
    const { scope } = this.options;
    const style = getComputedStyle(element);
    const { display } = style;
    const appearance = appearanceOf(element, style);
    const flows = display.startsWith('inline') || display === 'contents' || display === 'ruby';
    if (appearance !== 'gone' && !flows && !outer.oneLine && scope?.admits?.(element, style) === false) {
      this.#writer.endLine();
      return;
    }
    scope?.met?.(element, appearance === 'shown');
    if (appearance === 'gone') return;
    if (element.localName === 'br') {
      if (outer.oneLine) this.#writer.text(' ');
      else this.#writer.endLine();
      return;
    }

    const context = { ...outer, invisible: appearance === 'invisible' };
    // What is transparent below the fold is waiting to be scrolled to.
    if (appearance === 'transparent' && element.getBoundingClientRect().top < innerHeight)
      context.faded = true;
    const role = roleOf(element);
    let control = context.invisible ? undefined : this.look.control(element, role, style);
    if (control && outer.inControl && !isControlRole(role, element)) control = undefined;

    const end = this.#open(element, role, display, flows, context);
    if (control) this.#control(control, context);
    else if (!context.invisible) this.#content(element, role, context);

    const opaque =
      isNativeField(element) ||
      isFrame(element) ||
      OPAQUE_TAGS.has(element.localName) ||
      (control && isEditingHost(element));
    const nodes =
      opaque || style.contentVisibility === 'hidden' ? [] : (scope?.childrenOf ?? childrenOf)(element);
    const shadow = scope?.metShadowRoot && shadowOf(element);
    if (shadow) scope.metShadowRoot?.(shadow);
    this.#levels.push({ parent: element, nodes, next: 0, context, end });
  }

  /** Starts the line, cell or section that the element makes. Returns what ends it. */
  #open(
    element: Element,
    role: string,
    display: string,
    flows: boolean,
    context: Context,
  ): (() => void) | undefined {
    const writer = this.#writer;
    const space = () => writer.text(' ');
    if (context.oneLine) {
      const isCell = CELL_ROLES.has(role) || element instanceof HTMLTableCellElement;
      if (isCell && this.#hasCellBefore(element)) writer.text(' | ');
      if (display === 'inline' || display === 'contents') return undefined;
      space();
      return space;
    }
    const header = context.invisible ? undefined : this.#header(element, role);
    if (header !== undefined || role === 'group') context.named = context.inControl = false;
    if (header === undefined && flows && role !== 'row') {
      if (!display.startsWith('inline-')) return undefined;
      space();
      return space;
    }
    if (!this.options.controlsOnly) {
      context.oneLine =
        role === 'heading' || ((role === 'row' || element.localName === 'tr') && isDataRow(element));
    }
    return writer.block(element, { header, item: role === 'listitem' || role === 'treeitem' });
  }

  #hasCellBefore(cell: Element): boolean {
    for (let before = cell.previousElementSibling; before; before = before.previousElementSibling) {
      if (before.checkVisibility()) return true;
    }
    return false;
  }

  #header(element: Element, role: string): string | undefined {
    if (!SECTION_ROLES.has(role) && !NAMED_SECTION_ROLES.has(role)) return undefined;
    if (isControlRole(role, element) || isLayoutTable(element)) return undefined;
    if (this.options.controlsOnly && !role.endsWith('dialog') && !role.endsWith('group')) return undefined;
    const name = this.look.names.of(element);
    if (!name && !SECTION_ROLES.has(role)) return undefined;
    return [role, ...(name ? [quote(name)] : []), ...(element === this.#modal ? ['modal'] : [])].join(' ');
  }

  #control(control: Control, context: Context): void {
    const { element, role, name, hint } = control;
    const line = this.look.line(control, { urls: this.options.urls, whole: element === this.options.root });
    const takesLabel = isNativeField(element) || element.hasAttribute('aria-labelledby') || hint;
    this.#writer.token(line, element, takesLabel ? name || hint : '');
    if (this.options.controlsOnly) this.#writer.endLine();
    context.inControl = !COMPOSITE_ROLES.has(role);
    // Text that the name leaves out, as under an `aria-label`, follows the control.
    const authored = element.hasAttribute('aria-label') || element.hasAttribute('aria-labelledby');
    const isValue = role === 'combobox' || role === 'textbox';
    context.named =
      isValue || (name !== '' && (!authored || nameKey(name).includes(nameKey(element.textContent ?? ''))));
  }

  /** Writes what an element that is no control says by itself. */
  #content(element: Element, role: string, context: Context): void {
    const writer = this.#writer;
    if (isFrame(element)) {
      const name = this.look.names.of(element);
      writer.endLine();
      writer.token(name ? `iframe ${quote(name)}` : 'iframe', element);
      writer.endLine(element);
    } else if (element instanceof HTMLLabelElement) this.#label(element, context);
    else if (element instanceof HTMLImageElement && element.useMap) this.#imageMap(element);
    else if (context.named || context.faded || this.options.controlsOnly) return;
    else if (element.localName === 'legend' || element.localName === 'caption') {
      const parent = element.parentElement;
      context.named =
        !!parent &&
        parent !== this.options.root?.parentElement &&
        this.look.names.of(parent) === this.look.names.fromContent(element);
    } else if (role === 'heading') {
      const holdsControl = element.querySelector('a[href], button, input, [role=button], [role=link]');
      const name = holdsControl ? '' : this.look.names.fromContent(element);
      if (holdsControl || name) writer.token(name ? `heading ${quote(name)}` : 'heading', element);
      context.named = name !== '';
    } else if (role === 'img' || role === 'progressbar' || role === 'meter') {
      const name = this.look.names.of(element);
      const value = element.ariaValueNow ?? element.getAttribute('value');
      if (name || role !== 'img')
        writer.token(`${role} ${quote(name)}${value ? ` value=${quote(value)}` : ''}`, element);
    }
  }

  #label(label: HTMLLabelElement, context: Context): void {
    const field = label.control;
    const control = field && this.look.control(field);
    if (!control || label === this.options.root) return;
    if (!isVisible(field)) {
      // A styled label stands in for its hidden checkbox or file input.
      if (!field.matches('[type=checkbox], [type=radio], [type=file]')) return;
      this.#control(control, context);
    }
    context.inControl = true;
    context.named =
      !field.hasAttribute('aria-label') || nameKey(control.name) === nameKey(label.textContent ?? '');
  }

  #imageMap(image: HTMLImageElement): void {
    for (const area of document.querySelectorAll(`map[name="${CSS.escape(image.useMap.slice(1))}"] area`)) {
      const control = this.look.control(area);
      if (control) this.#control(control, { ...TOP });
    }
  }
}
