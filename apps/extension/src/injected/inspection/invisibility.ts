import { descendants, parentOf, selfAndAncestors } from '../dom/flat-tree.js';
import { hidesChild, isInTopLayer, isNativeField, type Presence } from '../dom/visibility.js';
import { parseColour, standsOut } from '../rendering/colours.js';
import { colourBehind } from '../rendering/grounds.js';
import {
  cutRegion,
  EVERYWHERE,
  encloses,
  isPane,
  meets,
  pageRegion,
  type Region,
  viewportRegion,
} from '../rendering/regions.js';
import { render } from '../rendering/rendered.js';
import { Sight } from '../rendering/sight.js';
import { type Finding, type Suspect, sizeOf } from './findings.js';

/** Names an element in a sentence. The inspected one is "it". */
export type Namer = (element: Element) => string;

const SIDES = ['top', 'right', 'bottom', 'left'];
const SIZES = ['width', 'height', 'max-width', 'max-height', 'flex-basis'];
const FAINT = 0.05;
const TINY_FONT = 3;
const MAX_TEXTS = 20;

const hidden = (text: string, ...suspects: Suspect[]): Finding => ({ kind: 'not visible', text, suspects });
const suspect = (element: Element, ...properties: string[]): Suspect => ({ element, properties });

/** Every reason why a person cannot see the element, since removing only one of them would not show it. */
export function whyUnseen(element: Element, name: Namer): Finding[] {
  const chain = [...selfAndAncestors(element)];
  const unrendered = chain.flatMap((each) => whyUnrendered(each, name));
  // The top layer is drawn without the effects of the elements around it.
  const top = chain.findIndex(isInTopLayer);
  const drawing = top < 0 ? chain : chain.slice(0, top + 1);
  const effects = [...byVisibility(element, name), ...drawing.flatMap((each) => byEffects(each, name))];
  if (unrendered.length > 0) return [...unrendered, ...effects];
  const isScaledAway = drawing.some((each) => isFlattened(getComputedStyle(each)));
  const found = [...effects, ...(isScaledAway ? [] : byPlace(element, drawing, name))];
  return found.some(({ kind }) => kind === 'not visible') ? found : [...found, ...byText(element, name)];
}

/** The outermost element from which this one inherits a property's value. */
export function sourceOf(element: Element, property: string): Element {
  const value = getComputedStyle(element).getPropertyValue(property);
  let source = element;
  for (const outer of selfAndAncestors(element)) {
    if (getComputedStyle(outer).getPropertyValue(property) !== value) break;
    source = outer;
  }
  return source;
}

function whyUnrendered(element: Element, name: Namer): Finding[] {
  const { display } = getComputedStyle(element);
  const parent = parentOf(element);
  const found: Finding[] = [];
  if (display === 'none')
    found.push(hidden(`${name(element)} is not displayed`, suspect(element, 'display')));
  if (!parent) return found;
  const outer = getComputedStyle(parent);
  if (display === '' && outer.display !== '')
    found.push(hidden(`no slot in the shadow root of ${name(parent)} takes it`));
  if (outer.contentVisibility === 'hidden')
    found.push(hidden(`${name(parent)} skips its content`, suspect(parent, 'content-visibility')));
  if (hidesChild(parent, element))
    found.push(
      hidden(`${name(parent)} ${parent.localName === 'details' ? 'is closed' : 'shows no fallback'}`),
    );
  return found;
}

function byVisibility(element: Element, name: Namer): Finding[] {
  if (!/hidden|collapse/.test(getComputedStyle(element).visibility)) return [];
  const source = sourceOf(element, 'visibility');
  return [hidden(`${name(source)} is hidden`, suspect(source, 'visibility'))];
}

function byEffects(element: Element, name: Namer): Finding[] {
  const style = getComputedStyle(element);
  if (style.display === '' || style.display === 'contents') return [];
  const opacities = { opacity: style.opacity, filter: /opacity\(([\d.]+)\)/.exec(style.filter)?.[1] ?? 1 };
  const faint = Object.entries(opacities).flatMap(([property, value]) =>
    Number(value) < FAINT ? property : [],
  );
  const found =
    faint.length > 0 ? [hidden(`${name(element)} is transparent`, suspect(element, ...faint))] : [];
  if (isFlattened(style))
    found.push(hidden(`${name(element)} is scaled to nothing`, suspect(element, 'transform', 'scale')));
  return found;
}

function isFlattened({ transform, scale }: CSSStyleDeclaration): boolean {
  const { a, b, c, d } = new DOMMatrix(transform);
  return Math.abs(a * d - b * c) < 1e-6 || scale.split(' ').slice(0, 2).includes('0');
}

/** The element's box, or that of its content if it has none and lets the content spill out. */
function drawnBox(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  if ((box.width >= 2 && box.height >= 2) || getComputedStyle(element).overflow !== 'visible') return box;
  const range = document.createRange();
  range.selectNodeContents(element);
  const content = range.getBoundingClientRect();
  return content.width > 0 && content.height > 0 ? content : box;
}

function byPlace(element: Element, drawing: Element[], name: Namer): Finding[] {
  const box = drawnBox(element);
  const list = element.closest('select');
  if (list && list !== element && box.height === 0) return [hidden(`the list ${name(list)} is closed`)];
  if (box.width === 0 || box.height === 0 || Math.max(box.width, box.height) < 2)
    return [hidden(`its size is ${sizeOf(box)}`, suspect(element, ...SIZES, 'display'))];
  // A hairline counts as in view wherever a thicker line would.
  const place = new DOMRect(box.x, box.y, Math.max(box.width, 3), Math.max(box.height, 3));
  const own = render(element);
  const found: Finding[] = [];
  for (let each: Presence | undefined = own; each && drawing.includes(each.element); each = each.outer)
    if (!meets(cutRegion(each), place))
      found.push(
        hidden(`${name(each.element)} is clipped`, suspect(each.element, 'clip', 'clip-path', 'mask-image')),
      );
  return [...found, ...byOverflow(own, place, name)];
}

/** Follows the element through the boxes that it is laid out in, out to the page. */
function byOverflow(own: Presence, box: DOMRect, name: Namer): Finding[] {
  const found: Finding[] = [];
  let place: Region = box;
  let outermost = own;
  for (let pane = own.container; pane; outermost = pane, pane = pane.container) {
    if (!isPane(pane)) continue;
    const { element, style } = pane;
    const edges = element.getBoundingClientRect();
    const isCollapsed = Math.min(edges.width, edges.height) < 2;
    const cuts = (overflow: string) => !pane.clips || (isCollapsed ? /^[^v]/ : /hidden|clip/).test(overflow);
    const opening = {
      ...EVERYWHERE,
      ...(cuts(style.overflowX) && { left: edges.left, right: edges.right }),
      ...(cuts(style.overflowY) && { top: edges.top, bottom: edges.bottom }),
    };
    const text = `it is cut off by ${name(element)}, which is ${sizeOf(edges)}`;
    const clipping = suspect(element, 'overflow-x', 'overflow-y', 'contain', ...SIZES);
    if (!meets(opening, place))
      return [...found, hidden(text, clipping, ...(isCollapsed ? [] : displacing(own.element, element)))];
    if (place === box && !encloses(opening, place))
      found.push({ kind: 'partly hidden', text, suspects: [clipping] });
    // Scrolling can bring the element to any place in such a pane.
    if (/auto|scroll/.test(style.overflow)) place = edges;
  }
  if (meets(outermost.position === 'fixed' ? viewportRegion() : pageRegion(), place)) return found;
  return [
    ...found,
    hidden('it lies outside the page, where no scrolling reaches', ...displacing(own.element)),
  ];
}

/** What moves the element, and its ancestors inside `container`, from their places in the flow. */
function displacing(element: Element, container?: Element): Suspect[] {
  const chain = [...selfAndAncestors(element)];
  return chain.slice(0, container && chain.indexOf(container)).flatMap((each) => {
    const style = getComputedStyle(each);
    const value = (property: string) => style.getPropertyValue(property);
    const offsets =
      style.position === 'static' ? [] : SIDES.filter((side) => !/^(0px|auto)$/.test(value(side)));
    const properties = [
      ...(offsets.length > 0 ? ['position', ...offsets] : []),
      ...['transform', 'translate'].filter((property) => value(property) !== 'none'),
      ...SIDES.map((side) => `margin-${side}`).filter((property) => value(property).startsWith('-')),
    ];
    return properties.length > 0 ? suspect(each, ...properties) : [];
  });
}

/** The element's first texts, each with the element that styles it. */
function textsOf(element: Element): { parent: Element; box: DOMRect }[] {
  if (isNativeField(element))
    return element.value && !/checkbox|radio|range|color/.test(element.type)
      ? [{ parent: element, box: element.getBoundingClientRect() }]
      : [];
  const texts = [];
  for (const node of descendants(element, (inner) => getComputedStyle(inner).display !== 'none')) {
    const parent = node instanceof Text && node.data.trim() && parentOf(node);
    if (!parent) continue;
    const range = document.createRange();
    range.selectNode(node);
    if (texts.push({ parent, box: range.getBoundingClientRect() }) === MAX_TEXTS) break;
  }
  return texts;
}

/** Why none of the element's text can be read, although its box is drawn. */
function byText(element: Element, name: Namer): Finding[] {
  const sight = new Sight();
  const texts = textsOf(element);
  const [first] = texts;
  if (!first || texts.some(({ parent, box }) => sight.reads(render(parent), box))) return [];
  const { parent, box } = first;
  const { style, ground } = render(parent);
  const unreadable = (text: string, ...suspects: Suspect[]): Finding[] => [
    { kind: 'not readable', text, suspects },
  ];
  if (Number.parseFloat(style.fontSize) < TINY_FONT)
    return unreadable(`its text has a size of ${style.fontSize}`, suspect(parent, 'font-size'));
  const ink = parseColour(style.webkitTextFillColor);
  const colour = suspect(parent, 'color', '-webkit-text-fill-color');
  if (!standsOut(ink, 1)) return unreadable('its text is transparent', colour);
  if (!standsOut(ink, 1, colourBehind(ground, box))) {
    const backdrop = [...selfAndAncestors(parent)].find(
      (each) => parseColour(getComputedStyle(each).backgroundColor)[3] > 0,
    );
    const owner =
      backdrop === element ? 'its background' : `the background of ${backdrop ? name(backdrop) : 'the page'}`;
    const background = backdrop ? [suspect(backdrop, 'background-color')] : [];
    return unreadable(
      `its text has the colour of ${owner}, ${style.webkitTextFillColor}`,
      colour,
      ...background,
    );
  }
  return unreadable(
    'its text is hidden, covered or moved away',
    suspect(parent, 'text-indent', 'visibility', 'opacity', 'clip', 'clip-path'),
  );
}
