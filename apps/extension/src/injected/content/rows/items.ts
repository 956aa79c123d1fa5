import { childrenOf, descendants } from '../../dom/flat-tree.js';
import { isDrawn } from '../../dom/visibility.js';
import { textsOf } from '../../semantics/rows.js';

/** These repeat in any prose, or are the parts of a table. */
const NO_ITEMS = 'p, br, h1, h2, h3, h4, h5, h6, script, style, option, td, th, thead, tbody, svg *';
const DECLARED_ITEM = 'li, article, [role]';
const CARD = 'li, article, [role=listitem], [class*=card i], [class*=tile i]';
const MAX_PARTS = 40;
const SAMPLE = 5;
/** The share of their parts that two items of one template have in common, although one has a badge or no picture. */
const MIN_OVERLAP = 0.5;

/** The items of a list: its children that repeat or, where those only lay out a grid, the cards in them. */
export function itemsOf(list: Element): Element[] {
  const items = repeatedChildren(list);
  return cardsIn(items, list) ?? items;
}

/** Whether any two of the first items are built alike. The sections of a page are not. */
export function doRepeat(items: Element[]): boolean {
  const built = items.slice(0, SAMPLE).map((item) => ({ item, parts: partsOf(item) }));
  return built.some((one, index) => built.slice(0, index).some((other) => areBuiltAlike(other, one)));
}

/** The visible children of the kind that the element has most of, and those that are built like them. */
function repeatedChildren(list: Element): Element[] {
  const children = drawnChildren(list).filter((child) => !child.matches(NO_ITEMS));
  const tagged = largest(children, (child) => [`${child.localName} ${child.role}`]);
  const usual = tagged[0]?.matches(DECLARED_ITEM)
    ? tagged
    : largest(tagged, (item) => (item.className ? [...item.classList] : ['']));
  if (usual.length === children.length) return usual;
  const isUsual = new Set(usual);
  const samples = usual.slice(0, SAMPLE).map((item) => ({ item, parts: partsOf(item) }));
  return children.filter((child) => {
    if (isUsual.has(child)) return true;
    const own = { item: child, parts: partsOf(child) };
    return samples.some((sample) => areBuiltAlike(sample, own));
  });
}

/** The cards of several wrappers, such as a grid's `.row`s. Undefined if the wrappers are themselves the records. */
function cardsIn(wrappers: Element[], list: Element): Element[] | undefined {
  if (wrappers.length < 2 || list.matches('ul, ol, [role=list]')) return undefined;
  if (!wrappers.every((wrapper) => wrapper.classList[0] === wrappers[0]?.classList[0])) return undefined;
  const lines: Element[][] = [];
  let first: Built | undefined;
  for (const wrapper of wrappers) {
    const cards = drawnChildren(wrapper).filter(
      (child) => child.textContent?.trim() || child.querySelector('img'),
    );
    const hasOwnText = childrenOf(wrapper).some((node) => node instanceof Text && node.data.trim());
    if (hasOwnText || wrapper.matches('li, article, [role=row]') || cards.length < (first ? 1 : 2))
      return undefined;
    for (const card of cards) {
      // The cells of a row repeat too, but most hold a single text.
      const isCard = card.matches(CARD) || card.firstElementChild?.matches(CARD) || showsSeveralTexts(card);
      if (!isCard || card.matches(NO_ITEMS)) return undefined;
      const own = { item: card, parts: partsOf(card) };
      first ??= own;
      if (!areBuiltAlike(first, own)) return undefined;
    }
    lines.push(cards);
  }
  // Fields that each row labels in the same way, such as "Price: 3", are no cards.
  const labelsOf = (line: Element[] = []) => line.map((card) => textsOf(card)[0]);
  const [top, next] = [labelsOf(lines[0]), labelsOf(lines[1])];
  const areFields = new Set(top).size > 1 && top.join('\n') === next.join('\n');
  return areFields ? undefined : lines.flat();
}

function showsSeveralTexts(card: Element): boolean {
  let [texts, visited] = [0, 0];
  for (const node of descendants(card, isDrawn)) {
    if (node instanceof Text ? node.data.trim() : node instanceof HTMLImageElement) texts++;
    if (texts > 1 || ++visited > MAX_PARTS * 2) break;
  }
  return texts > 1;
}

interface Built {
  item: Element;
  /** The tag and first class of the elements in it. */
  parts: Set<string>;
}

function partsOf(item: Element): Set<string> {
  const parts = new Set<string>();
  let visited = 0;
  for (const node of descendants(item, (inner) => inner.localName !== 'svg')) {
    if (node instanceof Element)
      parts.add(`${node.localName.replace(/^h\d$/, 'h')}.${node.classList[0] ?? ''}`);
    if (++visited > MAX_PARTS) break;
  }
  return parts;
}

function areBuiltAlike(a: Built, b: Built): boolean {
  const isKin =
    a.item.localName === b.item.localName ||
    [...a.item.classList].some((name) => b.item.classList.contains(name));
  if (a.item.role !== b.item.role && a.item.role && b.item.role) return false;
  if (a.parts.size + b.parts.size === 0) return isKin && a.item.role === b.item.role;
  const common = [...a.parts].filter((part) => b.parts.has(part));
  const shared = common.length;
  if (shared === a.parts.size && shared === b.parts.size)
    return isKin || shared > 1 || tagsOf(a.item) === tagsOf(b.item);
  // Any two parts of a page have plain blocks and links in common.
  const isTelling =
    shared === Math.min(a.parts.size, b.parts.size) || common.some((part) => !/^(div|span|a)\.$/.test(part));
  if (isTelling && shared > 1 && shared / Math.max(a.parts.size, b.parts.size) >= MIN_OVERLAP) return true;
  // A featured card may have classes of its own throughout.
  return a.parts.size > 1 && new Set(tagsOf(a.item).split(',')).size > 1 && tagsOf(a.item) === tagsOf(b.item);
}

function tagsOf(item: Element): string {
  return [...item.children].map(({ localName }) => localName).join();
}

function drawnChildren(parent: Element): Element[] {
  return childrenOf(parent)
    .flatMap((child) => (child instanceof HTMLSlotElement ? childrenOf(child) : child))
    .filter((child) => child instanceof Element)
    .filter(isDrawn);
}

function largest(elements: Element[], kindsOf: (element: Element) => string[]): Element[] {
  const groups = new Map<string, Element[]>();
  for (const element of elements)
    for (const kind of kindsOf(element)) if (!groups.get(kind)?.push(element)) groups.set(kind, [element]);
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}
