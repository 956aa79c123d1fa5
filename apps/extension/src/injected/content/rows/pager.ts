import { tidy } from '../../../shared/text.js';
import { isWithin, parentOf, selfAndAncestors } from '../../dom/flat-tree.js';
import { isVisible } from '../../dom/visibility.js';
import { isDisabled } from '../../semantics/states.js';

const DISABLED_CLASS = /(?:^|[-_])disabled$/i;

/** Pagers are often switched off only by a class, on the control or on the item around it. */
export function isSwitchedOff(control: Element): boolean {
  const outer = parentOf(control);
  const parts = outer?.childElementCount === 1 ? [control, outer] : [control];
  return (
    parts.some((part) => isDisabled(part) || [...part.classList].some((name) => DISABLED_CLASS.test(name))) ||
    getComputedStyle(control).pointerEvents === 'none'
  );
}

/** Where a control lies as seen from a list: how far up their common ancestor is, and how many of its children apart. */
export function placeBeside(control: Element, list: Element): string {
  const [own, lists] = [[...selfAndAncestors(control)], [...selfAndAncestors(list)]];
  const levels = lists.findIndex((outer) => own.includes(outer));
  const common = lists[levels];
  if (!common || levels === 0) return 'inside';
  const children = [...(common.shadowRoot ?? common).children];
  const indexIn = (chain: Element[]) => children.findIndex((child) => chain.includes(child));
  return `${levels} ${indexIn(own) - indexIn(lists)}`;
}

const LEADS_ON = /^\W*(?:next(?: page)?|(?:load|show) (?:\d+ )?more\b.{0,20})\W*$/i;

/** A control that seems to lead to more rows: at the given `placeBeside`, or else anywhere outside the list. */
export function likelyNext(list: Element, place?: string): Element | undefined {
  return [...document.querySelectorAll('a[href], button, [role=button]')].findLast(
    (control) =>
      (control.matches('[rel~=next]') ||
        LEADS_ON.test(tidy((control.ariaLabel ?? control.textContent ?? '').slice(0, 1000)))) &&
      (place ? placeBeside(control, list) === place : !isWithin(control, list)) &&
      isVisible(control) &&
      !isSwitchedOff(control),
  );
}
