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

/** How an element looks by its own style, given that its parent is rendered. */
export function appearanceOf(
  element: Element,
  style: CSSStyleDeclaration,
  display = style.display,
): Appearance {
  if (display === 'none' || NEVER_RENDERED.has(element.localName)) return 'gone';
  if (display === 'contents') return style.visibility === 'visible' ? 'shown' : 'invisible';
  if (isOutOfReach(element, style)) return 'gone';
  if (style.visibility !== 'visible') return 'invisible';
  if (style.opacity !== '0' || isFadingIn(element)) return 'shown';
  return style.pointerEvents === 'none' && (!isNativeField(element) || isHiddenValueField(element))
    ? 'gone'
    : 'transparent';
}

/** Whether text that is transparent stays so. Below the fold, it is usually waiting to be scrolled to. */
export function isFadedOut(element: Element, appearance: Appearance): boolean {
  return appearance === 'transparent' && element.getBoundingClientRect().top < innerHeight;
}

/** Whether the element's children are drawn as part of this document. */
export function drawsChildren(element: Element, style: CSSStyleDeclaration): boolean {
  return (
    !isNativeField(element) &&
    !isFrame(element) &&
    !OPAQUE_TAGS.has(element.localName) &&
    style.contentVisibility !== 'hidden'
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
  if (parent instanceof HTMLDetailsElement) {
    return !parent.open && !(child instanceof Element && child.localName === 'summary');
  }
  return parent instanceof HTMLObjectElement && !isFallbackDrawn(child);
}

/** Tells which elements can be seen, and looks at each ancestor only once. It must not outlive a change of the page. */
export class Visibility {
  readonly #appearances = new Inherited<{ appearance: Appearance; drawsContent: boolean }>(
    () => ({ appearance: 'shown', drawsContent: true }),
    (element, outer, parent) => {
      if (!outer.drawsContent || (parent && hidesChild(parent, element)))
        return { appearance: 'gone', drawsContent: false };
      const style = getComputedStyle(element);
      const { display } = style;
      // An element that no slot takes has no computed style at all.
      const appearance = display === '' ? 'gone' : appearanceOf(element, style, display);
      return { appearance, drawsContent: appearance !== 'gone' && style.contentVisibility !== 'hidden' };
    },
  );

  has(element: Element): boolean {
    const { appearance } = this.#appearances.of(element);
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
  return (
    element instanceof HTMLInputElement ||
    element instanceof HTMLTextAreaElement ||
    element instanceof HTMLSelectElement
  );
}

/** Whether the element is collapsed, clipped to a pixel, or placed where scrolling cannot reach it. */
function isOutOfReach(element: Element, style: CSSStyleDeclaration): boolean {
  const { position } = style;
  const clips = style.overflowY !== 'visible' || style.overflowX !== 'visible';
  if (!clips && position !== 'absolute' && position !== 'fixed') return false;
  if (element === document.body || element === document.documentElement) return false;
  const box = element.getBoundingClientRect();
  if (position === 'fixed' && box.width > 0 && box.height > 0) {
    const outside = box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
    // Under a transformed ancestor, `fixed` scrolls with the page.
    if (outside && element instanceof HTMLElement && !element.offsetParent) return !isFadingIn(element);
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
  const clippedAway = /^rect\((?:[01]px,? ?){4}\)$/.test(style.getPropertyValue('clip'));
  if (!clippedAway && (!clips || (box.width > 1 && box.height > 1) || style.display === 'inline'))
    return false;
  // Styled checkboxes and code editors shrink the real field, and draw their own beside it.
  if (isNativeField(element)) return isHiddenValueField(element);
  if (element.firstElementChild instanceof HTMLTextAreaElement && element.childElementCount === 1)
    return false;
  return ![...element.children].some((child) => escapesClip(child, position));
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

function escapesClip(child: Element, parentPosition: string): boolean {
  const { position } = getComputedStyle(child);
  return position === 'fixed' || (position === 'absolute' && parentPosition === 'static');
}

function isFadingIn(element: Element): boolean {
  return element.getAnimations().some((animation) => animation.playState === 'running');
}
