import { isNativeField } from '../dom/appearance.js';
import { shorten, tidy } from '../text.js';
import { textBeside } from './beside.js';
import { actionWords, iconName, meaningful } from './icons.js';

const MAX_HINT = 60;

/** What tells a person the purpose of a control whose name does not: the text beside a field, or its icon. */
export function hintFor(element: Element, name: string, isField: boolean): string {
  const hint = shorten(clues(element, name, isField), MAX_HINT);
  return hint === name ? '' : hint;
}

function clues(element: Element, name: string, isField: boolean): string {
  if (element instanceof SVGGeometryElement || element instanceof SVGTextElement)
    return name && element instanceof SVGGeometryElement ? '' : shape(element);
  if (/\p{L}/u.test(name)) return '';
  // A number may be only the badge on an icon.
  if (/\p{N}/u.test(name)) return element.firstElementChild && !isField ? iconName(element) : '';
  const beside = isField ? textBeside(element) : '';
  const clue = beside || (isField ? '' : ownText(element)) || icon(element) || identifier(element);
  // An icon font's glyph is a name to Chrome, and nothing to a reader. A sign such as × says a little.
  if (/[^\s\p{Co}]/u.test(name)) return clue;
  return clue || address(element) || fill(element);
}

/** Text that the name leaves out, such as that of a card inside a link. */
function ownText(element: Element): string {
  const text = element instanceof HTMLElement ? tidy(element.innerText.slice(0, 200)) : '';
  return /\p{L}/u.test(text) ? text : '';
}

/** A triangle says little without the `up` or `next` in the class of the button around it. */
function icon(element: Element): string {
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
  if (named || isNativeField(element)) return named ?? '';
  const classes = [...element.classList, ...(element.firstElementChild?.classList ?? [])];
  const words = meaningful(classes.slice(0, 4));
  return words && `${words} ${fill(element)}`.trim();
}

function address(element: Element): string {
  const href = tidy(element.getAttribute('href')?.replace(/\?.*/, '') ?? '');
  return /^(#?$|javascript:)/i.test(href) ? '' : href;
}

/** A swatch has nothing but its colour. */
function fill(element: Element): string {
  return element instanceof HTMLElement ? element.style.backgroundColor : '';
}

function shape(element: SVGGeometryElement | SVGTextElement): string {
  const colour = element.getAttribute('fill') ?? getComputedStyle(element).fill;
  const corners = element instanceof SVGPolygonElement ? `, ${element.points.length} corners` : '';
  const size = Math.round(element.getBoundingClientRect().height);
  return tidy(`${meaningful([element.id])} ${colour} ${element.localName}${corners}, ${size}px`);
}
