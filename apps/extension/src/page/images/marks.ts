import { aim } from '../acting/aim.js';
import { surfaceOf } from '../acting/surface.js';
import { allRoots } from '../dom/flat-tree.js';
import type { Look } from '../look.js';
import { refMark, shorten } from '../text.js';
import { type Box, isEmpty, overlap } from './boxes.js';
import { shownPart } from './shown-box.js';

export interface Mark {
  box: Box;
  ref: string;
  /** As the outline names the control. */
  title: string;
}

/** The controls that a person can see in an area of this document's viewport. */
export function* marksIn(area: Box, look: Look): Generator<Mark> {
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
