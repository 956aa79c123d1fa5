import { lettersOf, type NamePattern } from '../../shared/name-pattern.js';
import { ancestorsOf, closest, descendants, hasMoreChildren } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { isDeclaredRow, textsOf } from '../semantics/rows.js';
import {
  CELL,
  DIALOG,
  HEADING,
  isEnclosed,
  isOnSameLine,
  isRow,
  lookAlike,
  MAX_NODES,
  SECTION,
  sectionAt,
  sharedTitle,
} from './layout.js';
import { controlLeads, hasNearerRow, textsToNextRow } from './loose-rows.js';

/** An element that a target's name matches, and the smallest container that it shares with the scope's text. */
export interface Candidate {
  element: Element;
  container: Element;
  /** From the element up to the container's child. It is empty if the element is the container. */
  path: Element[];
}

/** A node that has the scope's text, and the child of a container that leads there. */
export interface Lead {
  anchor: Node;
  branch: Node;
}

/** What holds for a lead, whichever candidate it is compared with. */
interface Place {
  /** The container is one row, card or dialog, and not a list of them or a part of the page. */
  isUnit: boolean;
  /** The heading, legend or caption that the anchor is in. */
  title: Element | undefined;
  /** The container's children that the anchor can speak for, and their order. */
  reach: Map<Node, number>;
  /** Which of them have turned out to be other rows. */
  otherRows: Map<Element, boolean>;
}

const TITLE = `${HEADING}, legend, caption, summary, figcaption`;
const RECORD_TITLE = `${HEADING}, [class*=name i], [class*=title i]`;
const PAGE = 'html, body, main, [role=main]';
const NO_LABEL = 'button, select, textarea, style, script, svg, [role=button]';
const MAX_LEVELS = 8;
const MAX_PEERS = 10;
/** A text that is this much longer than the scope is a sentence about it, and no similar name. */
const MAX_NAME_SURPLUS = 24;

/**
 * Decides whether a control belongs to the text that a scope names. Being near is not enough: once a row is gone
 * or has lost its button, the nearest button is another row's. An instance is valid until the page changes.
 */
export class Ownership {
  readonly #places = new Map<Lead, Place>();
  /** For each container, its first two children that are rows. */
  #lists: Map<Element, Set<Element>> | undefined;
  /** The elements around any candidate. */
  #holding: Set<Element> | undefined;

  constructor(
    private readonly cache: ElementCache,
    private readonly scope: NamePattern,
    private readonly candidates: Candidate[],
    /** The target has meant one row before. Now that the row is gone, a heading of the same name does not replace it. */
    private readonly meansRow: boolean,
  ) {}

  holds(lead: Lead, candidate: Candidate): boolean {
    const { anchor, branch } = lead;
    const { element, container, path } = candidate;
    const own = path.at(-1);
    if (!own || own.matches(CELL)) return true;
    const place = this.#placeOf(lead, container);
    const { isUnit, title, reach, otherRows } = place;
    if (anchor !== container) {
      if (!isDeclaredRow(own) && this.#label(own, element, false) === '' && controlLeads(own))
        return textsToNextRow(own, 'nextSibling').includes(branch) && isOnSameLine(anchor, element);
      if (!reach.has(own)) return false;
      // A branch may be a long list with a candidate in each row.
      if (!otherRows.has(own)) otherRows.set(own, this.#isOtherRow(lead, place, own, candidate));
      if (otherRows.get(own)) return false;
    }

    const around = this.#fromHolderUp(candidate);
    const row = around.find(isRow);
    const record = row ?? (isUnit ? undefined : around.slice(0, 2).at(-1));
    if (record && this.#hasSimilarName(record, element)) return false;
    if (anchor === container) return true;
    // An item of a tree does not own the controls of the items below it.
    if (isDeclaredRow(container) && row?.localName === container.localName) return false;
    if (around.length === 0 && (isUnit || title)) return true;
    if (!row && isOnSameLine(anchor, element)) return true;
    if (around.length === 0) return !this.#hasOwnLine(own, element) && !hasNearerRow(own, branch);
    if (this.meansRow && !isUnit && (row || title)) return false;
    // A text speaks for what follows it.
    if (!isUnit && (reach.get(own) ?? 0) < (reach.get(branch) ?? 0)) return false;
    // A page's title often names the record that is selected, or was until a moment ago.
    if (title) return !(row && title.localName === 'h1' && !isUnit && !container.matches(SECTION));
    if (this.#isList(container)) return isUnit && isCaption(branch, container);
    return isUnit || (!row && !container.matches(PAGE) && !(anchor instanceof HTMLInputElement));
  }

  #placeOf(lead: Lead, container: Element): Place {
    let place = this.#places.get(lead);
    if (!place) {
      const { anchor, branch } = lead;
      const isUnit = isRow(container) || container.matches(DIALOG);
      const title = closest(anchor, (outer) => outer === container || outer.matches(TITLE));
      const isCutOff = anchor === container || (!isUnit && isEnclosed(anchor, container));
      const section = isCutOff ? [] : sectionAt(branch, container, isUnit);
      const reach = new Map(section.map((child, index) => [child, index]));
      place = { isUnit, title: title === container ? undefined : title, reach, otherRows: new Map() };
      this.#places.set(lead, place);
    }
    return place;
  }

  /** Whether the anchor's branch and the control's are two rows of one list, and not two parts of one row. */
  #isOtherRow(
    { anchor, branch }: Lead,
    { isUnit, title }: Place,
    own: Element,
    candidate: Candidate,
  ): boolean {
    if (!(branch instanceof Element)) return false;
    const { element, container } = candidate;
    const sameTag = own.localName === branch.localName;
    if ((isDeclaredRow(own) && isDeclaredRow(branch)) || (sameTag && own.matches(SECTION))) return true;
    const shared =
      container.matches(DIALOG) || own === element ? undefined : sharedTitle(anchor, branch, own);
    if (shared?.matches(RECORD_TITLE)) return true;
    if (isUnit && this.#isOneRecord(container, own, branch)) return false;
    // The cell with the buttons has no text of its own. Where names are links or buttons, a row has no other text.
    const isLink =
      closest(anchor, (outer) => outer === container || outer.matches('a, button')) !== container;
    const hasName = isLink && textsOf(own).length > textsOf(element).length && !isOnSameLine(anchor, element);
    if (!hasName && this.#label(own, element, false) === '') return false;
    if (shared || lookAlike(own, branch)) return true;
    const isKin =
      (sameTag && !own.className && !branch.className) ||
      [...own.classList].some((name) => branch.classList.contains(name));
    return isKin && !isUnit && !title && !isOnSameLine(branch, own);
  }

  /** Whether the container is one of several that each have their only candidate in the same part. */
  #isOneRecord(container: Element, own: Element, branch: Element): boolean {
    if (hasMoreChildren(container, MAX_PEERS)) return false;
    this.#holding ??= ancestorsOf(this.candidates.map(({ element }) => element));
    const holding = this.#holding;
    const peers = [container];
    for (const side of ['previousElementSibling', 'nextElementSibling'] as const)
      for (let peer = container[side], steps = 0; peer && steps < MAX_PEERS; peer = peer[side], steps++)
        if (holding.has(peer)) peers.push(peer);
    const placesIn = (peer: Element) =>
      [...peer.children].flatMap((part, index) => (holding.has(part) ? index : [])).join();
    if (placesIn(container).includes(',')) return false;
    const differ = own.className !== branch.className || !own.className;
    if (peers.length === 1 || (differ && isDeclaredRow(container))) return differ;
    return peers.every((peer) => placesIn(peer) === placesIn(container));
  }

  /** The smallest element around a control that has a text of its own, and those above it in its branch. */
  #fromHolderUp({ element, path }: Candidate): Element[] {
    const isHolder = (outer: Element, level: number) =>
      level > 0 && level < MAX_LEVELS && !outer.matches(CELL) && this.#label(outer, element) !== '';
    const level = path.findIndex(isHolder);
    return level < 0 ? [] : path.slice(level);
  }

  /** The letters of the text in `outer`, apart from buttons and from what labels the control itself. */
  #label(outer: Node, control: Element, withLinks = true): string {
    const skipped = NO_LABEL + (withLinks ? '' : ', a') + (isNativeField(control) ? ', label' : '');
    const enter = (inner: Element) =>
      inner !== control && !inner.matches(skipped) && !hasMoreChildren(inner, MAX_NODES);
    let text = outer instanceof Text ? outer.data : '';
    let visited = 0;
    for (const node of outer instanceof Element && enter(outer) ? descendants(outer, enter) : []) {
      if (++visited > MAX_NODES) break;
      if (node instanceof Text) text += node.data;
      else if (node instanceof HTMLInputElement && node !== control && node.type === 'text')
        text += node.value;
    }
    const letters = lettersOf(text);
    const named = letters === '' ? undefined : this.cache.control(control);
    // A checkbox is named by the text of its row, which is the row's name all the same.
    const isCaptioned = named && named.role !== 'checkbox' && named.role !== 'radio';
    return isCaptioned && [named.name, named.hint].some((name) => lettersOf(name) === letters) ? '' : letters;
  }

  /** Whether several children of the container each hold a candidate and a text, as the rows of a list do. */
  #isList(container: Element): boolean {
    if (!this.#lists) {
      this.#lists = new Map();
      for (const candidate of this.candidates) {
        const rows = this.#lists.get(candidate.container) ?? new Set();
        const row = rows.size < 2 ? this.#fromHolderUp(candidate).at(-1) : undefined;
        if (row) this.#lists.set(candidate.container, rows.add(row));
      }
    }
    return (this.#lists.get(container)?.size ?? 0) > 1;
  }

  /** Whether the control's row has a name like the scope, as "prod-db-backup" has under the heading "prod-db". */
  #hasSimilarName(row: Element, control: Element): boolean {
    const wanted = lettersOf(this.scope.text);
    if (this.scope.isPartial || wanted === '' || !this.#label(row, control).includes(wanted)) return false;
    const texts = textsOf(row)
      .map(lettersOf)
      .filter((text) => text.includes(wanted));
    return texts.length === 0 || texts.some(({ length }) => length - wanted.length <= MAX_NAME_SURPLUS);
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
}

/** Whether a child is the short text that a container starts with, like the name of a column of cards. */
function isCaption(child: Node, container: Element): boolean {
  return child instanceof Element
    ? child === container.firstElementChild && textsOf(child).length < 2
    : !child.previousSibling;
}
