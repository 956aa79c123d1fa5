import { cellIcon } from '../../semantics/icons.js';
import type { SecretFields } from '../../semantics/secrets.js';
import { shownText } from '../shown.js';
import { fieldsOf, itemsOf } from './items.js';
import { isTable, type TableRow, tableRows } from './tables.js';

export interface Row {
  element: Element;
  /** Its texts by column, as they are now. */
  read(): string[];
}

/** Reads the rows that a table or list has in the document, and learns its columns on the way. */
export class RowReader {
  #headers: string[] = [];
  readonly #fields = new Map<string, number>();
  readonly #isTable: boolean;

  constructor(
    readonly collection: Element,
    private readonly secrets: SecretFields,
  ) {
    this.#isTable = isTable(collection);
  }

  /** A table's may be blank, or fewer than its columns. */
  get columns(): string[] {
    return this.#isTable ? this.#headers : [...this.#fields.keys()];
  }

  get isTable(): boolean {
    return this.#isTable;
  }

  rows(): Row[] {
    if (!this.#isTable)
      return itemsOf(this.collection).map((element) => ({ element, read: () => this.#item(element) }));
    const { head, body } = tableRows(this.collection);
    if (head.length > 0 && this.#headers.length === 0) this.#headers = this.#name(head);
    return body
      .filter(({ element, cells }) => new Set(cells).size > 1 || !isBlank(element))
      .map(({ element, cells }) => ({ element, read: () => cells.map((cell) => this.#text(cell)) }));
  }

  #item(item: Element): string[] {
    const values: string[] = [];
    for (const [name, value] of fieldsOf(item, this.secrets)) {
      const column = this.#fields.get(name) ?? this.#fields.size;
      this.#fields.set(name, column);
      values[column] = value;
    }
    return Array.from(values, (value) => value ?? '');
  }

  /** A column under several headers is named by all of them. */
  #name(head: TableRow[]): string[] {
    const length = head.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    return Array.from({ length }, (_, column) =>
      [...new Set(head.map(({ cells }) => this.#text(cells[column])))].filter(Boolean).join(' / '),
    );
  }

  #text(cell: Element | undefined): string {
    return cell ? shownText(cell, this.secrets) || cellIcon(cell) : '';
  }
}

/** Such as the spacer that stands for the rows which a virtualised list leaves out. */
export function isBlank(element: Element): boolean {
  return (
    !element.textContent?.trim() &&
    [element, ...element.querySelectorAll('*')].every((inner) =>
      inner.matches('div, span, li, tr, td, tbody'),
    )
  );
}
