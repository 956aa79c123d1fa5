import { focusedElement, isWithin } from '../dom/flat-tree.js';

/** Fires a clipboard event at the focus. Its data is its own, so the system's clipboard is neither read nor written. */
function fire(type: 'paste' | 'copy', clipboardData: DataTransfer): ClipboardEvent {
  // This tells the hooks in the page's world to stand in for `navigator.clipboard`.
  performance.dispatchEvent(
    new CustomEvent('nexusClipboard', { detail: clipboardData.getData('text/plain') }),
  );
  const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
  (focusedElement() ?? document.body).dispatchEvent(event);
  return event;
}

/**
 * Offers text to the page's paste handlers.
 * @param field Nothing is offered unless it has the focus.
 * @param isConcealed Whether a text area is one that the page hides, to catch keys in.
 * @returns `ignored` if no handler took the text, which leaves it to the caller to insert it.
 */
export function paste(
  text: string,
  field: Element | undefined,
  isConcealed: (field: Element) => boolean,
): 'handled' | 'ignored' | 'unfocused' {
  const focused = focusedElement();
  if (field && !(focused && isWithin(focused, field))) return 'unfocused';
  const data = new DataTransfer();
  data.setData('text/plain', text);
  if (fire('paste', data).defaultPrevented) return 'handled';
  if (!(focused instanceof HTMLTextAreaElement) || !isConcealed(focused)) return 'ignored';
  // A terminal reads the event without cancelling it, and would take inserted text a second time, as typed keys.
  focused.setRangeText(text, focused.selectionStart, focused.selectionEnd, 'end');
  focused.dispatchEvent(
    new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true, composed: true }),
  );
  return 'handled';
}

/** The selected text as an editor hands it to a copy event, or null if it leaves that to the browser. */
export function copy(field: Element): string | null {
  const data = new DataTransfer();
  const before = field instanceof HTMLTextAreaElement && field.value;
  fire('copy', data);
  if (data.types.includes('text/plain')) return data.getData('text/plain');
  // Older editors put the text into their hidden text area, for the browser to copy from there.
  return field instanceof HTMLTextAreaElement && field.value !== before ? field.value : null;
}
