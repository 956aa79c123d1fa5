import { lettersOf, type NamePattern } from '../../shared/name-pattern.js';
import { childrenOf, closest, descendants, parentOf, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { areAlike, isDeclaredRow, neighbours, textsOf } from '../semantics/rows.js';

/** An element that a target's name matches, and the smallest container that it shares with the scope's text. */
export interface Candidate {
  element: Element;
  container: Element;
  /** From the element up to the container's child. It is empty if the element is the container. */
  path: Element[];
}

const CELL = 'td, th, [role=cell], [role=gridcell], [role=rowheader]';
const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], dt';
const TITLE = `${HEADING}, legend, caption, summary, figcaption`;
const DIALOG = 'dialog, [role=dialog], [role=alertdialog]';
const SECTION = `section, fieldset, form, table, tbody, details, nav, aside, ${DIALOG}`;
const PAGE = 'html, body, main, [role=main]';
const NO_LABEL = 'button, select, textarea, label, style, script, svg, [role=button]';
const MAX_NODES = 100;
const MAX_LEVELS = 8;
/** A text that is this much longer than the scope is a sentence about it, and no similar name. */
const MAX_NAME_SURPLUS = 24;

/**
 * Decides whether a control belongs to the text that a scope names. Being near is not enough: once a row is gone
 * or has lost its button, the nearest button is another row's. An instance is valid until the page changes.
 */
export class Ownership {
  readonly #sections = new Map<Node, Set<Node>>();
  readonly #lists = new Map<Element, boolean>();
  readonly #firstTexts = new Map<Element, Node | undefined>();

  constructor(
    private readonly cache: ElementCache,
    private readonly scope: NamePattern,
    private readonly candidates: Candidate[],
  ) {}

  /** @param branch The child of the candidate's container that holds the anchor, or else the container. */
  holds(anchor: Node, branch: Node, candidate: Candidate): boolean {
    const { element, container, path } = candidate;
    const own = path.at(-1);
    if (!own || own.matches(CELL) || anchor === container) return true;
    if (branch instanceof Element && isDeclaredRow(own) && isDeclaredRow(branch)) return false;

    const isUnit = isRow(container) || container.matches(DIALOG);
    const title = closest(anchor, (outer) => outer === container || outer.matches(TITLE));
    const isTitle = !!title && title !== container;
    const holder = this.#holderOf(candidate);
    const row = holder && path.slice(path.indexOf(holder)).find(isRow);
    if (branch instanceof Element && this.#areSiblingRows(branch, own, element, isUnit, isTitle))
      return false;
    // An item of a tree does not own the controls of the items below it.
    if (isDeclaredRow(container) && row?.localName === container.localName) return false;
    if (holder && (row || !isUnit) && this.#hasSimilarName(holder, element)) return false;
    if (!row && isOnSameLine(anchor, element)) return true;
    if (!this.#sectionAt(branch, container, isUnit).has(own)) return false;
    if (!isUnit && isEnclosed(anchor, container, isTitle)) return false;
    // A page's title often names the record that is selected, or was until a moment ago.
    if (isTitle) return !(row && title.localName === 'h1' && !isUnit && !container.matches(SECTION));

    const isCaption = !container.matches(PAGE) && anchor === this.#firstText(container);
    if (holder && this.#isList(container)) return isCaption && isUnit && textsOfNode(branch).length < 2;
    if (isUnit) return true;
    if (!holder) return !this.#hasOwnLine(own, element);
    return !row && !container.matches(PAGE) && !(anchor instanceof HTMLInputElement);
  }

  /** The smallest element around a control that has a text of its own, such as its row. */
  #holderOf({ element, path }: Candidate): Element | undefined {
    return path
      .slice(1, MAX_LEVELS)
      .find((outer) => !outer.matches(CELL) && this.#label(outer, element) !== '');
  }

  /** The text in `outer`, apart from buttons and from what labels the control itself. */
  #label(outer: Node, control: Element, withLinks = true): string {
    const skipped = withLinks ? NO_LABEL : `${NO_LABEL}, a`;
    const enter = (inner: Element) => inner !== control && !inner.matches(skipped);
    let text = outer instanceof Text ? outer.data : '';
    let visited = 0;
    for (const node of outer instanceof Element && enter(outer) ? descendants(outer, enter) : []) {
      if (++visited > MAX_NODES) break;
      if (node instanceof Text && !isAction(node, control)) text += node.data;
      else if (node instanceof HTMLInputElement && node !== control && node.type === 'text')
        text += node.value;
    }
    const letters = lettersOf(text);
    const named = letters === '' ? undefined : this.cache.control(control);
    return named && [named.name, named.hint].some((name) => lettersOf(name) === letters) ? '' : letters;
  }

  #areSiblingRows(
    other: Element,
    own: Element,
    control: Element,
    isUnit: boolean,
    isTitle: boolean,
  ): boolean {
    const sameTag = own.localName === other.localName;
    if (sameTag && own.matches(SECTION)) return true;
    const sharesClass = [...own.classList].some((name) => other.classList.contains(name));
    const isPlain = sameTag && !own.className && !other.className && !isUnit && !isTitle;
    const isAlike =
      (sharesClass && own.classList[0] === other.classList[0]) ||
      (areAlike(own, other) && !(isUnit && !own.className && this.#isOnlyCandidate(own))) ||
      startAlike(own, other) ||
      ((isPlain || (sharesClass && !isUnit && !isTitle)) && !isOnSameLine(other, own));
    // Cells of one row look alike too, but the one with the buttons has no text of its own.
    return isAlike && this.#label(own, control, false) !== '';
  }

  #isOnlyCandidate(own: Element): boolean {
    const container = parentOf(own);
    return !!container && !this.#isList(container);
  }

  /** Whether several children of the container each hold a candidate and a text, as the rows of a list do. */
  #isList(container: Element): boolean {
    let isList = this.#lists.get(container);
    if (isList === undefined) {
      const rows = new Set<Element | undefined>();
      for (const candidate of this.candidates) {
        if (candidate.container === container && this.#holderOf(candidate)) rows.add(candidate.path.at(-1));
        if (rows.size > 1) break;
      }
      isList = rows.size > 1;
      this.#lists.set(container, isList);
    }
    return isList;
  }

  /** Whether the control's row has a name like the scope, as "prod-db-backup" has under the heading "prod-db". */
  #hasSimilarName(holder: Element, control: Element): boolean {
    const wanted = lettersOf(this.scope.text);
    if (this.scope.isPartial || wanted === '' || !this.#label(holder, control).includes(wanted)) return false;
    const lengths = textsOf(holder)
      .map(lettersOf)
      .filter((text) => text.includes(wanted))
      .map(({ length }) => length - wanted.length);
    return lengths.length === 0 || lengths.some((surplus) => surplus <= MAX_NAME_SURPLUS);
  }

  /** The container's children that are not parted from this one by a heading. */
  #sectionAt(branch: Node, container: Element, isUnit: boolean): Set<Node> {
    let section = this.#sections.get(branch);
    if (section) return section;
    const children = childrenOf(container);
    const at = children.indexOf(branch);
    const level = levelOf(branch);
    const parts = (node: Node) => levelOf(node) <= level && levelOf(node) < NO_HEADING;
    const start = children.findLastIndex((node, index) => index < at && parts(node));
    const end = children.findIndex((node, index) => index > at && parts(node));
    // The only heading of a card is its title, wherever it stands.
    const isWhole = isUnit && children.filter(parts).length < 2;
    const from = level < NO_HEADING && start >= 0 ? at : Math.max(start, 0);
    section = new Set(isWhole ? children : children.slice(from, end < 0 ? undefined : end));
    this.#sections.set(branch, section);
    return section;
  }

  /** Whether a control that no element groups with its text has another text beside it. */
  #hasOwnLine(own: Element, control: Element): boolean {
    return (['previousSibling', 'nextSibling'] as const).some((side) => {
      let node = own[side];
      for (let steps = 0; node && steps < MAX_LEVELS; steps++, node = node[side])
        if (this.#label(node, control, false) !== '') return isOnSameLine(node, control);
      return false;
    });
  }

  #firstText(container: Element): Node | undefined {
    if (!this.#firstTexts.has(container)) {
      this.#firstTexts.set(container, undefined);
      for (const node of descendants(container, (inner) => !inner.matches(NO_LABEL))) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        this.#firstTexts.set(container, node);
        break;
      }
    }
    return this.#firstTexts.get(container);
  }
}

/** Whether the middle of a node is level with an element. */
export function isOnSameLine(node: Node, element: Element): boolean {
  const range = document.createRange();
  range.selectNode(node);
  const { top, bottom, height } = range.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  return height > 0 && box.top < (top + bottom) / 2 && box.bottom > (top + bottom) / 2;
}

function isRow(element: Element): boolean {
  return isDeclaredRow(element) || (!element.matches(CELL) && neighbours(element).length > 0);
}

function textsOfNode(node: Node): string[] {
  return node instanceof Element ? textsOf(node) : [];
}

/** Whether a text is that of a link next to the control, as "Edit" is next to "Delete". */
function isAction(text: Text, control: Element): boolean {
  const link = text.parentElement?.closest('a');
  return !!link && control.localName === 'a' && link.parentElement === control.parentElement;
}

/** Whether two elements begin with the same classed part, as cards do whatever their own tag or class. */
function startAlike({ firstElementChild: a }: Element, { firstElementChild: b }: Element): boolean {
  return (
    !!a &&
    !!b &&
    a.localName === b.localName &&
    a.className === b.className &&
    a.matches(`[class], ${HEADING}`)
  );
}

/** Whether the anchor lies in a row or section of its own, which the control is outside of. */
function isEnclosed(anchor: Node, container: Element, isTitle: boolean): boolean {
  for (const outer of selfAndAncestors(anchor)) {
    if (outer === container) break;
    if (isDeclaredRow(outer) || (outer.matches(SECTION) && !(isTitle && outer.localName === 'section')))
      return true;
    if (isRow(outer) && outer.className && textsOf(outer).length > 1) return true;
  }
  return false;
}

const NO_HEADING = 8;

function levelOf(node: Node): number {
  if (!(node instanceof Element) || !node.matches(HEADING)) return NO_HEADING;
  return Number(node.ariaLevel ?? /\d/.exec(node.localName)?.[0] ?? NO_HEADING - 1);
}
