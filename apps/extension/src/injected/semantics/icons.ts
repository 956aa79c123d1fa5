import { tidy } from '../../shared/text.js';
import { descendants } from '../dom/flat-tree.js';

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
const IDLE_WORDS =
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
  // Old layouts are propped up with images of one pixel.
  return Math.min(width, height) >= MIN_ICON &&
    icon.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    ? iconName(icon)
    : '';
}

function tooltip(element: Element): string | null | undefined {
  if (element.localName === 'title') return element.textContent;
  if (element.localName.endsWith('-icon'))
    return element.getAttribute('name') ?? element.getAttribute('icon');
  return TIP_ATTRIBUTES.map((name) => element.getAttribute(name)).find(Boolean);
}

function iconClass(element: Element): string | undefined {
  const names = [...element.classList].map((name) => ICON_CLASS.exec(name)?.[1] ?? '');
  // Elsewhere a lone letter means nothing.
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
export function meaningful(identifiers: string[]): string {
  const words = identifiers.flatMap((name) =>
    name.replace(/([a-z])([A-Z])/g, '$1 $2').split(/[^\p{L}\p{N}]+/u),
  );
  const kept = words.filter((word) => !IDLE_WORDS.test(word)).map((word) => word.toLowerCase());
  return [...new Set(kept)].join(' ');
}
