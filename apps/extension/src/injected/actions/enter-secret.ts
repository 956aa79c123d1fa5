import { focusedElement } from '../dom/flat-tree.js';
import { PageError } from '../page-error.js';
import type { SecretFields } from '../semantics/secrets.js';

/**
 * Replaces a secret field's text, as the browser's own editing does: the page gets a trusted `input` event. No script
 * of the page runs between the checks and the insertion.
 */
export function enterSecret(
  field: Element,
  text: string,
  expectedOrigin: string,
  secrets: SecretFields,
): void {
  // A sandboxed frame has its site's address, but not its origin.
  if (window.origin !== expectedOrigin)
    throw new PageError(
      'BLOCKED',
      `The field's frame does not belong to ${expectedOrigin}. The secret was not entered.`,
    );
  const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!isField || !secrets.has(field))
    throw new PageError('BLOCKED', 'The focus moved on to a field that is not secret, which got nothing.');
  if (focusedElement() === field) field.select();
  if (focusedElement() !== field)
    throw new PageError(
      'NOT_ACTIONABLE',
      'The field lost the focus, so the secret was not entered. Read the page.',
    );
  document.execCommand('insertText', false, text);
}
