import { isEmpty, overlap, type Point } from '../../shared/geometry.js';
import { findClickPoint, middleInView } from '../actions/click-point.js';
import { allRoots, closest, elementAt, isWithin } from '../dom/flat-tree.js';
import { windowBox } from '../dom/panes.js';
import type { Finding, Suspect } from './findings.js';
import { type Namer, sourceOf } from './invisibility.js';

const blocked = (text: string, ...suspects: Suspect[]): Finding => ({
  kind: 'not clickable',
  text,
  suspects,
});

/** What switches the element off, wherever it is. */
export function whySwitchedOff(element: Element, name: Namer): Finding[] {
  const found: Finding[] = [];
  const byAttribute = (selector: string, attribute: string) => {
    const owner = closest(element, (outer) => outer.matches(selector));
    if (owner) found.push(blocked(`${name(owner)} has the attribute ${attribute}`));
    return owner;
  };
  if (closest(element, (outer) => outer.matches(':disabled:not(fieldset)')))
    byAttribute('[disabled]', 'disabled');
  byAttribute('[aria-disabled=true]', 'aria-disabled');
  const inert = byAttribute('[inert]', 'inert');
  const style = getComputedStyle(element);
  const byStyle = (property: string, text: string) => {
    const source = sourceOf(element, property);
    found.push(blocked(`${name(source)} ${text}`, { element: source, properties: [property] }));
  };
  if (!inert && style.getPropertyValue('interactivity') === 'inert') byStyle('interactivity', 'is inert');
  if (style.pointerEvents === 'none') byStyle('pointer-events', 'takes no pointer events');
  const modals = allRoots().flatMap((root) => [...root.querySelectorAll('dialog:modal')]);
  const [modal] = modals;
  if (modal && !modals.some((each) => isWithin(element, each)))
    found.push(blocked(`it is behind the modal dialog ${name(modal)}`));
  return found;
}

/**
 * Where a click would reach the element, or what covers it. Undefined if it is out of view, because nothing is scrolled.
 * @param point For a frame: the place of the element inside it.
 */
export function hitTest(
  element: Element,
  name: Namer,
  point?: Point,
): { point: Point } | Finding | undefined {
  if (point) {
    const hit = elementAt(point.x, point.y);
    if (hit === element) return { point };
    return hit && middleInView(element) ? coveredBy(hit, element, name) : undefined;
  }
  if (isEmpty(overlap(element.getBoundingClientRect(), windowBox())) && element.getClientRects().length > 0)
    return undefined;
  const result = findClickPoint(element, element);
  if ('point' in result) return result;
  return result.cover && middleInView(element) ? coveredBy(result.cover, element, name) : undefined;
}

function coveredBy(cover: Element, element: Element, name: Namer): Finding {
  const layerOf = (inner: Element): Suspect[] => {
    const layer = closest(inner, (outer) => getComputedStyle(outer).position !== 'static');
    return layer ? [{ element: layer, properties: ['position', 'z-index', 'top', 'left'] }] : [];
  };
  if (isWithin(element, cover))
    return blocked(
      `it lies behind its ancestor ${name(cover)}, or a pseudo-element of that`,
      ...layerOf(element),
    );
  const pseudo = ['::after', '::before'].find((each) => {
    const { content, position } = getComputedStyle(cover, each);
    return content !== 'none' && /absolute|fixed/.test(position);
  });
  if (pseudo && isEmpty(overlap(cover.getBoundingClientRect(), element.getBoundingClientRect())))
    return blocked(`it is covered by the ${pseudo} of ${name(cover)}, which is positioned over it`);
  const moved = { element: cover, properties: ['transform', 'translate', 'margin-top', 'margin-left'] };
  const [layer = moved] = layerOf(cover).filter((each) => !isWithin(element, each.element));
  return blocked(`it is covered by ${name(cover)}`, layer);
}
