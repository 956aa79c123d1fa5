import { closest, elementAt, focusedElement, isWithin, referenced } from './flat-tree.js';
import { isVisible } from './visibility.js';

const MODAL = ':modal, [aria-modal=true]';
const CONTROL = 'button, input, select, a[href]';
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
    candidates.find(
      (element) =>
        element && element !== document.documentElement && isVisible(element) && !isPicker(element),
    ) ?? undefined
  );
}

/** A picker leaves the page usable, whatever it declares. */
function isPicker(dialog: Element): boolean {
  return !dialog.matches(':modal') && (hangsFromButton(dialog) || isPartOfPanel(dialog));
}

/** Whether it stands in the flow of a floating panel, among that panel's other controls. */
function isPartOfPanel(dialog: Element): boolean {
  const panel = dialog.ariaModal === 'true' && closest(dialog, isPositioned);
  if (!panel || panel.matches(DIALOG) || panel.getBoundingClientRect().width >= innerWidth * 0.95)
    return false;
  // One control outside it may be its own close button.
  return panel.querySelectorAll(CONTROL).length > dialog.querySelectorAll(CONTROL).length + 1;
}

/** Whether the button that opened it can still be clicked. */
function hangsFromButton(dialog: Element): boolean {
  return [...document.querySelectorAll('[aria-expanded=true][aria-controls]')].some(
    (opener) =>
      referenced(opener, 'aria-controls').some((popup) => popup.matches(DIALOG) && isWithin(dialog, popup)) &&
      !isWithin(opener, dialog) &&
      isUncovered(opener),
  );
}

/** Older dialogs declare nothing: they are a box on a translucent sheet that covers the page. */
function overBackdrop(centre: Element): Element | undefined {
  if (!closest(centre, isPositioned)) return undefined;
  const stack = document.elementsFromPoint(innerWidth / 2, innerHeight / 2);
  const index = stack.findIndex(isBackdrop);
  const sheet = stack[index];
  if (!sheet) return undefined;
  // A box that leaves the centre free is inside the sheet, or next to it.
  const beside = [sheet, sheet.nextElementSibling, sheet.previousElementSibling].filter(
    (box) => box && isPositioned(box) && isUncovered(box),
  );
  const box = [stack[index - 1], ...beside].find((box) => box instanceof HTMLElement && box.innerText.trim());
  return box ? (closest(box, (element) => element.matches(DIALOG)) ?? box) : undefined;
}

export function isPositioned(element: Element): boolean {
  return /fixed|absolute/.test(getComputedStyle(element).position);
}

export function isUncovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = width > 0 && elementAt(x + width / 2, y + height / 2);
  return !!hit && isWithin(hit, element);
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
