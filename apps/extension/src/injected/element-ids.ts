import { isFrame } from './dom/embedded.js';
import { isWithin } from './dom/flat-tree.js';
import { isDeclaredRow, neighbours, rowOf, textsOf } from './semantics/rows.js';

/** Numbers this document's elements. A number is never given to another element, nor to a reused one. */
export class ElementIds {
  readonly #entries = new WeakMap<Element, { id: number; identity: RowIdentity | undefined }>();
  readonly #elements = new Map<number, WeakRef<Element>>();
  readonly #collected = new FinalizationRegistry<number>((id) => this.#elements.delete(id));
  readonly #rows = new RowReuseDetector();
  #last = 0;

  idOf(element: Element): number {
    const known = this.#entries.get(element);
    if (known && !(known.identity && this.#rows.isReused(element, known.identity))) return known.id;
    const id = ++this.#last;
    // The worker keeps a frame's number for as long as the frame lives.
    this.#entries.set(element, { id, identity: isFrame(element) ? undefined : this.#rows.identify(element) });
    this.#elements.set(id, new WeakRef(element));
    this.#collected.register(element, id);
    return id;
  }

  lookUp(id: number): Element | 'gone' | 'reused' {
    const element = this.#elements.get(id)?.deref();
    if (!element?.isConnected) return 'gone';
    return this.idOf(element) === id ? element : 'reused';
  }
}

/** A word and a number that name a record, such as "Invoice 7" or "#1007". */
const NUMBERED = /^(#|\p{L}[\p{L} ]*[ #-]+)\d+$/u;

/** A row's content at the time when one of its controls got a ref. */
export interface RowIdentity {
  row: Element;
  recordId: string | null;
  texts: string[];
  /** The control's own texts. */
  own: string[];
  /** What the row and its neighbours held when last seen, the values of their fields included. */
  content: string;
  around: { row: Element; content: string }[];
}

/** Virtualised and index-keyed lists put another row's data into the same nodes. This notices when they do. */
class RowReuseDetector {
  readonly #read = new Map<Element, { texts: string[]; content?: string }>();

  identify(control: Element): RowIdentity | undefined {
    const row = rowOf(control, this.#texts);
    if (!row) return undefined;
    const recordId = row.getAttribute('data-id');
    return { row, recordId, texts: this.#texts(row), own: ownTexts(control), ...this.#contents(row) };
  }

  isReused(control: Element, identity: RowIdentity): boolean {
    const { row, recordId } = identity;
    if (!isWithin(control, row)) return false;
    if (recordId && row.getAttribute('data-id') !== recordId) return true;
    if (this.#tookNeighbours(identity) || this.#hasOtherText(control, identity)) return true;
    Object.assign(identity, this.#contents(row));
    return false;
  }

  /** A row was added or removed, and the data moved along by one. */
  #tookNeighbours({ row, content, around }: RowIdentity): boolean {
    const now = this.#content(row);
    if (now === content || now.endsWith('\0')) return false;
    return around.some(
      (other) => other.content === now && (!other.row.isConnected || this.#content(other.row) !== now),
    );
  }

  /** Whether the text that identifies the row has changed. A status or a counter that changes does not count. */
  #hasOtherText(control: Element, { row, texts, own }: RowIdentity): boolean {
    const now = this.#texts(row);
    const ownNow = ownTexts(control);
    const ownKept = own.every((text) => ownNow.includes(text));
    if (ownKept && texts.every((text) => now.includes(text))) return false;

    const others = neighbours(row).map(this.#texts);
    const distinct = (text: string) => others.length === 0 || others.some((other) => !other.includes(text));
    // Blocks that merely look alike, each with a differently named button, are not rows of one list.
    if (!isDeclaredRow(row) && others.length > 0 && ownKept && own.length > 0) {
      if (others.every((other) => !other.includes(own[0] ?? ''))) return false;
    }
    const gained = now.filter((text) => !texts.includes(text) && !ownNow.includes(text));
    const lostKinds = texts.flatMap((text) => (now.includes(text) ? [] : (NUMBERED.exec(text)?.[1] ?? [])));
    if (gained.some((text) => lostKinds.includes(NUMBERED.exec(text)?.[1] ?? ''))) return true;
    const distinctive = now.filter((text) => !ownNow.includes(text) && distinct(text));
    // A leading number may be the row's id or only its position, so the first words count as well.
    const keys = [distinctive[0], distinctive.find((text) => /\p{L}/u.test(text))].flatMap(
      (key) => key ?? [],
    );
    if (keys.some((key) => !texts.includes(key))) return true;
    if (ownKept || keys.some((key) => /\p{L}/u.test(key))) return false;
    // The row has no text but the control's. "Play" becoming "Pause" is no reuse; "Delete 7" becoming "Delete 8" is.
    if (!control.matches('button, [role=button]')) return true;
    const firstWord = ownNow[0]?.split(/\s/)[0] ?? '';
    return (
      others.some((other) => other.some((text) => text.startsWith(firstWord))) ||
      others.flat().includes(own[0] ?? '')
    );
  }

  #contents(row: Element): Pick<RowIdentity, 'content' | 'around'> {
    const around = neighbours(row).map((other) => ({ row: other, content: this.#content(other) }));
    return { content: this.#content(row), around };
  }

  /** Ends with a NUL when the row has a field that is empty: emptying a field makes it like any unused row. */
  #content(row: Element): string {
    const read = this.#entry(row);
    if (read.content === undefined) {
      const field = row.querySelector<HTMLInputElement>('input[type=text], input:not([type])');
      read.content = read.texts.join('\n') + (field ? `\0${field.value}` : '');
    }
    return read.content;
  }

  readonly #texts = (row: Element): string[] => this.#entry(row).texts;

  /** A row is read once for all its controls and neighbours. The page cannot run before the microtask does. */
  #entry(row: Element): { texts: string[]; content?: string } {
    if (this.#read.size === 0) queueMicrotask(() => this.#read.clear());
    const read = this.#read.get(row) ?? { texts: textsOf(row) };
    this.#read.set(row, read);
    return read;
  }
}

function ownTexts(control: Element): string[] {
  const texts = control.matches('select, textarea, [contenteditable]') ? [] : textsOf(control);
  return control.ariaLabel ? [...texts, control.ariaLabel] : texts;
}
