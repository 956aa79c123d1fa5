import { shorten, tidy } from '../../shared/text.js';
import { isNativeField } from '../dom/appearance.js';
import { textBeside } from './beside.js';
import { actionWords, cellIcon, iconName, meaningful } from './icons.js';
import type { Names } from './names.js';

export const MAX_HINT = 60;

/** What tells a person the purpose of a control whose name does not: the text beside a field, or its icon. */
export function hintFor(element: Element, name: string, isField: boolean, names: Names): string {
  const hint = shorten(clues(element, name, isField, names), MAX_HINT);
  return hint === name ? '' : hint;
}

function clues(element: Element, name: string, isField: boolean, names: Names): string {
  if (element instanceof SVGGeometryElement || element instanceof SVGTextElement)
    return name && element instanceof SVGGeometryElement ? '' : shape(element);
  // The browser calls every such button Submit.
  if (element instanceof HTMLInputElement && element.type === 'image' && !element.alt)
    return iconName(element);
  if (/\p{L}/u.test(name)) return '';
  if (!name && element.role === 'gridcell' && element.ariaChecked) return cellIcon(element);
  // A number may be only the badge on an icon.
  if (/\p{N}/u.test(name)) return element.firstElementChild && !isField ? iconName(element) : '';
  const beside = isField ? labelIcon(names.labelsOf(element)) || textBeside(element) : '';
  const clue = beside || (isField ? '' : ownText(element)) || icon(element) || identifier(element);
  // An icon font's glyph is a name to Chrome, and nothing to a reader. A sign such as × says a little.
  if (/[^\s\p{Co}]/u.test(name)) return clue;
  return clue || address(element) || fill(element);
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
  if (isNativeField(element)) return named ?? '';
  if (named) return [named, ...distinctClasses(element)].join(' ');
  const classes = [...element.classList, ...(element.firstElementChild?.classList ?? [])];
  const words = meaningful(classes.slice(0, 4));
  return words && `${words} ${fill(element)}`.trim();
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
