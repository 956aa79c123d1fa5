import { focusedElement } from './flat-tree.js';

/** What is selected, in the focused field or in the page. */
export function selectedText(): string {
  const field = focusedElement();
  const native = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (native && field.selectionStart !== null)
    return field.value.slice(field.selectionStart, field.selectionEnd ?? 0);
  const selection = getSelection();
  return selection?.type === 'Range' ? String(selection) : '';
}
