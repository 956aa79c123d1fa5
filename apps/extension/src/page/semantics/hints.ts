import { isNativeField } from '../dom/appearance.js';
import { descendants, parentOf } from '../dom/flat-tree.js';
import { shorten, tidy } from '../text.js';

const MAX_HINT = 60;
const OTHER_CONTROL = 'input:not([type=hidden]), select, textarea, button';
const TIP_ATTRIBUTES = [
  'title',
  'aria-label',
  'data-tooltip',
  'data-tip',
  'data-title',
  'data-original-title',
  'data-bs-original-title',
  'data-placeholder',
  'data-icon',
  'data-lucide',
  'icon',
];
const ICON_CLASS =
  /^(?:fa[srlb]?|bi|mdi|glyphicon|octicon|lucide|feather|ri|ti|pi|ph|bx|(?:[a-z]+-)*icons?)-+(.+)$/;
/** Class words about looks, which say nothing of what a control does. */
const IDLE_WORDS =
  /^(btn|button|icons?|ico|svg|img|fa[srlb]?|fw|lg|sm|xs|md|xl|\dx|solid|regular|light|outlined?|primary|secondary|default|small|medium|large|ui|js|css|root|wrapper|container|inner|form|control|flex|inline|block|pointer|cursor|rounded|.{0,1}|.*\d.*\d.*)$/i;

/** What tells a person the purpose of a control that has no name: the text beside a field, or its icon. */
export function hintFor(element: Element, isField: boolean): string {
  const beside = isField ? textBeside(element) : '';
  return shorten(beside || iconName(element) || identifier(element) || colour(element), MAX_HINT);
}

function textBeside(field: Element): string {
  const toggle = field.matches('[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]');
  const sides = toggle ? (['nextSibling', 'previousSibling'] as const) : (['previousSibling'] as const);
  let from: Element | null = field;
  for (let level = 0; from && from !== document.body && level < 5; level++, from = parentOf(from)) {
    for (const side of sides) {
      const text = siblingText(from, side);
      if (text) return text;
      // Text beyond another field is that field's.
      if (text === undefined && side === 'previousSibling') return '';
    }
  }
  return '';
}

/** The nearest text on one side. Undefined when another control comes first. */
function siblingText(from: Element, side: 'nextSibling' | 'previousSibling'): string | undefined {
  let steps = 0;
  for (let node = from[side]; node && steps < 8; node = node[side], steps++) {
    let text = node instanceof Text ? node.data : '';
    if (node instanceof HTMLElement && node.checkVisibility()) {
      if (node.matches(OTHER_CONTROL) || node.querySelector(OTHER_CONTROL)) return undefined;
      if (side === 'nextSibling' && node.localName === 'br') return '';
      // Widgets keep live regions for screen readers in a box of one pixel.
      if (node.offsetWidth > 1 && (node.textContent?.length ?? 0) < 400) text = node.innerText;
    }
    text = tidy(text);
    if (/[\p{L}\p{N}]/u.test(text)) return text.length <= MAX_HINT ? text : undefined;
  }
  return '';
}

function iconName(control: Element): string {
  const parts = [control];
  for (const node of descendants(control)) {
    if (node instanceof Element && parts.push(node) > 8) break;
  }
  for (const clue of [tooltip, iconClass, imageFile]) {
    for (const part of parts) {
      const name = tidy(clue(part) ?? '');
      if (name) return name;
    }
  }
  return '';
}

function tooltip(element: Element): string | null | undefined {
  if (element.localName === 'title') return element.textContent;
  if (element.localName.endsWith('-icon'))
    return element.getAttribute('name') ?? element.getAttribute('icon');
  return TIP_ATTRIBUTES.map((name) => element.getAttribute(name)).find(Boolean);
}

function iconClass(element: Element): string | undefined {
  const names = [...element.classList].map((name) => ICON_CLASS.exec(name)?.[1] ?? '');
  return meaningful(names) || meaningful([element.getAttribute('data-testid') ?? '']);
}

function imageFile(element: Element): string | undefined {
  const style = getComputedStyle(element);
  const drawn = /url\("([^"]+)"/.exec(`${style.backgroundImage} ${style.content} ${style.maskImage}`)?.[1];
  const source =
    element.localName === 'use'
      ? (element.getAttribute('href') ?? element.getAttribute('xlink:href'))
      : element.getAttribute('src');
  const address = source ?? drawn;
  if (!address || /^(data|blob):/.test(address)) return undefined;
  return meaningful([
    address
      .replace(/\?[^#]*/, '')
      .split(/[/#]/)
      .at(-1)
      ?.replace(/\.\w+$/, '') ?? '',
  ]);
}

function identifier(element: Element): string {
  const own = [element.getAttribute('name'), element.getAttribute('data-action'), element.id];
  const named = own.map((name) => meaningful([name ?? ''])).find(Boolean);
  if (named || isNativeField(element)) return named ?? '';
  const classes = [...element.classList, ...(element.firstElementChild?.classList ?? [])];
  return meaningful(classes.slice(0, 4)) || tidy(element.getAttribute('href')?.replace(/\?.*/, '') ?? '');
}

/** A swatch or a shape has nothing but its looks. */
function colour(element: Element): string {
  const style = getComputedStyle(element);
  if (element instanceof SVGGeometryElement)
    return `${element.localName} ${element.getAttribute('fill') ?? style.fill}`;
  return element instanceof HTMLElement ? element.style.backgroundColor : '';
}

function meaningful(identifiers: string[]): string {
  const words = identifiers.flatMap((name) =>
    name.replace(/([a-z])([A-Z])/g, '$1 $2').split(/[^\p{L}\p{N}]+/u),
  );
  const kept = words.filter((word) => !IDLE_WORDS.test(word)).map((word) => word.toLowerCase());
  return [...new Set(kept)].join(' ');
}
