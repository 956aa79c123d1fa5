import type { Point } from '../../shared/geometry.js';

const SHAPES = 'path, line, polyline, polygon, circle, ellipse, rect';
const MAX_SHAPES = 5;
const POINTS_PER_OUTLINE = 64;
const GRID = 9;

/**
 * Series of points to try for an element that fills little of its box: along the outline of each of its SVG shapes,
 * which may be a ring or a thin line, and then all over the box, for a wedge or a clipped element.
 */
export function* pointSeries(target: Element): Generator<Point[]> {
  for (const shape of [target, ...target.querySelectorAll(SHAPES)].slice(0, MAX_SHAPES + 1))
    if (shape instanceof SVGGeometryElement && shape.checkVisibility()) yield alongOutline(shape);
  const { x, y, width, height } = target.getBoundingClientRect();
  yield Array.from({ length: GRID * GRID }, (_, index) => ({
    x: x + (width * ((index % GRID) + 0.5)) / GRID,
    y: y + (height * (Math.floor(index / GRID) + 0.5)) / GRID,
  }));
}

function alongOutline(shape: SVGGeometryElement): Point[] {
  const [length, toViewport] = [shape.getTotalLength(), shape.getScreenCTM()];
  if (!toViewport || length === 0) return [];
  return Array.from({ length: POINTS_PER_OUTLINE }, (_, index) => {
    const { x, y } = shape
      .getPointAtLength((length * (index + 0.5)) / POINTS_PER_OUTLINE)
      .matrixTransform(toViewport);
    return { x, y };
  });
}
