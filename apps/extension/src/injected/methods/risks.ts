import type { Point } from '../../shared/geometry.js';
import { activatedByClick, activatedByKey, fieldSubject } from '../acting/activation.js';
import { elementAt } from '../dom/flat-tree.js';
import type { InjectedParts } from '../parts.js';

/** What input would set off, for the worker to judge before it sends any. */
export function risksMethods({ memory, look, element }: InjectedParts) {
  return {
    activatedAt: ({ x, y }: Point) => {
      const hit = elementAt(x, y);
      return { controls: hit ? activatedByClick(hit, look()) : [], editable: !!hit?.matches(':read-write') };
    },
    activatedByClick: (id: number) => activatedByClick(element(id), look()),
    activatedByKey: (key: string, id?: number) =>
      activatedByKey(id === undefined ? undefined : element(id), key, look()),
    asField: (id: number) => ({
      subject: fieldSubject(element(id), look()),
      secret: memory.secrets.has(element(id)),
    }),
  };
}
