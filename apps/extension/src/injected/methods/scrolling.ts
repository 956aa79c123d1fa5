import { shorten } from '../../shared/text.js';
import { type Axis, extentOf, scrolls } from '../content/panes.js';
import { contentPane, restingExtent, type Way, wheelPoint } from '../content/wheel.js';
import { isFrame } from '../dom/embedded.js';
import { rootPane } from '../dom/root-pane.js';
import { PageError } from '../page-error.js';
import type { InjectedParts } from '../parts.js';
import { roleOf } from '../semantics/roles.js';

/** Which pane a wheel should move, and how far it did. */
export function scrollingMethods({ memory, drawn, look, element }: InjectedParts) {
  return {
    /** @param frames Whether a frame's element may be the answer. */
    pane: async (way: Way, frames: boolean, target?: number) => {
      await drawn;
      const found = contentPane(way, target === undefined ? undefined : element(target), frames);
      const pane = found ?? (target === undefined ? rootPane() : element(target));
      if (!pane.isConnected)
        throw new PageError('NOT_ACTIONABLE', 'The document is empty, so there is nothing to scroll.');
      const isRoot = pane === rootPane();
      const seen = look();
      const name = isRoot ? '' : shorten(seen.names.of(pane), 80);
      return {
        id: memory.ids.idOf(pane),
        kind: !found ? 'still' : isFrame(pane) ? 'frame' : 'pane',
        isRoot,
        title: isRoot
          ? `the ${window === top ? 'page' : 'frame'}`
          : seen.title({ element: pane, role: roleOf(pane) || 'pane', name, hint: '' }),
      } as const;
    },
    isPane: (id: number) => isFrame(element(id)) || scrolls(element(id), 'y'),
    aimWheel: (id: number, way: Way) => {
      const pane = element(id);
      if (pane !== rootPane() && !wheelPoint(pane, way))
        pane.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      return { point: wheelPoint(pane, way), extent: extentOf(pane, way.axis) };
    },
    /** @param from Where the pane was, if it is expected to move. */
    paneAtRest: (id: number, axis: Axis, from?: number) => restingExtent(element(id), axis, from),
    extent: (id: number, axis: Axis) => extentOf(element(id), axis),
  };
}
