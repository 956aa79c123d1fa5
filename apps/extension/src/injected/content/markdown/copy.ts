import { isBlankText, squeeze } from '../../../shared/text.js';
import { framesIn, isFrame } from '../../dom/embedded.js';
import type { PageMemory } from '../../element-cache.js';
import { Rendered, render } from '../../rendering/rendered.js';
import { showsAt } from '../../rendering/sight.js';
import { isCode, isEmptyCodeLine, partsOf, TextReader } from '../../rendering/text.js';
import { iconBetweenWords } from '../../semantics/hints.js';
import { roleOf } from '../../semantics/roles.js';
import { canvasNote } from '../../semantics/states.js';
import { isTable, type TableRow, tableRows } from '../../semantics/tables.js';
import { fieldText, shownLabel, standsAlone } from '../visible-text.js';
import { frameMark, OWN_MARK } from './marks.js';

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
  inCell?: boolean;
}

/** What a person sees of an element, shadow roots in place, as plain HTML in a document that loads and runs nothing. */
export function visibleCopy(root: Element, memory: PageMemory): { copy: Document; unseen: number } {
  return new Copier(memory).copy(root);
}

class Copier {
  readonly #copy = document.implementation.createHTMLDocument(document.title);
  /** What is still to do, last first. Recursion would overflow on a deeply nested page. */
  readonly #steps: (() => void)[] = [];
  readonly #reader = new TextReader();
  /** Counts the pieces of code that end their line. */
  #codeLines = 0;

  constructor(private readonly memory: PageMemory) {}

  copy(root: Element) {
    this.#element(render(root), { parent: this.#copy.body, depth: 0, inCode: false });
    for (let step = this.#steps.pop(); step; step = this.#steps.pop()) step();
    return { copy: this.#copy, unseen: this.#reader.unseen };
  }

  #add(tag: string, parent: Element): HTMLElement {
    return parent.appendChild(this.#copy.createElement(tag));
  }

  #element(rendered: Rendered, place: Place): void {
    if (!this.#reader.enters(rendered)) return;
    const { element } = rendered;
    if (isFrame(element)) this.#add('p', place.parent).append(frameMark(this.memory.ids.idOf(element)));
    else if (canvasNote(element).length > 0) {
      // The converter drops an element without content.
      if (showsAt(rendered) && !place.inCell) this.#add('canvas', place.parent).append(OWN_MARK);
    } else if (element instanceof HTMLImageElement || (rendered.flows && iconBetweenWords(element)))
      this.#image(rendered, place);
    else if (place.inCode) this.#inCode(rendered, place);
    else if (!this.#table(element, place)) this.#container(rendered, place);
  }

  #image(rendered: Rendered, { parent }: Place): void {
    const label = shownLabel(rendered);
    if (!label) return;
    const made = this.#add('img', parent);
    made.setAttribute('alt', label);
    if (rendered.element instanceof HTMLImageElement) made.setAttribute('data-address', rendered.element.src);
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
    if (caption) this.#element(render(caption), place);
    return true;
  }

  #row({ cells }: TableRow, tag: string, table: Element, depth: number): void {
    const row = this.#add('tr', table);
    cells.forEach((cell, column) => {
      const place = { parent: this.#add(tag, row), depth: depth + 3, inCode: false, inCell: true };
      if (cell && cell !== cells[column - 1]) this.#steps.push(() => this.#cell(render(cell), place));
    });
  }

  /** A `<td>` leaves only its content. A wrapper in each cell would double the converter's work on a long table. */
  #cell(cell: Rendered, place: Place): void {
    if (!(cell.element instanceof HTMLTableCellElement)) this.#element(cell, place);
    else if (this.#reader.enters(cell)) this.#content(cell, place);
  }

  #container(rendered: Rendered, place: Place): void {
    const { element } = rendered;
    const { parent, depth } = place;
    const tag = tagFor(rendered);
    if (tag !== 'br' && depth >= (WRAPPERS.has(tag) ? MAX_DEPTH.wrappers : MAX_DEPTH.all)) {
      if (!rendered.isInline) this.#setApart(parent, rendered.flows);
      this.#content(rendered, place);
      return;
    }
    const spaced = standsAlone(rendered) && tag !== 'br';
    if (spaced) parent.append(' ');
    const made = this.#add(tag, parent);
    if (spaced) parent.append(' ');
    for (const name of ['class', 'id', 'start']) {
      const value = element.getAttribute(name);
      if (value) made.setAttribute(name, value);
    }
    if (tag === 'div' && isCode(rendered)) made.setAttribute('data-code', '');
    if (!rendered.flows && isEmptyCodeLine(rendered)) made.append(OWN_MARK);
    if (element instanceof HTMLAnchorElement) made.setAttribute('data-address', element.href);
    this.#content(rendered, { ...place, parent: made, depth: depth + 1, inCode: tag === 'pre' });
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
    if (!rendered.flows || rendered.element.localName === 'br')
      this.#steps.push(() => this.#codeLines === before && this.#code('\n', place.parent));
    this.#content(rendered, place);
  }

  #code(text: string, parent: Element): void {
    parent.append(text);
    if (text.endsWith('\n')) this.#codeLines++;
  }

  #content(rendered: Rendered, place: Place): void {
    const value = fieldText(rendered, this.memory.secrets);
    if (value) this.#text(value.split('\n').map(squeeze).join('\n'), rendered, place);
    for (const part of partsOf(rendered).reverse())
      this.#steps.push(() =>
        part instanceof Element
          ? this.#element(new Rendered(part, rendered), place)
          : this.#text(this.#reader.read(part, rendered), rendered, place),
      );
  }

  #text(text: string, rendered: Rendered, { parent, inCode, inCell }: Place): void {
    if (!text) return;
    if (inCode) this.#code(text, parent);
    else if (!text.includes('\n')) parent.append(text);
    // A cell is one line of Markdown, which can break only by a tag.
    else if (inCell && isCode(rendered)) parent.append(text.replace(/\n(?!$)/g, '<br>'));
    else
      text.split('\n').forEach((line, index, lines) => {
        if (index > 0) this.#add('br', parent);
        // The converter would merge empty lines.
        parent.append(index > 0 && index < lines.length - 1 && isBlankText(line) ? OWN_MARK : line);
      });
  }
}

function tagFor({ element, display }: Rendered): string {
  const role = roleOf(element);
  if (role === 'heading' && element.hasAttribute('role'))
    return `h${/^[1-6]$/.test(element.ariaLevel ?? '') ? element.ariaLevel : 2}`;
  const tag = element.localName === 'ol' ? 'ol' : (TAGS_BY_ROLE.get(role) ?? element.localName);
  if (KEPT.has(tag)) return tag;
  return display.startsWith('inline') || display === 'contents' || display.startsWith('ruby')
    ? 'span'
    : 'div';
}
