import { isVisible } from './appearance.js';
import { closest, elementAt, focusedElement } from './flat-tree.js';

const MODAL = ':modal, [aria-modal=true]';
const DIALOG = 'dialog, [role=dialog], [role=alertdialog]';

/** The dialog that has taken over the page, if one has. */
export function openModal(): Element | undefined {
  // Starting from the centre and the focus finds the topmost of several, also inside a shadow root.
  const centre = elementAt(innerWidth / 2, innerHeight / 2);
  const focused = focusedElement();
  const candidates = [
    centre &&
      closest(centre, (element) => element.matches(MODAL) || (element.matches(DIALOG) && floats(element))),
    focused && closest(focused, (element) => element.matches(MODAL)),
    ...[...document.querySelectorAll('[aria-modal=true]')].reverse(),
  ];
  return (
    candidates.find((element) => element && element !== document.documentElement && isVisible(element)) ??
    undefined
  );
}

function floats(dialog: Element): boolean {
  return closest(dialog, (element) => getComputedStyle(element).position === 'fixed') !== undefined;
}
