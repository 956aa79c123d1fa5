import type { Point } from '../../shared/geometry.js';
import { placeOf, throughFrame } from '../acting/frame-points.js';
import { checkReadiness, type Needs, opensPicker } from '../acting/readiness.js';
import { surfaceOf } from '../acting/surface.js';
import { rootPane } from '../dom/root-pane.js';
import type { InjectedParts } from '../parts.js';

/** Where elements are, and whether a pointer can reach them. */
export function geometryMethods({ memory, mutations, effects, drawn, look, element }: InjectedParts) {
  return {
    readiness: async (id: number, needs: Needs) => {
      await drawn;
      const readiness = await checkReadiness(element(id), needs, look(), mutations);
      // Scrolling to it may have made a virtualised list reuse the element.
      return {
        ...readiness,
        title: look().describe(element(id)),
        opensPicker: opensPicker(element(id)),
        secret: memory.secrets.has(element(id)),
      };
    },
    throughFrame: (id: number, point: Point) => throughFrame(element(id), point, look()),
    placeOfFrame: (id: number) => placeOf(element(id)),
    reveal: async (id: number) => {
      surfaceOf(element(id), look()).scrollIntoView({
        block: 'nearest',
        inline: 'nearest',
        behavior: 'instant',
      });
      await effects.settle();
    },
    viewport: async () => {
      await drawn;
      const { scrollWidth } = rootPane();
      return { width: innerWidth, height: innerHeight, ratio: devicePixelRatio, scrollWidth };
    },
  };
}
