import type { Point } from '../../shared/geometry.js';
import { nextFrame } from '../dom/animation.js';
import { elementAt } from '../dom/flat-tree.js';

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
