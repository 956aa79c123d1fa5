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
    centre && overBackdrop(centre),
  ];
  return (
    candidates.find((element) => element && element !== document.documentElement && isVisible(element)) ??
    undefined
  );
}

/** Older dialogs declare nothing: they are a box on a translucent sheet that covers the page. */
function overBackdrop(centre: Element): Element | undefined {
  const positioned = (element: Element) => /fixed|absolute/.test(getComputedStyle(element).position);
  if (!closest(centre, positioned)) return undefined;
  const stack = document.elementsFromPoint(innerWidth / 2, innerHeight / 2);
  const box = stack[stack.findIndex(isBackdrop) - 1];
  return box?.textContent?.trim()
    ? (closest(centre, (element) => element.matches(DIALOG)) ?? box)
    : undefined;
}

function isBackdrop(element: Element): boolean {
  const { position, opacity, backgroundColor } = getComputedStyle(element);
  if (position !== 'fixed') return false;
  const { width, height } = element.getBoundingClientRect();
  if (width < innerWidth * 0.95 || height < innerHeight * 0.95) return false;
  const alpha = Number(/^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/.exec(backgroundColor)?.slice(1).join('') ?? 1);
  const cover = alpha * Number(opacity);
  return cover > 0 && cover < 1;
}

function floats(dialog: Element): boolean {
  return closest(dialog, (element) => getComputedStyle(element).position === 'fixed') !== undefined;
}
