import { isFrame } from '../../dom/flat-tree.js';
import type { PageMemory } from '../../look.js';
import { roleOf } from '../../semantics/roles.js';
import { squeeze, tidy } from '../../text.js';
import { isTable, type TableRow, tableRows } from '../rows/tables.js';
import { labelOf, runsOn, type Shown, shown } from '../shown.js';
import { frameMark } from './marks.js';

/** Tags that mean something to Markdown or to the search for the article. The rest become `div` or `span`. */
const KEPT = new Set(
  'a article aside b blockquote br code em footer h1 h2 h3 h4 h5 h6 header hr i li main nav ol p pre section strong ul'.split(
    ' ',
  ),
);
const TAGS_BY_ROLE = new Map([
  ['list', 'ul'],
  ['listitem', 'li'],
  ['navigation', 'nav'],
  ['complementary', 'aside'],
]);
/** A table with these in it lays out a page, whatever its headers say. */
const LAYOUT_CONTENT = 'iframe, h1, h2, pre, table';

/** What a person sees of an element, shadow roots in place, as plain HTML in a document that loads and runs nothing. */
export function visibleCopy(root: Element, memory: PageMemory): Document {
  const copy = document.implementation.createHTMLDocument(document.title);
  const make = (tag: string, content: (Node | string)[]) => {
    const element = copy.createElement(tag);
    for (const part of content) element.append(part);
    return element;
  };

  const text = (data: string, { style }: Shown, inCode: boolean): (Node | string)[] => {
    if (inCode) return [data.replace(/[^ \t\n]+/g, squeeze)];
    if (!data.includes('\n') || style.getPropertyValue('white-space-collapse') === 'collapse')
      return [squeeze(data)];
    return data.split('\n').flatMap((line, index) => [...(index > 0 ? [make('br', [])] : []), squeeze(line)]);
  };

  const row = ({ cells }: TableRow, tag: string) =>
    make(
      'tr',
      cells.map((cell, column) => make(tag, cell && cell !== cells[column - 1] ? visit(cell, false) : [])),
    );

  const visit = (element: Element, inCode: boolean): (Node | string)[] => {
    const seen = shown(element, memory.secrets);
    if (!seen) return [];
    if (isFrame(element)) return seen.visible ? [make('p', [frameMark(memory.ids.idOf(element))])] : [];
    if (element instanceof HTMLImageElement) {
      const image = make('img', []);
      image.setAttribute('alt', tidy(labelOf(element)));
      image.setAttribute('data-address', element.src);
      return seen.visible && tidy(labelOf(element)) ? [image] : [];
    }
    if (!inCode && isTable(element) && !element.querySelector(LAYOUT_CONTENT)) {
      const { head, body } = tableRows(element);
      const rows = [...head.map((cells) => row(cells, 'th')), ...body.map((cells) => row(cells, 'td'))];
      const caption = element.querySelector(':scope > caption');
      if (rows.length > 0) return [...(caption ? visit(caption, false) : []), make('table', rows)];
    }
    const tag = tagFor(seen);
    const content = seen.content.flatMap((part) =>
      typeof part === 'string'
        ? text(part, seen, inCode || tag === 'pre')
        : visit(part, inCode || tag === 'pre'),
    );
    if (inCode) {
      const ended = content.some((part) => typeof part === 'string' && part.endsWith('\n'));
      return runsOn(seen) || seen.style.display.startsWith('inline') || ended ? content : [...content, '\n'];
    }
    const made = make(tag, content);
    for (const name of ['class', 'id', 'start']) {
      const value = element.getAttribute(name);
      if (value) made.setAttribute(name, value);
    }
    if (element instanceof HTMLAnchorElement) made.setAttribute('data-address', element.href);
    return runsOn(seen) || tag === 'br' ? [made] : [' ', made, ' '];
  };

  for (const part of visit(root, false)) copy.body.append(part);
  return copy;
}

function tagFor({ element, style: { display } }: Shown): string {
  const role = roleOf(element);
  if (role === 'heading' && element.hasAttribute('role'))
    return `h${/^[1-6]$/.test(element.ariaLevel ?? '') ? element.ariaLevel : 2}`;
  const tag = element.localName === 'ol' ? 'ol' : (TAGS_BY_ROLE.get(role) ?? element.localName);
  if (KEPT.has(tag)) return tag;
  return display.startsWith('inline') || display === 'contents' || display.startsWith('ruby')
    ? 'span'
    : 'div';
}
