import { Inherited, parentOf } from '../dom/flat-tree.js';
import { isAnimated, isInTopLayer, Presence } from '../dom/visibility.js';
import { type Ground, groundOf, pageGround, settledGround } from './grounds.js';
import { isStruck, type Shift, shiftOf } from './marks.js';
import {
  cutRegion,
  EVERYWHERE,
  fixedRegion,
  intersect,
  isPane,
  pageRegion,
  paneRegion,
  type Region,
} from './regions.js';

/** An element as the browser draws it, with all that it inherits. It is valid until the page changes or scrolls. */
export class Rendered extends Presence {
  /** Where its content can show, with scrolling. A positioned element takes this from its container. */
  readonly region: Region = EVERYWHERE;
  /** What clip paths and masks leave of its content, positioned or not. */
  readonly cut: Region = EVERYWHERE;
  /** Its content can be scrolled, and so passes over whatever lies behind its box. */
  readonly scrolls: boolean = false;
  /** Its opacity together with that of the elements around it. */
  readonly strength: number = 0;
  /** The backgrounds behind its content, nearest first. */
  readonly ground: Ground | undefined;
  readonly struck: boolean = false;
  readonly inserted: boolean = false;
  readonly shift: Shift | undefined;
  /** The nearest element, from this one up, that is not plain inline text. */
  readonly box: Element;
  /** The nearest one that starts a line. */
  readonly block: Element;
  /** The nearest one that is positioned, and so may lie over or under others. */
  readonly layer: Rendered | undefined;
  /** The nearest one whose content can be scrolled. */
  readonly pane: Rendered | undefined;
  /** The nearest one whose background is drawn in the shape of its text. */
  readonly fill: Rendered | undefined;

  constructor(
    element: Element,
    override readonly outer: Rendered | undefined,
  ) {
    super(element, outer);
    this.box = outer && this.isInline ? outer.box : element;
    this.block = outer && this.flows ? outer.block : element;
    if (this.appearance === 'gone') return;
    const above = this.isOutOfFlow && isInTopLayer(element) ? undefined : outer;
    this.layer = this.position === 'static' ? above?.layer : this;
    this.pane = above?.pane;
    this.fill = above?.fill;
    this.region = this.#outerRegion();
    this.cut = above?.cut ?? EVERYWHERE;
    this.strength = above?.strength ?? 1;
    this.ground = outer ? outer.ground : pageGround();
    this.struck = !!outer?.struck && !this.isOutOfFlow;
    this.inserted = element.localName === 'ins' || !!outer?.inserted;
    this.shift = this.flows ? outer?.shift : undefined;
    if (this.display === 'contents') return;

    // A diff often replaces the line through deleted text by a colour.
    this.struck ||= element.localName === 'del' || isStruck(this.style);
    if (this.flows) this.shift ??= shiftOf(element, this.style, this.display);
    const under = this.ground;
    this.ground = groundOf(this, under);
    if (this.ground !== under && this.ground?.fillsText) this.fill = this;
    this.cut = intersect(this.cut, cutRegion(this));
    const opacity = this.opacity * filterOpacity(this.style.filter);
    if (opacity < FAINT && awaitsScrolling(this)) this.region = { ...this.region, ...aroundPage() };
    else if (opacity >= FAINT || !isAnimated(element)) this.strength *= opacity;
    if (!this.isInline && facesAway(this)) this.strength = 0;
    if (isPane(this)) {
      const pane = paneRegion(this, intersect(this.region, this.cut));
      this.region = pane.region;
      this.scrolls = pane.scrolls;
    }
    if (this.scrolls) {
      this.pane = this;
      this.cut = EVERYWHERE;
      this.ground = settledGround(this.ground, element.getBoundingClientRect());
    }
    // Until such an element is near the viewport, it and the boxes around it have only a provisional height.
    if (this.contentVisibility === 'auto' && this.region.top < this.region.bottom)
      this.region = { ...this.region, bottom: EVERYWHERE.bottom };
  }

  /** Whether its text is part of the text around it. */
  get isInline(): boolean {
    return this.display === 'inline' || this.display === 'contents' || this.display === 'ruby';
  }

  /** Whether it stands in the line of the text around it. */
  get flows(): boolean {
    return this.isInline || this.display.startsWith('inline');
  }

  #outerRegion(): Region {
    if (!this.container) return this.position === 'fixed' ? fixedRegion(this) : pageRegion();
    let container = this.outer;
    while (container && container !== this.container) container = container.outer;
    return container?.region ?? EVERYWHERE;
  }
}

/** The ancestors of the elements that were asked for since our script last yielded. The page cannot have run since. */
let ancestors: Inherited<{ rendered?: Rendered }> | undefined;

/** Where a walk starts. It reaches the elements inside with `new Rendered(child, parent)`. */
export function render(element: Element): Rendered {
  if (!ancestors) {
    ancestors = new Inherited<{ rendered?: Rendered }>(
      () => ({}),
      (inner, { rendered }) => ({ rendered: new Rendered(inner, rendered) }),
    );
    queueMicrotask(() => {
      ancestors = undefined;
    });
  }
  return new Rendered(element, ancestors.of(parentOf(element)).rendered);
}

/** Below this opacity, an element may be at the start of fading in. */
const FAINT = 0.1;

/** A blur of this many pixels leaves nothing to read. */
const MAX_BLUR = 8;

function filterOpacity(filter: string): number {
  if (filter === 'none') return 1;
  if (Number(/blur\(([\d.]+)px/.exec(filter)?.[1]) >= MAX_BLUR) return 0;
  return Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
}

/** Content that fades in often slides in from the side as well. */
function aroundPage(): Pick<Region, 'left' | 'right'> {
  return { left: -innerWidth, right: innerWidth * 2 };
}

const REVEALING_WORD = /aos|fade|reveal|anim|appear|scroll|in-?view|\bwow\b|data-(sal|w-id|sr-id)/i;

/** Whether a transparent element is out of view, and prepared to fade in once it is scrolled to. */
function awaitsScrolling({ element, style, isOutOfFlow, outer }: Rendered): boolean {
  if (isOutOfFlow) return false;
  const { top, bottom } = element.getBoundingClientRect();
  const view = outer?.pane?.element.getBoundingClientRect();
  if (top < Math.min(innerHeight, view?.bottom ?? innerHeight) && bottom > Math.max(0, view?.top ?? 0))
    return false;
  return (
    /[1-9]/.test(style.transitionDuration) ||
    [style.animationName, style.transform, style.translate].some((value) => value !== 'none') ||
    style.willChange !== 'auto' ||
    REVEALING_WORD.test(`${element.getAttribute('class')} ${element.getAttributeNames().join(' ')}`)
  );
}

/** Whether the element is the back of a card that can be flipped. */
function facesAway(rendered: Rendered): boolean {
  if (rendered.style.backfaceVisibility !== 'hidden') return false;
  let matrix = new DOMMatrix(rendered.style.transform);
  for (let outer = rendered.outer; outer?.style.transformStyle === 'preserve-3d'; outer = outer.outer)
    matrix = new DOMMatrix(outer.style.transform).multiply(matrix);
  return matrix.m33 < 0;
}
