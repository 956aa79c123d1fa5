import { isDrawn } from '../../dom/appearance.js';
import { childrenOf } from '../../dom/flat-tree.js';
import type { SecretFields } from '../../semantics/secrets.js';
import { labelOf, shown, shownText } from '../shown.js';

/** These repeat in any prose, or are the parts of a table. */
const NO_ITEMS = 'p, br, h1, h2, h3, h4, h5, h6, script, style, option, td, th, thead, tbody, svg *';
/** A class that a person chose, unlike `css-1x9f` or `mt-2`. */
const TELLING_CLASS = /^[a-z]{3,}(?:[-_]+[a-z]{2,})*$/i;
const NAMES_BY_TAG = new Map([
  ['a', 'link'],
  ['img', 'image'],
  ['time', 'time'],
  ['button', 'button'],
  ...[1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, 'title'] as const),
]);

/** The visible children of the kind that the element has most of. */
export function itemsOf(list: Element): Element[] {
  const children = childrenOf(list)
    .flatMap((child) => (child instanceof HTMLSlotElement ? childrenOf(child) : child))
    .filter((child) => child instanceof Element)
    .filter((child) => !child.matches(NO_ITEMS) && isDrawn(child));
  const tagged = largest(children, (child) => [`${child.localName} ${child.role}`]);
  const [first] = tagged;
  if (!first || first.matches('li, article, [role]')) return tagged;
  // Stripes and states give the items of one list different classes, so a like build counts too.
  const classed = new Set(largest(tagged, (item) => (item.className ? [...item.classList] : [''])));
  const builds = new Set([...classed].map(buildOf));
  return tagged.filter((item) => classed.has(item) || builds.has(buildOf(item)));
}

function buildOf(item: Element): string {
  return [...item.children].map((child) => `${child.localName}.${child.classList[0]}`).join();
}

function largest(elements: Element[], kindsOf: (element: Element) => string[]): Element[] {
  const groups = new Map<string, Element[]>();
  for (const element of elements)
    for (const kind of kindsOf(element)) if (!groups.get(kind)?.push(element)) groups.set(kind, [element]);
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

/** An item's texts, each named after its element so that the items' columns line up, and its first link. */
export function fieldsOf(item: Element, secrets: SecretFields): Map<string, string> {
  const fields = new Map<string, string>();
  const counts = new Map<string, number>();
  const add = (name: string, value: string) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    fields.set(count === 1 ? name : `${name} ${count}`, value);
  };
  let url = item.closest('a')?.href;
  const stack = [{ element: item, outerName: 'text' }];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { element, outerName } = next;
    const seen = shown(element, secrets);
    if (!seen) continue;
    const name = element === item ? outerName : nameOf(element, outerName);
    const children = seen.content.filter((part) => typeof part !== 'string');
    if (element instanceof HTMLAnchorElement) url ||= element.href;
    if (children.length > 0 && !seen.content.some((part) => typeof part === 'string' && part.trim())) {
      for (const child of children.reverse()) stack.push({ element: child, outerName: name });
      continue;
    }
    url ||= [...element.querySelectorAll('a')].find((link) => link.href && isDrawn(link))?.href;
    // An empty one keeps its place, or the texts after it would move up a column.
    if (element instanceof HTMLElement || labelOf(element) || children.length < seen.content.length)
      add(name, shownText(element, secrets));
  }
  if (url?.startsWith('http')) add('url', url);
  return fields;
}

function nameOf(element: Element, outerName: string): string {
  const [firstClass = ''] = element.classList;
  const own = element.getAttribute('itemprop') ?? (TELLING_CLASS.test(firstClass) ? firstClass : undefined);
  if (own) return own.replace(/^.*__/, '');
  return element.localName === 'a' && outerName !== 'text'
    ? outerName
    : (NAMES_BY_TAG.get(element.localName) ?? outerName);
}
