import { nextFrame } from '../dom/animation.js';
import { focusedElement } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { describeField, type Field } from './fields.js';

export interface Receiver {
  id: number;
  title: string;
  /** A key changed its content, if only for a moment. */
  edited: boolean;
  field?: Field;
}

const MAX_RECEIVERS = 20;

/** Notes which elements get the typed keys, since a page may move the focus between any two of them. */
export class TypingLog {
  #listening: AbortController | undefined;
  #edited = new Map<Element, boolean>();

  start(): void {
    this.#listening?.abort();
    this.#listening = new AbortController();
    this.#edited = new Map();
    const note = ({ type, isTrusted }: Event) => {
      const focused = isTrusted && (focusedElement() ?? document.body);
      if (focused && this.#edited.size < MAX_RECEIVERS)
        this.#edited.set(focused, type === 'input' || !!this.#edited.get(focused));
    };
    for (const type of ['keydown', 'input'])
      addEventListener(type, note, { capture: true, signal: this.#listening.signal });
  }

  end(cache: ElementCache): Receiver[] {
    this.#listening?.abort();
    return [...this.#edited].map(([element, edited]) => {
      const field = describeField(element, cache);
      const title = element === document.body ? 'the page' : field.title;
      return { id: field.id, title, edited, field: field.typable ? field : undefined };
    });
  }
}

/** Whether an input has reached its `maxlength`, with no selection for a key to replace. */
function isFull(element: Element | null): boolean {
  if (!(element instanceof HTMLInputElement) || element.maxLength < 1) return false;
  return element.value.length >= element.maxLength && element.selectionStart === element.selectionEnd;
}

/** The field that will get the next key. While the focused one is full, this waits up to `ms` for the focus to move. */
export async function focusAfterKey(
  ms: number,
  newCache: () => ElementCache,
  isTypedIn: (element: Element) => boolean,
) {
  const until = performance.now() + ms;
  const staysIn = (element = focusedElement()) => !!element && isTypedIn(element) && isFull(element);
  do await nextFrame();
  while (staysIn() && performance.now() < until);
  const focused = focusedElement();
  return focused ? { ...describeField(focused, newCache()), full: isFull(focused) } : null;
}
