import { quote, shorten } from '../../shared/text.js';
import { closest, descendants } from '../dom/flat-tree.js';
import type { ElementCache } from '../look.js';
import { PageError } from '../page-error.js';
import { isDisabled } from '../semantics/states.js';

export function isFileInput(node: Node | null): node is HTMLInputElement {
  return node instanceof HTMLInputElement && node.type === 'file';
}

/** The file input that the element is, labels, or alone holds. */
export function fileInputOf(element: Element): HTMLInputElement | undefined {
  if (isFileInput(element)) return element;
  const label = closest(element, (outer) => outer instanceof HTMLLabelElement);
  if (label instanceof HTMLLabelElement && isFileInput(label.control)) return label.control;
  const inner = [...descendants(element)].filter(isFileInput);
  return inner.length === 1 ? inner[0] : undefined;
}

/** Does what the file chooser does. Returns what the caller should know besides. */
export function choose(input: HTMLInputElement, transfer: DataTransfer, look: ElementCache): string[] {
  const refuse = (why: string) =>
    new PageError(
      'NOT_ACTIONABLE',
      `${input.isConnected ? look.describe(input) : 'The chooser'} ${why}. The page got no file.`,
    );
  const files = [...transfer.files];
  if (isDisabled(input)) throw refuse('is disabled');
  if (input.webkitdirectory) throw refuse('takes a whole folder, which only the person can choose');
  if (files.length > 1 && !input.multiple) throw refuse(`takes one file, not ${files.length}`);
  const unwanted = files.filter((file) => !accepts(input.accept, file)).map(({ name }) => quote(name));
  input.files = transfer.files;
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
  // A person can overrule the chooser's filter too.
  return unwanted.length > 0
    ? [
        `the field asks for ${quote(shorten(input.accept, 200))}, so the page may refuse ${unwanted.join(', ')}`,
      ]
    : [];
}

function accepts(accept: string, { name, type }: File): boolean {
  const patterns = accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const fits = (pattern: string) =>
    pattern.startsWith('.')
      ? name.toLowerCase().endsWith(pattern)
      : [type, type.replace(/\/.*/, '/*'), '*/*', '*'].includes(pattern);
  return patterns.length === 0 || patterns.some(fits);
}
