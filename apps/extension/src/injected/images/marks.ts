import { type Box, isEmpty, overlap } from '../../shared/geometry.js';
import { refMark, shorten } from '../../shared/text.js';
import { aim } from '../acting/aim.js';
import { surfaceOf } from '../acting/surface.js';
import { allRoots } from '../dom/flat-tree.js';
import type { ElementCache } from '../look.js';
import { shownPart } from './shown-box.js';

export interface Mark {
  box: Box;
  ref: string;
  /** As the outline names the control. */
  title: string;
}

/** The controls that a person can see in an area of this document's viewport. */
export function* marksIn(area: Box, look: ElementCache): Generator<Mark> {
  for (const root of allRoots()) {
    for (const element of root.querySelectorAll('*')) {
      const surface = surfaceOf(element, look);
      const whole = surface.getBoundingClientRect();
      if (isEmpty(overlap(whole, area))) continue;
      const control = look.control(element);
      if (!control || !look.isVisible(surface)) continue;
      const box = overlap(shownPart(surface, whole), area);
      if (isEmpty(box) || 'cover' in aim(element, surface)) continue;
      const title = look.title({ ...control, name: shorten(control.name, 40) });
      yield { box, ref: refMark(look.memory.ids.idOf(element)), title };
    }
  }
}
