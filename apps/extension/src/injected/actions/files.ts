import type { Point } from '../../shared/geometry.js';
import { quote, shorten } from '../../shared/text.js';
import { nextFrame } from '../dom/animation.js';
import { descendants, elementAt } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { PageError } from '../page-error.js';
import { labelledControl } from '../semantics/roles.js';
import { isDisabled } from '../semantics/states.js';
import { dispatchChange } from './fields.js';

export function isFileInput(node: Node | null): node is HTMLInputElement {
  return node instanceof HTMLInputElement && node.type === 'file';
}

/** The file input that the element is, labels, or alone holds. */
export function fileInputOf(element: Element): HTMLInputElement | undefined {
  if (isFileInput(element)) return element;
  const labelled = labelledControl(element);
  if (isFileInput(labelled)) return labelled;
  const inner = [...descendants(element)].filter(isFileInput);
  return inner.length === 1 ? inner[0] : undefined;
}

/** Sets an input's files as the file chooser would. Returns notes for the result. */
export function choose(input: HTMLInputElement, transfer: DataTransfer, cache: ElementCache): string[] {
  const refuse = (why: string) =>
    new PageError(
      'NOT_ACTIONABLE',
      `${input.isConnected ? cache.describe(input) : 'The chooser'} ${why}. The page got no file.`,
    );
  const files = [...transfer.files];
  if (isDisabled(input)) throw refuse('is disabled');
  if (input.webkitdirectory) throw refuse('takes a whole folder, which only the person can choose');
  if (files.length > 1 && !input.multiple) throw refuse(`takes one file, not ${files.length}`);
  const unwanted = files.filter((file) => !accepts(input.accept, file)).map(({ name }) => quote(name));
  input.files = transfer.files;
  dispatchChange(input);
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

/**
 * Drags files to a point, and drops them if the page wants them there. The events are made by script, since a real
 * drag of files needs the extension to have file access.
 *
 * @param anywhere Also drop if only the document as a whole takes drags. Many do so just to ignore a stray file.
 */
export async function dropAt(
  { x, y }: Point,
  dataTransfer: DataTransfer,
  anywhere: boolean,
): Promise<boolean> {
  const init = { dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true, composed: true };
  const cancels = (element: Element, type: string) => !element.dispatchEvent(new DragEvent(type, init));
  let under = elementAt(x, y);
  if (!under) return false;
  cancels(under, 'dragenter');
  cancels(under, 'dragover');
  // Pages often answer a drag by showing the layer that takes the drop.
  await nextFrame();
  const layer = elementAt(x, y) ?? under;
  if (layer !== under) {
    cancels(layer, 'dragenter');
    cancels(under, 'dragleave');
    under = layer;
  }

  let passedZones = false;
  const notePassing = (event: Event) => {
    passedZones = !event.defaultPrevented;
  };
  document.body?.addEventListener('dragover', notePassing);
  const wanted = cancels(under, 'dragover') && (anywhere || !passedZones);
  document.body?.removeEventListener('dragover', notePassing);
  // An editor takes drops without asking for them.
  const editable = under instanceof HTMLElement && under.isContentEditable;
  if (wanted || editable) return cancels(under, 'drop') || wanted;
  cancels(under, 'dragleave');
  return false;
}
