import { isDrawn } from '../../dom/visibility.js';
import { TextReader } from '../../rendering/text.js';
import { cellIcon } from '../../semantics/hints.js';
import type { SecretFields } from '../../semantics/secrets.js';
import { headedRows, isDataTable } from '../../semantics/table-headers.js';
import { isTitleRow, type TableRow } from '../../semantics/tables.js';
import { getRendered, labelOf, visibleText } from '../visible-text.js';
import { itemsOf } from './items.js';

export interface Row {
  element: Element;
  /** Its texts by column, as they are now. */
  read(): string[];
}

/** Reads the rows that a table or list has in the document, and learns its columns on the way. */
export class RowReader {
  #headers: string[] = [];
  readonly #fields = new Map<string, number>();
  readonly isTable: boolean;
  /** The rows from which text was left out, because a person cannot see it. */
  readonly withUnseenText = new Set<Element>();
  /** The element from which a row's texts were read. */
  readonly elements = new WeakMap<string[], Element>();

  constructor(
    readonly collection: Element,
    private readonly secrets: SecretFields,
    /** A CSS selector for the items that the list had on its first page. */
    private readonly item?: string | null,
  ) {
    this.isTable = isDataTable(collection);
  }

  /** The names of the columns. A table's headers may be blank, or fewer than its columns. */
  get columns(): string[] {
    return this.isTable ? this.#headers : [...this.#fields.keys()];
  }

  rows(): Row[] {
    if (!this.isTable)
      return this.#items().map((item) => this.#row(item, (reader) => this.#item(item, reader)));
    const { head, body } = headedRows(this.collection);
    if (head.length > 0 && this.#headers.length === 0) this.#headers = this.#name(head);
    return body
      .filter(({ element, cells }) => new Set(cells).size > 1 || !isBlank(element))
      .map((row) =>
        this.#row(row.element, (reader) =>
          // The title of a group is no value of the other columns.
          row.cells.slice(0, isTitleRow(row) ? 1 : undefined).map((cell) => this.#text(cell, reader)),
        ),
      );
  }

  /** A last page may have too few items to tell them from their wrapper, or from a heading beside them. */
  #items(): Element[] {
    const { collection, item } = this;
    const items = itemsOf(collection);
    if (!item || items.some((one) => one.matches(item))) return items;
    const known = [...collection.querySelectorAll(item)].filter(isDrawn);
    return known.length > 0 ? known : items;
  }

  #row(element: Element, readWith: (reader: TextReader) => string[]): Row {
    const read = () => {
      const reader = new TextReader();
      const texts = readWith(reader);
      if (reader.unseen > 0) this.withUnseenText.add(element);
      this.elements.set(texts, element);
      return texts;
    };
    return { element, read };
  }

  #item(item: Element, reader: TextReader): string[] {
    const values: string[] = [];
    for (const [name, value] of fieldsOf(item, this.secrets, reader)) {
      const column = this.#fields.get(name) ?? this.#fields.size;
      this.#fields.set(name, column);
      values[column] = value;
    }
    return Array.from(values, (value) => value ?? '');
  }

  /** A column under several headers is named by all of them. */
  #name(rows: TableRow[]): string[] {
    const head = rows.every(isTitleRow) ? rows : rows.filter((row) => !isTitleRow(row));
    const length = head.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    return Array.from({ length }, (_, column) =>
      [...new Set(head.map(({ cells }) => this.#text(cells[column])))].filter(Boolean).join(' / '),
    );
  }

  #text(cell: Element | undefined, reader?: TextReader): string {
    return cell ? visibleText(cell, this.secrets, { reader }) || cellIcon(cell) : '';
  }
}

/** Whether an element shows nothing, like the spacer for the rows that a virtualised list leaves out. */
export function isBlank(element: Element): boolean {
  return (
    !element.textContent?.trim() &&
    [element, ...element.querySelectorAll('*')].every((inner) =>
      inner.matches('div, span, li, tr, td, tbody'),
    )
  );
}

/** A class that a person chose, unlike `css-1x9f` or `mt-2`. */
const MEANINGFUL_CLASS = /^[a-z]{3,}(?:[-_]+[a-z]{2,})*$/i;
const NAMES_BY_TAG = new Map([
  ['a', 'link'],
  ['img', 'image'],
  ['time', 'time'],
  ['button', 'button'],
  ...[1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, 'title'] as const),
]);

/** An item's texts, each named after its element so that the items' columns line up, and its first link. */
function fieldsOf(item: Element, secrets: SecretFields, reader: TextReader): Map<string, string> {
  const fields = new Map<string, string>();
  const counts = new Map<string, number>();
  const add = (name: string, value: string) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    fields.set(count === 1 ? name : `${name} ${count}`, value);
  };
  let url = item.closest('a')?.href;
  const card = unwrap(item);
  const stack = [{ element: card, outerName: 'text' }];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { element, outerName } = next;
    const rendered = getRendered(element, secrets, reader);
    const name = element === card ? outerName : nameOf(element, outerName);
    if (!rendered) {
      // A hidden value keeps its place, like an empty one.
      if (element.childElementCount === 0 && element.textContent && !element.matches('script, style'))
        add(name, '');
      continue;
    }
    const children = rendered.content.filter((part) => typeof part !== 'string');
    if (element instanceof HTMLAnchorElement) url ||= element.href;
    if (children.length > 0 && !rendered.content.some((part) => typeof part === 'string' && part.trim())) {
      for (const child of children.reverse()) stack.push({ element: child, outerName: name });
      continue;
    }
    url ||= [...element.querySelectorAll('a')].find((link) => link.href && isDrawn(link))?.href;
    // An empty one keeps its place, or the texts after it would move up a column.
    if (element instanceof HTMLElement || labelOf(element) || children.length < rendered.content.length)
      add(name, visibleText(element, secrets, { reader }));
  }
  if (url?.startsWith('http')) add('url', url);
  return fields;
}

/** A grid puts each card in a column of its own. The card's class must not name its texts, as one card's may differ. */
function unwrap(item: Element): Element {
  const inner = item.firstElementChild;
  const isOnly = item.childElementCount === 1 && inner?.textContent?.trim() === item.textContent?.trim();
  return inner && isOnly && inner.childElementCount > 1 && inner.localName !== 'a' ? inner : item;
}

function nameOf(element: Element, outerName: string): string {
  const [firstClass = ''] = element.classList;
  const own =
    element.getAttribute('itemprop') ?? (MEANINGFUL_CLASS.test(firstClass) ? firstClass : undefined);
  if (own) return own.replace(/^.*__/, '');
  return element.localName === 'a' && outerName !== 'text'
    ? outerName
    : (NAMES_BY_TAG.get(element.localName) ?? outerName);
}
