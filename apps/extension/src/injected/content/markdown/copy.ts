import { squeeze, tidy } from '../../../shared/text.js';
import { framesIn, isFrame } from '../../dom/embedded.js';
import { keepsLineBreaks } from '../../dom/visibility.js';
import type { PageMemory } from '../../element-cache.js';
import { roleOf } from '../../semantics/roles.js';
import { isTable, type TableRow, tableRows } from '../../semantics/tables.js';
import { getRendered, isInline, labelOf, type Rendered } from '../visible-text.js';
import { frameMark } from './marks.js';

/** Tags that mean something to Markdown or to the search for the article. The rest become `div` or `span`. */
const KEPT = new Set(
  'a article aside b blockquote br code em footer h1 h2 h3 h4 h5 h6 header hr i li main nav ol p pre section strong ul'.split(
    ' ',
  ),
);
const TAGS_BY_ROLE = new Map([
  ['list', 'ul'],
  ['listitem', 'li'],
  ['navigation', 'nav'],
  ['complementary', 'aside'],
]);
/** A table with these or a frame in it lays out a page, whatever its headers say. */
const LAYOUT_CONTENT = 'h1, h2, pre, table';

/** Tags that only group their content. */
const WRAPPERS = new Set('article aside div footer header main nav section span'.split(' '));
/**
 * The converter recurses, so the copy has to be shallow. Past the first depth a wrapper leaves only its content, and
 * past the second every element does.
 */
const MAX_DEPTH = { wrappers: 60, all: 100 };

/** Where content goes in the copy. */
interface Place {
  parent: Element;
  depth: number;
  inCode: boolean;
}

/** What a person sees of an element, shadow roots in place, as plain HTML in a document that loads and runs nothing. */
export function visibleCopy(root: Element, memory: PageMemory): Document {
  return new Copier(memory).copy(root);
}

class Copier {
  readonly #copy = document.implementation.createHTMLDocument(document.title);
  /** What is still to do, last first. Recursion would overflow on a deeply nested page. */
  readonly #steps: (() => void)[] = [];
  /** Counts the pieces of code that end their line. */
  #codeLines = 0;

  constructor(private readonly memory: PageMemory) {}

  copy(root: Element): Document {
    this.#element(root, { parent: this.#copy.body, depth: 0, inCode: false });
    for (let step = this.#steps.pop(); step; step = this.#steps.pop()) step();
    return this.#copy;
  }

  #add(tag: string, parent: Element): HTMLElement {
    return parent.appendChild(this.#copy.createElement(tag));
  }

  #element(element: Element, place: Place): void {
    const rendered = getRendered(element, this.memory.secrets);
    if (!rendered) return;
    if (isFrame(element)) {
      if (rendered.visible) this.#add('p', place.parent).append(frameMark(this.memory.ids.idOf(element)));
    } else if (element instanceof HTMLImageElement) this.#image(element, rendered, place);
    else if (place.inCode) this.#inCode(rendered, place);
    else if (!this.#table(element, place)) this.#container(rendered, place);
  }

  #image(image: HTMLImageElement, { visible }: Rendered, { parent }: Place): void {
    const label = tidy(labelOf(image));
    if (!visible || !label) return;
    const made = this.#add('img', parent);
    made.setAttribute('alt', label);
    made.setAttribute('data-address', image.src);
  }

  /** Returns false for an element that is no table of data. */
  #table(table: Element, place: Place): boolean {
    if (place.depth >= MAX_DEPTH.all || !isTable(table)) return false;
    if (table.querySelector(LAYOUT_CONTENT) || framesIn(table).length > 0) return false;
    const { head, body } = tableRows(table);
    if (head.length + body.length === 0) return false;
    this.#steps.push(() => {
      const made = this.#add('table', place.parent);
      for (const row of head) this.#row(row, 'th', made, place.depth);
      for (const row of body) this.#row(row, 'td', made, place.depth);
    });
    const caption = table.querySelector(':scope > caption');
    if (caption) this.#element(caption, place);
    return true;
  }

  #row({ cells }: TableRow, tag: string, table: Element, depth: number): void {
    const row = this.#add('tr', table);
    cells.forEach((cell, column) => {
      const place = { parent: this.#add(tag, row), depth: depth + 3, inCode: false };
      if (cell && cell !== cells[column - 1]) this.#steps.push(() => this.#cell(cell, place));
    });
  }

  /** A `<td>` leaves only its content. A wrapper in each cell would double the converter's work on a long table. */
  #cell(cell: Element, place: Place): void {
    const rendered = cell instanceof HTMLTableCellElement && getRendered(cell, this.memory.secrets);
    if (rendered) this.#content(rendered, place);
    else this.#element(cell, place);
  }

  #container(rendered: Rendered, place: Place): void {
    const { element } = rendered;
    const { parent, depth } = place;
    const tag = tagFor(rendered);
    if (tag !== 'br' && depth >= (WRAPPERS.has(tag) ? MAX_DEPTH.wrappers : MAX_DEPTH.all)) {
      if (!isInline(rendered)) this.#setApart(parent, rendered.style.display.startsWith('inline'));
      this.#content(rendered, place);
      return;
    }
    const spaced = !isInline(rendered) && tag !== 'br';
    if (spaced) parent.append(' ');
    const made = this.#add(tag, parent);
    if (spaced) parent.append(' ');
    for (const name of ['class', 'id', 'start']) {
      const value = element.getAttribute(name);
      if (value) made.setAttribute(name, value);
    }
    if (element instanceof HTMLAnchorElement) made.setAttribute('data-address', element.href);
    this.#content(rendered, { parent: made, depth: depth + 1, inCode: tag === 'pre' });
  }

  /** Puts a space or a line break before and after the content that is copied next. */
  #setApart(parent: Element, inline: boolean): void {
    const separate = () => {
      if (inline) parent.append(' ');
      else if (parent.lastChild && !(parent.lastChild instanceof HTMLBRElement)) this.#add('br', parent);
    };
    separate();
    this.#steps.push(separate);
  }

  /** Code keeps only its text. A block in it ends its line, unless its own text does. */
  #inCode(rendered: Rendered, place: Place): void {
    const before = this.#codeLines;
    if (!isInline(rendered) && !rendered.style.display.startsWith('inline'))
      this.#steps.push(() => this.#codeLines === before && this.#code('\n', place.parent));
    this.#content(rendered, place);
  }

  #code(text: string, parent: Element): void {
    parent.append(text);
    if (text.endsWith('\n')) this.#codeLines++;
  }

  #content(rendered: Rendered, place: Place): void {
    for (const part of rendered.content.toReversed())
      this.#steps.push(() =>
        typeof part === 'string' ? this.#text(part, rendered, place) : this.#element(part, place),
      );
  }

  #text(data: string, { element }: Rendered, { parent, inCode }: Place): void {
    if (inCode) this.#code(data.replace(/[^ \t\n]+/g, squeeze), parent);
    else if (!keepsLineBreaks(data, element)) parent.append(squeeze(data));
    else
      data.split('\n').forEach((line, index) => {
        if (index > 0) this.#add('br', parent);
        parent.append(squeeze(line));
      });
  }
}

function tagFor({ element, style: { display } }: Rendered): string {
  const role = roleOf(element);
  if (role === 'heading' && element.hasAttribute('role'))
    return `h${/^[1-6]$/.test(element.ariaLevel ?? '') ? element.ariaLevel : 2}`;
  const tag = element.localName === 'ol' ? 'ol' : (TAGS_BY_ROLE.get(role) ?? element.localName);
  if (KEPT.has(tag)) return tag;
  return display.startsWith('inline') || display === 'contents' || display.startsWith('ruby')
    ? 'span'
    : 'div';
}
