import { isFallbackDrawn, isFrame } from './embedded.js';
import { focusedElement, Inherited, parentOf, selfAndAncestors } from './flat-tree.js';

/**
 * - `gone`: neither it nor anything in it can be seen.
 * - `invisible`: it cannot be seen, but something in it may be.
 * - `transparent`: it cannot be seen, but takes clicks, like a button that shows on hover.
 */
export type Appearance = 'shown' | 'transparent' | 'invisible' | 'gone';

/** The children of these are fallbacks or options, which are not drawn in the page. */
const OPAQUE_TAGS = new Set(['canvas', 'video', 'audio', 'progress', 'meter']);
const FIELD_TAGS = new Set(['input', 'textarea', 'select']);
const NEVER_RENDERED = new Set([
  'head',
  'script',
  'style',
  'noscript',
  'template',
  'defs',
  'title',
  'desc',
  'symbol',
]);

/** Whether and where an element takes part in the layout. It is valid until the page changes. */
export class Presence {
  readonly style: CSSStyleDeclaration;
  readonly display: string;
  readonly position: string = 'static';
  /** Whether it cuts off or scrolls content that does not fit. */
  readonly clips: boolean = false;
  /** What it is laid out in: its parent, unless it is positioned. The page or the viewport when absent. */
  readonly container: Presence | undefined;
  /** It is collapsed or out of reach, and so is all that is laid out in it. A fixed toast inside it still shows. */
  readonly collapsed: boolean = false;
  readonly appearance: Appearance = 'gone';
  readonly opacity: number = 1;
  readonly contentVisibility: string = 'hidden';
  #holdsFixed: boolean | undefined;

  constructor(
    readonly element: Element,
    readonly outer: Presence | undefined,
  ) {
    const style = getComputedStyle(element);
    this.style = style;
    const skipped = outer && (outer.contentVisibility === 'hidden' || hidesChild(outer.element, element));
    // An element that no slot takes has no computed style at all.
    this.display = skipped || NEVER_RENDERED.has(element.localName) ? 'none' : style.display || 'none';
    if (this.display === 'none') return;
    const hasBox = this.display !== 'contents';
    if (hasBox) {
      this.position = style.position;
      this.clips = style.overflow !== 'visible';
      this.opacity = Number(style.opacity);
    }
    this.container = this.#findContainer();
    this.collapsed = this.container?.collapsed || isOutOfReach(this);
    this.appearance = this.collapsed || style.visibility !== 'visible' ? 'invisible' : this.#byOpacity();
    if (this.appearance !== 'gone') this.contentVisibility = style.contentVisibility;
  }

  get isOutOfFlow(): boolean {
    return this.position === 'absolute' || this.position === 'fixed';
  }

  #byOpacity(): Appearance {
    const { element } = this;
    // An editor keeps a spare field behind its text, for input methods.
    if (
      this.isOutOfFlow &&
      isNativeField(element) &&
      isHiddenValueField(element) &&
      Number(this.style.zIndex) < 0
    )
      return 'gone';
    if (this.opacity > 0 || isAnimated(element)) return 'shown';
    return this.style.pointerEvents === 'none' && (!isNativeField(element) || isHiddenValueField(element))
      ? 'gone'
      : 'transparent';
  }

  #findContainer(): Presence | undefined {
    if (!this.isOutOfFlow) return this.outer;
    if (isInTopLayer(this.element)) return undefined;
    for (let outer = this.outer; outer; outer = outer.outer) {
      if (this.position === 'absolute' && outer.position !== 'static') return outer;
      outer.#holdsFixed ??= holdsFixed(outer.style) || (outer.collapsed && isClippedAway(outer));
      if (outer.#holdsFixed) return outer;
    }
    return undefined;
  }
}

/** An open modal or popover is drawn above the page, whatever the elements around it do to their content. */
export function isInTopLayer(element: Element): boolean {
  return element.matches(':modal, :popover-open');
}

/** Whether an element takes the place of the viewport for the fixed elements in it. */
export function holdsFixed(style: CSSStyleDeclaration): boolean {
  const { transform, translate, scale, rotate, perspective, filter } = style;
  return (
    [transform, translate, scale, rotate, perspective, filter].some((value) => value !== 'none') ||
    /paint|layout|strict|content|transform/.test(`${style.contain} ${style.willChange}`)
  );
}

/** Whether the element's children are drawn as part of this document. */
export function drawsChildren({ element, contentVisibility }: Presence): boolean {
  return (
    !isNativeField(element) &&
    !isFrame(element) &&
    !OPAQUE_TAGS.has(element.localName) &&
    contentVisibility !== 'hidden'
  );
}

/** Whether a text has line breaks that its element draws, as a `<pre>` does. */
export function keepsLineBreaks(text: string, element: Element): boolean {
  return (
    text.includes('\n') && getComputedStyle(element).getPropertyValue('white-space-collapse') !== 'collapse'
  );
}

/** Closed `<details>`, and an `<object>` that has loaded, keep their box but do not draw their content. */
export function hidesChild(parent: Element, child: Node): boolean {
  // This runs for every node, and the tag is quicker to test than the class.
  const tag = parent.localName;
  if (tag === 'details' && parent instanceof HTMLDetailsElement) {
    return !parent.open && !(child instanceof Element && child.localName === 'summary');
  }
  return tag === 'object' && parent instanceof HTMLObjectElement && !isFallbackDrawn(child);
}

/** Tells which elements can be seen, and looks at each ancestor only once. It must not outlive a change of the page. */
export class Visibility {
  readonly #presences = new Inherited<{ presence?: Presence }>(
    () => ({}),
    (element, outer) => ({ presence: new Presence(element, outer.presence) }),
  );

  has(element: Element): boolean {
    const appearance = this.#presences.of(element).presence?.appearance;
    return appearance === 'shown' || appearance === 'transparent';
  }
}

/** Tests one element. `ElementCache.isVisible` is faster for many. */
export function isVisible(element: Element): boolean {
  return new Visibility().has(element);
}

/** The browser's own, cheaper test. An element with `display: contents` has no box, so its parent's is tested. */
export function isDrawn(element: Element): boolean {
  for (let box: Element | null = element; box; box = parentOf(box)) {
    if (box.checkVisibility({ visibilityProperty: true })) return true;
    if (getComputedStyle(box).display !== 'contents') break;
  }
  return false;
}

export function isNativeField(
  element: Element,
): element is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement {
  return FIELD_TAGS.has(element.localName) && element instanceof HTMLElement;
}

/** Whether the element is collapsed, clipped to a pixel, or placed where scrolling cannot reach it. */
function isOutOfReach(presence: Presence): boolean {
  const { element, style, position, clips } = presence;
  if (!clips && !presence.isOutOfFlow) return false;
  if (element === document.body || element === document.documentElement) return false;
  const box = element.getBoundingClientRect();
  if (position === 'fixed' && box.width > 0 && box.height > 0) {
    const outside = box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
    // Under a transformed ancestor, `fixed` scrolls with the page.
    if (outside && !presence.container) return !isAnimated(element);
  }
  if (
    position === 'absolute' &&
    box.right + scrollX <= 0 &&
    box.left + scrollX < -500 &&
    style.direction === 'ltr'
  )
    return !isInScrolledPane(element) && !(isNativeField(element) && element === focusedElement());
  if (position === 'absolute' && box.bottom + scrollY < -1000 && Number.parseFloat(style.top) < -1000)
    return true;
  const isTiny = clips && (box.width <= 1 || box.height <= 1) && presence.display !== 'inline';
  if (!isTiny && !isClippedAway(presence)) return false;
  // Styled checkboxes and code editors shrink the real field, and draw their own beside it.
  if (isNativeField(element)) return isHiddenValueField(element);
  if ('editContext' in element && element.editContext) return false;
  return !(element.firstElementChild instanceof HTMLTextAreaElement && element.childElementCount === 1);
}

function isClippedAway({ isOutOfFlow, style }: Presence): boolean {
  return isOutOfFlow && /^rect\((?:[01]px,? ?){4}\)$/.test(style.getPropertyValue('clip'));
}

/** A widget keeps such a field only to hand its value to the form. */
function isHiddenValueField(field: Element): boolean {
  return field.ariaHidden === 'true' || field.matches('select[tabindex="-1"]');
}

function isInScrolledPane(element: Element): boolean {
  return [...selfAndAncestors(element)].some(
    (pane) => pane !== document.scrollingElement && pane.scrollLeft > 0,
  );
}

export function isAnimated(element: Element): boolean {
  return element.getAnimations().some((animation) => animation.playState === 'running');
}
