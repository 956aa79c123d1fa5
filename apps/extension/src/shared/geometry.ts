export interface Point {
  x: number;
  y: number;
}

/** Rectangles. No DOM here: the worker and the page both use them. */

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Where one coordinate system lies in another, and how much it is scaled there. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
}

export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(Math.min(a.x + a.width, b.x + b.width) - x, 0);
  const height = Math.max(Math.min(a.y + a.height, b.y + b.height) - y, 0);
  return { x, y, width, height };
}

export function isEmpty({ width, height }: Size): boolean {
  return width < 1 || height < 1;
}

/** Whether a part of a box lacks more of it than rounding explains. */
export function isCut(part: Size, whole: Size): boolean {
  return part.width < whole.width - 2 || part.height < whole.height - 2;
}

export function centreOf({ x, y, width, height }: Box) {
  return { x: x + width / 2, y: y + height / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function shifted(point: Point, by: Point): Point {
  return { x: point.x + by.x, y: point.y + by.y };
}

/** The point that lies `length` along the straight line from one point to another. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A box of the inner system, in the outer one. */
export function outOf({ x, y, scale }: Placement, box: Box): Box {
  return { x: x + box.x * scale, y: y + box.y * scale, width: box.width * scale, height: box.height * scale };
}

/** A box of the outer system, in the inner one. */
export function into({ x, y, scale }: Placement, box: Box): Box {
  return outOf({ x: -x / scale, y: -y / scale, scale: 1 / scale }, box);
}
