import { actionWords, iconName } from './hints.js';
import { isControl, roleOf } from './roles.js';

/** Attributes by which frameworks route a click from a listener on the document. */
const DELEGATED =
  '[data-action], [data-toggle], [data-bs-toggle], [data-dismiss], [data-bs-dismiss], [data-ember-action], [phx-click]';
const CONTROL_CLASS = /(?:^|[\s_-])(?:btn|button|link|clickable)(?:\s|$)|[a-z](?:Btn|Button|Link)(?:\s|$)/;
const SHAPES = new Set(['circle', 'ellipse', 'rect', 'polygon', 'text']);
const PLAIN_TAGS = new Set(['span', 'div', 'i', 'b', 'u', 'em', 'font', 'li', 'td', 'img', 'svg', 'a']);
const ICON_SIZE = { min: 6, max: 64 };
const MAX_LABEL = 60;
/** More shapes than this make a picture or a chart, not a set of things to pick from. */
const MAX_SHAPES = 60;

/**
 * Whether an element looks like a control. Under a delegated listener there is no other sign: the element has
 * no role, listener or cursor of its own.
 */
export function looksOperable(element: Element, style: CSSStyleDeclaration): boolean {
  const looks = SHAPES.has(element.localName)
    ? isPickableShape(element)
    : PLAIN_TAGS.has(element.localName) && (isIcon(element, style) || isLabelled(element, style));
  return looks && style.pointerEvents !== 'none';
}

/** Whether a click on anything in the element operates the element itself. */
export function takesTheClick(element: Element): boolean {
  if (element instanceof HTMLLabelElement) return element.control !== null;
  const role = roleOf(element);
  return isControl(element, role) && role !== 'tab' && role !== 'treeitem';
}

function isLabelled(element: Element, style: CSSStyleDeclaration): boolean {
  const tag = element.localName;
  if ((tag !== 'a' && !element.hasAttributes()) || element.childElementCount > 3) return false;
  const marked =
    (tag === 'a' && !element.hasAttribute('name')) ||
    CONTROL_CLASS.test(element.getAttribute('class') ?? '') ||
    element.matches(DELEGATED) ||
    (tag === 'span' && isStyledAsLink(element, style));
  if (!marked) return false;
  const { length } = element.textContent?.trim() ?? '';
  return length <= MAX_LABEL && (length > 0 || hasIconSize(element));
}

function isStyledAsLink({ parentElement }: Element, style: CSSStyleDeclaration): boolean {
  return (
    style.textDecorationLine === 'underline' &&
    !!parentElement &&
    getComputedStyle(parentElement).color !== style.color
  );
}

function isIcon(element: Element, style: CSSStyleDeclaration): boolean {
  const drawn = element.localName === 'svg' || element.childElementCount === 0;
  if (!drawn || !element.hasAttributes()) return false;
  if (element.localName !== 'svg' && /[\p{L}\p{N}]/u.test(element.textContent ?? '')) return false;
  if (!hasIconSize(element)) return false;
  if (isSwatch(element, style)) return true;
  // An icon in front of a text only decorates it.
  let next = element.nextSibling;
  while (next && !(next instanceof Element) && !next.textContent?.trim()) next = next.nextSibling;
  const leads = !element.previousElementSibling && !element.previousSibling?.textContent?.trim();
  if (next instanceof Text || (leads && next?.textContent?.trim())) return false;
  return actionWords([iconName(element), element.id, ...element.classList]).length > 0;
}

/** One of a row of boxes that differ in nothing but colour. */
function isSwatch(element: Element, { backgroundColor }: CSSStyleDeclaration): boolean {
  if (!backgroundColor.startsWith('rgb(')) return false;
  return [element.previousElementSibling, element.nextElementSibling].some((other) => {
    if (other?.localName !== element.localName || other.hasChildNodes()) return false;
    const colour = getComputedStyle(other).backgroundColor;
    return (
      other.classList[0] === element.classList[0] && colour.startsWith('rgb(') && colour !== backgroundColor
    );
  });
}

function isPickableShape(shape: Element): boolean {
  const drawing = shape instanceof SVGElement ? shape.ownerSVGElement : null;
  if (!drawing || drawing.ariaHidden === 'true' || drawing.role === 'img') return false;
  if (drawing.getElementsByTagName('*').item(MAX_SHAPES) || drawing.querySelector('path')) return false;
  return !hasIconSize(drawing) && shape.getBoundingClientRect().width > 0;
}

function hasIconSize(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) >= ICON_SIZE.min && Math.max(width, height) <= ICON_SIZE.max;
}

/** Finds the elements that get a pointer cursor only under the pointer, which their computed style does not show. */
export class HoverCursors {
  readonly #sheets = new WeakMap<CSSStyleSheet, { size: number; selectors: string[] }>();

  /** A selector for them; '' when there are none. */
  selector(): string {
    return [...document.styleSheets].flatMap((sheet) => this.#selectorsOf(sheet)).join(',');
  }

  #selectorsOf(sheet: CSSStyleSheet): string[] {
    let rules: CSSRuleList;
    try {
      rules = sheet.cssRules;
    } catch {
      // Another origin's sheet cannot be read.
      return [];
    }
    let known = this.#sheets.get(sheet);
    if (known?.size !== rules.length) {
      known = { size: rules.length, selectors: [...rules].flatMap(hoverSelectors) };
      this.#sheets.set(sheet, known);
    }
    return known.selectors;
  }
}

function hoverSelectors(rule: CSSRule): string[] {
  if (!(rule instanceof CSSStyleRule) || !rule.selectorText.includes(':hover')) return [];
  if (rule.style.cursor !== 'pointer') return [];
  // `:is()` forgives a selector that is no longer valid without its `:hover`.
  return [`:is(${rule.selectorText.replace(/(?<!\\):hover\b/g, '')})`];
}
