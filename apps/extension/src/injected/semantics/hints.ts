import { shorten, tidy } from '../../shared/text.js';
import { descendants, hasMoreChildren } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';
import type { Names } from './names.js';
import { textBeside } from './nearby-labels.js';
import { shownValue } from './states.js';

export const MAX_HINT = 60;

/** What tells a person the purpose of a control whose name does not: the text beside a field, or its icon. */
export function hintFor(element: Element, name: string, isField: boolean, names: Names): string {
  const hint = shorten(findHint(element, name, isField, names), MAX_HINT);
  return hint === name ? '' : hint;
}

function findHint(element: Element, name: string, isField: boolean, names: Names): string {
  if (element instanceof SVGGeometryElement || element instanceof SVGTextElement)
    return name && element instanceof SVGGeometryElement ? '' : shape(element);
  // The browser calls every such button Submit.
  if (element instanceof HTMLInputElement && element.type === 'image' && !element.alt)
    return iconName(element);
  if (/\p{L}/u.test(name)) return '';
  if (!name && element.role === 'gridcell' && element.ariaChecked) return cellIcon(element);
  // A number may be only the badge on an icon.
  if (/\p{N}/u.test(name)) return element.firstElementChild && !isField ? iconName(element) : '';
  const title = element.role === 'combobox' ? ownTitle(element) : '';
  if (title) return title;
  const beside = isField ? labelIcon(names.labelsOf(element)) || textBeside(element) : '';
  const clue = beside || (isField ? '' : ownText(element)) || iconHint(element) || identifier(element);
  // An icon font's glyph is a name to Chrome, and nothing to a reader. A sign such as × says a little.
  if (/[^\s\p{Co}]/u.test(name)) return clue;
  return clue || address(element) || inlineColour(element);
}

/** A menu such as "Labels" leads a box that lists its choices below. The text before that box is another's. */
function ownTitle(combobox: Element): string {
  const box = combobox.parentElement;
  if (
    !box ||
    isNativeField(combobox) ||
    hasMoreChildren(box, 4) ||
    box.previousElementSibling?.matches('label, legend')
  )
    return '';
  const own = shownValue(combobox, 'combobox');
  const all = tidy(box.innerText);
  return own && all !== own && all.startsWith(own) ? own : '';
}

function labelIcon([label]: HTMLLabelElement[]): string {
  return label && !label.textContent?.trim() ? iconName(label) : '';
}

/** Text that the name leaves out, such as that of a card inside a link. */
function ownText(element: Element): string {
  const text = element instanceof HTMLElement ? tidy(element.innerText.slice(0, 200)) : '';
  return /\p{L}/u.test(text) ? text : '';
}

/** A triangle says little without the `up` or `next` in the class of the button around it. */
function iconHint(element: Element): string {
  const name = iconName(element);
  if (!name) return '';
  const classes = [...element.classList].filter((word) => !/^(float|pull|text|align|border)-/.test(word));
  const more = actionWords(classes, { directions: true }).filter(
    (word) => !name.toLowerCase().includes(word),
  );
  return [name, ...more].join(' ');
}

function identifier(element: Element): string {
  const value = element.matches('input[type=radio]') ? element.getAttribute('value') : '';
  const own = [value, element.getAttribute('name'), element.getAttribute('data-action'), element.id];
  const named = own.map((name) => meaningful([name ?? ''])).find(Boolean);
  if (isNativeField(element)) return named ?? '';
  if (named) return [named, ...distinctClasses(element)].join(' ');
  const classes = [...element.classList, ...(element.firstElementChild?.classList ?? [])];
  const words = meaningful(classes.slice(0, 4));
  return words && `${words} ${inlineColour(element)}`.trim();
}

/** What sets an empty box apart from the next, such as the piece on a square of a board. */
function distinctClasses(box: Element): string[] {
  const [kind, ...others] = box.classList;
  const alike = [box.previousElementSibling, box.nextElementSibling].some(
    (other) => other?.classList[0] === kind,
  );
  return alike && !box.hasChildNodes() ? others.filter((name) => /^[a-z_-]+$/i.test(name)).slice(0, 2) : [];
}

function address(element: Element): string {
  const href = tidy(element.getAttribute('href')?.replace(/\?.*/, '') ?? '');
  return /^(#?$|javascript:)/i.test(href) ? '' : href;
}

/** A swatch has nothing but its colour. `background: url(…)` sets a keyword in its place, which is none. */
export function inlineColour(element: Element): string {
  if (!(element instanceof HTMLElement) || element.style.backgroundImage.includes('(')) return '';
  const colour = element.style.backgroundColor;
  return /^(initial|inherit|unset|revert|transparent|currentcolor|var\(|rgba\(.*, 0\)$)/i.test(colour)
    ? ''
    : colour;
}

function shape(element: SVGGeometryElement | SVGTextElement): string {
  const colour = element.getAttribute('fill') ?? getComputedStyle(element).fill;
  const corners = element instanceof SVGPolygonElement ? `, ${element.points.length} corners` : '';
  const size = Math.round(element.getBoundingClientRect().height);
  return tidy(`${meaningful([element.id])} ${colour} ${element.localName}${corners}, ${size}px`);
}

const TIP_ATTRIBUTES = [
  'title',
  'aria-label',
  'alt',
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
const STYLE_WORDS =
  /^(btn|button|icons?|ico|svg|img|fa[srlb]?|fw|lg|sm|xs|md|xl|\dx|solid|regular|light|outlined?|primary|secondary|default|small|medium|large|ui|js|css|root|wrapper|container|inner|form|control|flex|inline|block|pointer|cursor|rounded|only|corner|all|state|widget|.{0,1}|.*\d.*\d.*)$/i;

const ACTION_WORDS = new Set(
  `add back bookmark cancel clear close collapse copy delete destroy dismiss download edit expand favorite forward
  heart like menu minus more next pause pencil play plus prev previous print refresh reload remove reply retweet save
  search send settings share star times toggle trash undo upload`.split(/\s+/),
);
const MIN_ICON = 6;
const DIRECTIONS = new Set(['up', 'down', 'left', 'right']);

/** What a control's icon is called in its tooltip, class or file name. */
export function iconName(control: Element): string {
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

/** What a table cell with no text says by its icon, such as a tick. */
export function cellIcon(cell: Element): string {
  const icon = cell.firstElementChild;
  if (!icon || cell.textContent?.trim()) return '';
  if (cell.ariaChecked) return cell.ariaChecked === 'true' ? 'checked' : 'unchecked';
  const { width, height } = icon.getBoundingClientRect();
  // Old layouts use images of one pixel as spacers.
  return Math.min(width, height) >= MIN_ICON &&
    icon.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    ? iconName(icon)
    : '';
}

/** The name of an icon that stands for a word, as in "Press the ▶ key". One before or after a text only adorns it. */
export function iconBetweenWords(element: Element): string {
  const isIcon = element.localName === 'svg' || (!element.hasChildNodes() && element.hasAttributes());
  if (!isIcon || isNativeField(element) || element.matches('br, wbr, img, a[href]')) return '';
  const sides = [element.previousSibling, element.nextSibling];
  if (!sides.every((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data))) return '';
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) >= MIN_ICON ? shorten(iconName(element), MAX_HINT) : '';
}

function tooltip(element: Element): string | null | undefined {
  if (element.localName === 'title') return element.textContent;
  if (element.localName.endsWith('-icon'))
    return element.getAttribute('name') ?? element.getAttribute('icon');
  return TIP_ATTRIBUTES.map((name) => element.getAttribute(name)).find(Boolean);
}

function iconClass(element: Element): string | undefined {
  const names = [...element.classList].map((name) => ICON_CLASS.exec(name)?.[1] ?? '');
  // `meaningful` drops single letters, but an icon called x means close.
  if (names.some((name) => /^x(-|$)/.test(name))) return `x ${meaningful(names)}`;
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

/** The words in these identifiers that name something a click does. */
export function actionWords(identifiers: string[], { directions = false } = {}): string[] {
  return meaningful(identifiers)
    .split(' ')
    .filter((word) => ACTION_WORDS.has(word) || (directions && DIRECTIONS.has(word)));
}

/** The words in class names, ids and the like that say what a thing is. */
function meaningful(identifiers: string[]): string {
  const words = identifiers.flatMap((name) =>
    name.replace(/([a-z])([A-Z])/g, '$1 $2').split(/[^\p{L}\p{N}]+/u),
  );
  const kept = words.filter((word) => !STYLE_WORDS.test(word)).map((word) => word.toLowerCase());
  return [...new Set(kept)].join(' ');
}
