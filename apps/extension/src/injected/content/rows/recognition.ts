import { allRoots, selfAndAncestors } from '../../dom/flat-tree.js';
import { isVisible } from '../../dom/visibility.js';
import { headedRows, isDataTable } from '../../semantics/table-headers.js';
import { itemsOf } from './items.js';

/** What finds a table or list again, after the page has replaced it or another page has loaded. */
export interface ListShape {
  tag: string;
  /** Its id, first class and label. */
  name: string;
  /** The tags of its ancestors. */
  path: string;
  /** The ids and first classes of its ancestors. */
  outerNames: string;
  /** The texts of a table's headers. */
  head: string[];
  /** A CSS selector for the items of a list, if they have a class. */
  item: string | null;
  /** How many elements of the page fit all this, and which of them it is. */
  alike: number;
  index: number;
}

type Traits = Pick<ListShape, 'name' | 'path' | 'outerNames' | 'head'>;

export function shapeOf(list: Element): ListShape {
  const [first] = isDataTable(list) ? [] : itemsOf(list);
  const kind = first?.classList[0];
  const traits = { tag: list.localName, ...traitsOf(list) };
  const fitting = bestFits(traits);
  return {
    ...traits,
    item: kind ? `${CSS.escape(first.localName)}.${CSS.escape(kind)}` : null,
    alike: fitting.length,
    index: fitting.indexOf(list),
  };
}

/** Undefined if nothing fits, or if the page has more or fewer such lists than it had, so that it could be any. */
export function findByShape(shape: ListShape): Element | undefined {
  const fitting = bestFits(shape);
  return fitting.length === shape.alike ? fitting[shape.index] : undefined;
}

function bestFits(shape: Traits & { tag: string }): Element[] {
  const scored = [...allRoots()]
    .flatMap((root) => [...root.querySelectorAll(CSS.escape(shape.tag))])
    .filter((element) => nameOf(element) === shape.name && isVisible(element))
    .map((element) => {
      const { path, outerNames, head } = traitsOf(element);
      const hasHead = shape.head.filter((text) => head.includes(text)).length > shape.head.length / 2;
      const isInPlace = path === shape.path;
      const fits = hasHead || isInPlace || (shape.name !== '' && shape.name === element.id);
      return {
        element,
        score: fits ? 1 + 4 * +hasHead + 2 * +isInPlace + +(outerNames === shape.outerNames) : 0,
      };
    });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 1);
  return scored.filter(({ score }) => score === best).map(({ element }) => element);
}

function traitsOf(element: Element): Traits {
  const outer = [...selfAndAncestors(element)].slice(1);
  const head = isDataTable(element) ? headedRows(element).head : [];
  return {
    name: nameOf(element),
    path: outer.map(({ localName }) => localName).join(),
    outerNames: outer.map(nameOf).join(),
    head: head.flatMap(({ cells }) => cells.flatMap((cell) => cell?.textContent?.replace(/\s+/g, '') || [])),
  };
}

/** Digits are left out, as they may count pages. An id with digits is likely to be generated. */
function nameOf({ id, classList, ariaLabel }: Element): string {
  return id && !/[\d:]/.test(id) ? id : `${classList[0] ?? ''}${ariaLabel ?? ''}`.replace(/\d+/g, '');
}
