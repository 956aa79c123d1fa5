import { isFrame } from '../dom/embedded.js';
import { descendants, hasMoreChildren, Inherited, inheritedFlag, parentOf } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import { type HoverCursors, looksOperable, takesTheClick } from './clickable-styles.js';
import { isControl } from './roles.js';

const CLICK_CURSORS = new Set(['pointer', 'grab', 'move', 'zoom-in']);
const NEVER_CLICKABLE = new Set([
  'html',
  'frameset',
  'body',
  'main',
  'form',
  'slot',
  'table',
  'tbody',
  'thead',
]);
/** More text than this is content in a clickable area, not the area's name. */
export const MAX_CLICKABLE_NAME = 150;
const TOGGLE = 'input:is([type=checkbox], [type=radio])';
const MAX_SUMMARY_NODES = 200;

interface Summary {
  text: string;
  controls?: 'real' | 'listening';
}

/** The kinds of element inside a clickable one: `real` has a control's role, and `listening` only takes clicks. */
type PartKind = 'hidden' | 'real' | 'listening' | 'plain';

/** Finds what a person could click although it has no such role: a `<div>` with a pointer cursor or a listener. */
export class Clickables {
  readonly #lists = new Map<Element, boolean>();
  readonly #summaries = new Map<Element, Summary>();
  readonly #parts = new Map<Element, PartKind>();
  /** Whether a listener on an element or above it gets the clicks on its content. */
  readonly #underListener = new Inherited<boolean>(
    () => this.listening.has(document),
    (element, above) => above || this.listening.has(element) || element.hasAttribute('onclick'),
  );
  readonly #inControl = inheritedFlag(takesTheClick);
  #hoverSelector: string | undefined;

  /** @param listening Elements with a mouse listener, which only the DevTools protocol can see. */
  constructor(
    private readonly listening: WeakSet<Node>,
    private readonly hoverCursors: HoverCursors,
  ) {}

  has(element: Element, style: CSSStyleDeclaration): boolean {
    if (NEVER_CLICKABLE.has(element.localName) || isFrame(element)) return false;
    if (element instanceof HTMLLabelElement && labelsAField(element)) return false;
    if (element.localName === 'canvas' && element.ariaHidden !== 'true') return true;
    if (element.matches('video[controls], audio[controls]')) return true;
    if (element.localName === 'area') return this.#listens(element);
    if (isColumnGrip(element, style) || isSeparator(element)) return false;
    const hasClickCursor = this.#hasClickCursor(element, style);
    if (!hasClickCursor && !this.#listens(element)) {
      const likely = this.#isItemOfClickableList(element) || this.#looksDelegated(element, style);
      return likely && !this.summary(element).controls;
    }
    if (this.#isList(element) || decoratesToggle(element)) return false;
    const { text, controls } = this.summary(element);
    // A wrapper around a real control adds nothing, and a listener on a large area only delegates.
    if (controls && !text.trim()) return false;
    // A column's head sorts, whatever filter it holds.
    if (hasClickCursor || element.hasAttribute('aria-sort')) return true;
    const { width, height } = element.getBoundingClientRect();
    const small = width * height > 0 && width * height < (innerWidth * innerHeight) / 4;
    return small && controls !== 'real' && text.length <= MAX_CLICKABLE_NAME * 2;
  }

  /** The text that is the element's own, and which kind of controls it holds besides. */
  summary(element: Element): Summary {
    const summary = this.#summaries.get(element) ?? this.#summarise(element);
    this.#summaries.set(element, summary);
    return summary;
  }

  #summarise(element: Element): Summary {
    let text = '';
    let controls: Summary['controls'];
    let count = 0;
    // The only child of a clickable element is never a control of its own, however it looks.
    const judgesByStyle = hasMoreChildren(element, 1) && this.#underListener.of(element);
    const enter = (inner: Element) => {
      const kind = this.#parts.get(inner) ?? this.#kindOf(inner);
      this.#parts.set(inner, kind);
      if (kind === 'hidden') return false;
      if (kind === 'real') controls = 'real';
      else if (kind === 'listening' || (judgesByStyle && this.#looksOperable(inner, getComputedStyle(inner))))
        controls ??= 'listening';
      else return true;
      return false;
    };
    for (const node of descendants(element, enter)) {
      if (node instanceof Text) text += node.data.trim() && `${node.data.trim()} `;
      if (++count > MAX_SUMMARY_NODES) return { text: text.padEnd(MAX_CLICKABLE_NAME * 3, '.'), controls };
    }
    return { text, controls };
  }

  #kindOf(part: Element): PartKind {
    const style = getComputedStyle(part);
    if (!part.checkVisibility() && style.display !== 'contents') return 'hidden';
    if (isControl(part) || part.role === 'row') return 'real';
    return this.#listens(part) || this.#hasClickCursor(part, style) ? 'listening' : 'plain';
  }

  #hasClickCursor(element: Element, style: CSSStyleDeclaration): boolean {
    if (element.getAttribute('draggable') === 'true') return true;
    const { cursor } = style;
    this.#hoverSelector ??= this.hoverCursors.selector();
    if (this.#hoverSelector && element.matches(this.#hoverSelector)) return true;
    if (!CLICK_CURSORS.has(cursor)) return false;
    // The cursor is inherited, so only the outermost element with it counts.
    const parent = parentOf(element);
    return !parent || getComputedStyle(parent).cursor !== cursor;
  }

  #looksOperable(element: Element, style: CSSStyleDeclaration): boolean {
    return looksOperable(element, style) && !this.#inControl.of(element);
  }

  #looksDelegated(element: Element, style: CSSStyleDeclaration): boolean {
    const parent = parentOf(element);
    if (!parent || !this.#underListener.of(parent) || !this.#looksOperable(element, style)) return false;
    const isOnlyContent =
      !hasMoreChildren(parent, 1) && parent.textContent?.trim() === element.textContent?.trim();
    if (!isOnlyContent) return true;
    // Of wrappers that all look like a control, the outermost is the one.
    const outerStyle = getComputedStyle(parent);
    if (this.#underListener.of(parentOf(parent)) && this.#looksOperable(parent, outerStyle)) return false;
    return !this.has(parent, outerStyle);
  }

  #listens(element: Element): boolean {
    if (this.listening.has(element)) return true;
    return (
      element.hasAttributes() && element.matches('[onclick], [onmousedown], [ondblclick], [tabindex="0"]')
    );
  }

  /** A list with one listener or cursor for all its items: the items are what a person clicks. */
  #isList(element: Element): boolean {
    const first = element.firstElementChild;
    if (!first || element.localName === 'tr') return false;
    if (first.localName === 'li' || first.localName === 'tr') return true;
    if (element.childElementCount < 3 || !first.classList[0]) return false;
    const alike = (child: Element) =>
      child.localName === first.localName && child.classList[0] === first.classList[0];
    return [...element.children].every(alike);
  }

  #isItemOfClickableList(element: Element): boolean {
    const list = element.parentElement;
    if (!list || list === document.body) return false;
    let clickable = this.#lists.get(list);
    if (clickable === undefined) {
      clickable =
        element.nextElementSibling !== element.previousElementSibling &&
        (this.listening.has(list) ||
          list.hasAttribute('onclick') ||
          this.#hasClickCursor(list, getComputedStyle(list))) &&
        this.#isList(list);
      this.#lists.set(list, clickable);
    }
    return clickable;
  }
}

function labelsAField(label: HTMLLabelElement): boolean {
  if (label.control) return true;
  return !!label.id && !!label.parentElement?.querySelector(`[aria-labelledby~="${CSS.escape(label.id)}"]`);
}

/** Whether the element only labels or draws the checkbox, radio or switch beside it, which has a ref of its own. */
function decoratesToggle(element: Element): boolean {
  const box = element.parentElement;
  if (!box || hasMoreChildren(box, 2)) return false;
  const other = element.previousElementSibling ?? element.nextElementSibling;
  const toggle = other?.matches(TOGGLE) ? other : other?.querySelector(`:scope > ${TOGGLE}`);
  if (!toggle || !isVisible(toggle)) return false;
  if (element.id && toggle.getAttribute('aria-labelledby') === element.id) return true;
  return (
    toggle === other && toggle.role === 'switch' && toggle.clientWidth === 0 && !element.textContent?.trim()
  );
}

/** Whether the element is only a line or a space between the items of a menu, whose cursor and listener it shares. */
function isSeparator(element: Element): boolean {
  if (element.localName === 'hr') return true;
  if (!element.hasAttributes() || element.hasAttribute('tabindex')) return false;
  const declared =
    /^(separator|presentation|none)$/.test(element.role ?? '') ||
    /divider|separator/.test(element.getAttribute('class') ?? '');
  if (
    !declared ||
    !element.parentElement?.matches('ul, ol, menu, [role^=menu], [role=listbox], [role=toolbar]')
  )
    return false;
  return !element.textContent?.trim() && !element.querySelector('img, svg, i, [aria-label], [title]');
}

/** Whether the element is a handle for resizing a column. Every cell may have one, with a cursor only on hover. */
function isColumnGrip(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.hasChildNodes() || !/resiz/.test(`${style.cursor} ${element.className}`)) return false;
  return element.closest('[role=row]') !== null;
}
