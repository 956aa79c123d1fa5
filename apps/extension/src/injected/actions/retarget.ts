import { focusedElement, selfAndAncestors } from '../dom/flat-tree.js';
import { isNativeField, isVisible } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { rowOf } from '../semantics/rows.js';

const MIN_SIZE = 5;
const WIDGET = '[role=combobox], [aria-haspopup=listbox]';

/**
 * What a person clicks to operate an element. Usually the element; but styled checkboxes, select widgets and
 * code editors hide the real field, and show a label or a box around it.
 */
export function retarget(element: Element, cache: ElementCache): Element {
  if (element instanceof HTMLAreaElement) {
    const map = element.closest('map');
    return (map && document.querySelector(`img[usemap="#${CSS.escape(map.name)}"]`)) ?? element;
  }
  if (!isNativeField(element)) return element;
  const visible = cache.isVisible(element);
  if (visible && hasSize(element) && !isClippedAway(element)) return element;
  if (element.matches('[type=checkbox], [type=radio], [type=file]')) {
    const label = cache.names
      .labelsOf(element)
      .find((candidate) => cache.isVisible(candidate) && hasSize(candidate));
    if (label) return label;
  }
  // A select widget parks its input out of sight while it shows a choice.
  if (!visible && element.role === 'combobox' && element.checkVisibility({ visibilityProperty: true }))
    return element.parentElement ?? element;
  return (visible && [...selfAndAncestors(element)].slice(1, 5).find(hasSize)) || element;
}

/** The widget that a page shows in place of a select, around it or right after it. */
export function standInFor(select: HTMLSelectElement): Element | undefined {
  if (isVisible(select) && hasSize(select) && !isClippedAway(select)) return undefined;
  const next = select.nextElementSibling;
  const widget =
    select.parentElement?.closest(WIDGET) ?? (next?.matches(WIDGET) ? next : next?.querySelector(WIDGET));
  return widget?.checkVisibility() ? widget : undefined;
}

/** The visible row or box around a hidden control. Lists often show a row's buttons only under the pointer. */
export function hoverHost(element: Element): Element | undefined {
  const around = [...selfAndAncestors(element)].slice(1, 6).find((outer) => {
    const { right, bottom } = outer.getBoundingClientRect();
    return isVisible(outer) && hasSize(outer) && right + scrollX > 0 && bottom + scrollY > 0;
  });
  if (!around || around.matches('html, body, main')) return undefined;
  return rowOf(around) ?? around;
}

function hasSize(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width >= MIN_SIZE && height >= MIN_SIZE;
}

function isClippedAway(field: Element): boolean {
  const style = getComputedStyle(field);
  if (
    style.clip !== 'auto' ||
    style.clipPath !== 'none' ||
    style.pointerEvents === 'none' ||
    Number(style.zIndex) < 0
  )
    return true;
  // A terminal gives the focus to a field beside the page. One there without the focus is a honeypot for bots.
  const { right, bottom } = field.getBoundingClientRect();
  if (
    field === focusedElement() &&
    (right + scrollX <= 0 || bottom + scrollY <= 0) &&
    style.position !== 'static'
  )
    return true;
  const parent = field.parentElement;
  return !!parent && !hasSize(parent) && getComputedStyle(parent).overflow === 'hidden';
}
