import { rootElement } from '../dom/flat-tree.js';
import { type Axis, overflows, rootPane } from '../dom/panes.js';
import type { Presence } from '../dom/visibility.js';

/** A part of the viewport's plane. Unlike a box, it can be endless. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const FAR = Number.POSITIVE_INFINITY;
export const EVERYWHERE: Region = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
const NOWHERE: Region = { left: FAR, top: FAR, right: -FAR, bottom: -FAR };
/** A strip that is narrower than this many pixels shows nothing that can be read. */
const MIN_STRIP = 2;

export function intersect(a: Region, b: Region): Region {
  if (b === EVERYWHERE) return a;
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function meets(a: Region, b: Region): boolean {
  const { left, top, right, bottom } = intersect(a, b);
  return right - left >= MIN_STRIP && bottom - top >= MIN_STRIP;
}

export function encloses(outer: Region, inner: Region): boolean {
  const across = outer.left <= inner.left + 1 && outer.right >= inner.right - 1;
  return across && outer.top <= inner.top + 1 && outer.bottom >= inner.bottom - 1;
}

export function viewportRegion(): Region {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

/** What scrolling the page can bring into view. A dialog locks scrolling for a while, so a lock hides nothing below. */
export function pageRegion(): Region {
  const [root, pane] = [rootElement(), rootPane()];
  const body = getComputedStyle(document.body ?? root);
  const { overflowX } = getComputedStyle(root);
  const isLocked = /hidden|clip/.test(overflowX === 'visible' ? body.overflowX : overflowX);
  const left = isLocked ? -Math.abs(scrollX) : contentStart(pane, body, 'x', 0);
  return { left, right: isLocked ? innerWidth : FAR, top: -scrollY, bottom: FAR };
}

/** Where a fixed element can show. A tall one may be the page itself, which a script moves or has locked. */
export function fixedRegion({ element }: Presence): Region {
  const isPage = element.getBoundingClientRect().height >= innerHeight;
  return isPage ? { ...EVERYWHERE, left: 0, right: innerWidth } : viewportRegion();
}

/** Whether the element cuts its content off at its own edges. The overflow of the root or the body is the viewport's. */
export function isPane({ element, style, display, clips, outer }: Presence): boolean {
  if (display === 'inline' || display === 'contents' || !outer) return false;
  if (!clips) return /paint|strict|content/.test(style.contain);
  if (element === document.body && !outer.clips) return false;
  return !(element instanceof SVGElement) && !/^table-(row|header|footer)/.test(display);
}

/** Where the content of a pane can show, given where the pane can. `scrolls` says that it reaches beyond the pane. */
export function paneRegion(pane: Presence, outer: Region): { region: Region; scrolls: boolean } {
  const { element, style } = pane;
  const box = element.getBoundingClientRect();
  let scrolls = false;
  const along = (axis: Axis): [number, number] => {
    const [from, to] = axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    const overflow = pane.clips ? style[axis === 'x' ? 'overflowX' : 'overflowY'] : 'clip';
    if (overflow === 'visible') return [outer[from], outer[to]];
    const [start, end] = [Math.max(box[from], outer[from]), Math.min(box[to], outer[to])];
    const size = axis === 'x' ? element.clientWidth : element.clientHeight;
    if (size < MIN_STRIP || end - start < MIN_STRIP) return [FAR, -FAR];
    const isNative = /auto|scroll/.test(overflow);
    // A script may scroll by moving the content, part of which is then before the pane's start.
    const content = isNative ? undefined : element.firstElementChild?.getBoundingClientRect();
    const movedTo = content && content[from] < box[from] - 1 && content[to] > start ? content[from] : FAR;
    if (!(movedTo < FAR || overflows(element, axis)) || !(isNative || offersTheRest(pane, axis)))
      return [start, end];
    scrolls = true;
    // Where the pane itself is cut off, the end of its content never comes into view.
    const first = contentStart(element, style, axis, box[from]);
    const isUpright = () => (element.firstElementChild?.getBoundingClientRect()[from] ?? first) >= first - 1;
    const isCut = isNative && end < box[to] - 1 && isUpright();
    const length = axis === 'x' ? element.scrollWidth : element.scrollHeight;
    return [Math.min(movedTo, first), isCut ? Math.max(first + length - (box[to] - end), end) : FAR];
  };
  const [[left, right], [top, bottom]] = [along('x'), along('y')];
  return { region: { left, top, right, bottom }, scrolls };
}

/** How far back from its edge a pane can be scrolled. Some panes start at their far end. */
function contentStart(pane: Element, style: CSSStyleDeclaration, axis: Axis, edge: number): number {
  const reversed =
    style.flexDirection.endsWith('reverse') ||
    (axis === 'x' && (style.direction === 'rtl' || style.writingMode.endsWith('rl')));
  if (reversed) return edge - (axis === 'x' ? pane.scrollWidth : pane.scrollHeight);
  return edge - (axis === 'x' ? pane.scrollLeft : pane.scrollTop);
}

/** Whether a pane without a scrollbar says by an ellipsis that its text goes on, or seems to be scrolled by a script. */
function offersTheRest({ element, style }: Presence, axis: Axis): boolean {
  if (axis === 'x' ? style.textOverflow !== 'clip' : style.webkitLineClamp !== 'none') return true;
  if (axis === 'x' ? element.scrollLeft !== 0 : element.scrollTop !== 0) return true;
  if (axis === 'y' && element.clientHeight >= innerHeight / 2) return true;
  return (
    /scroll|viewport|\bps\b/i.test(element.getAttribute('class') ?? '') ||
    element.closest('[role$=grid], [role=tablist]') !== null ||
    element.querySelector(':scope > table, :scope > * > table') !== null
  );
}

/** The bounds of what `clip`, `clip-path` and `mask` leave of an element and of everything in it. */
export function cutRegion({ element, style, isOutOfFlow }: Presence): Region {
  const { clipPath, maskImage } = style;
  const clip = isOutOfFlow ? style.getPropertyValue('clip') : 'auto';
  if (/^\w+-gradient/.test(maskImage) && !/url|(rgb|lab|lch|color)\(|, (1|0\.\d+)\)/.test(maskImage))
    return NOWHERE;
  if (clipPath === 'none' && clip === 'auto') return EVERYWHERE;
  const box = element.getBoundingClientRect();
  return intersect(shapeBounds(clip, box), shapeBounds(clipPath, box));
}

/** A shape that is not understood, such as an SVG path, counts as cutting nothing off. */
function shapeBounds(shape: string, { x, y, width, height }: DOMRect): Region {
  const [, kind, inside = ''] = /^(\w+)\((.*)\)/.exec(shape) ?? [];
  const [sizes = '', centre = '50% 50%'] = inside.replace(/ round .*|^(evenodd|nonzero),/, '').split(/ ?at /);
  const values = lengthsIn(sizes);
  let bounds: number[] = [];
  if (kind === 'rect') {
    const edges = [0, width, height, 0].map((whole, side) =>
      values[side] === 'auto' ? whole : pixels(values[side], 0),
    );
    bounds = [3, 0, 1, 2].map((side) => edges[side] ?? Number.NaN);
  } else if (kind === 'inset') {
    const [top, right = top, bottom = top, left = right] = values;
    bounds = [
      pixels(left, width),
      pixels(top, height),
      width - pixels(right, width),
      height - pixels(bottom, height),
    ];
  } else if (kind === 'polygon') {
    const xs = values.filter((_, index) => index % 2 === 0).map((value) => pixels(value, width));
    const ys = values.filter((_, index) => index % 2 === 1).map((value) => pixels(value, height));
    bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  } else if (kind === 'circle' || kind === 'ellipse') {
    const [across, down] = lengthsIn(centre);
    const [cx, cy] = [pixels(across, width), pixels(down, height)];
    const rx = pixels(values[0], kind === 'circle' ? Math.hypot(width, height) / Math.SQRT2 : width);
    const ry = kind === 'circle' ? rx : pixels(values[1], height);
    bounds = [cx - rx, cy - ry, cx + rx, cy + ry];
  }
  if (bounds.length === 0 || bounds.some(Number.isNaN)) return EVERYWHERE;
  const [left = 0, top = 0, right = 0, bottom = 0] = bounds;
  return { left: x + left, top: y + top, right: x + right, bottom: y + bottom };
}

function lengthsIn(list: string): string[] {
  return list.match(/calc\([^)]*\)|[^\s,]+/g) ?? [];
}

/** Resolves a computed length, such as `4px`, `50%` or `calc(100% - 4px)`. */
function pixels(length: string | undefined, whole: number): number {
  const terms = length?.replaceAll(' ', '').match(/[-+]?[\d.]+(?:e[-+]\d+)?(?:px|%)/g);
  if (!terms) return Number.NaN;
  return terms.reduce(
    (sum, term) => sum + Number.parseFloat(term) * (term.endsWith('%') ? whole / 100 : 1),
    0,
  );
}
