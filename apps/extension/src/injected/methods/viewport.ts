import { type Box, centreOf, isEmpty, overlap, type Point } from '../../shared/geometry.js';
import { retarget } from '../actions/retarget.js';
import { contentPane, restingExtent, type ScrollDirection, wheelPoint } from '../actions/wheel.js';
import { type Mark, marksIn, ScreenshotLayout } from '../content/screenshots.js';
import { type CoverRequest, SecretCover } from '../content/secret-cover.js';
import { nextFrame } from '../dom/animation.js';
import { framesIn, isFrame } from '../dom/embedded.js';
import { closest, elementAt, rootElement } from '../dom/flat-tree.js';
import {
  type Axis,
  extentOf,
  hasScrollbar,
  rootPane,
  scrolls,
  shownPart,
  viewportBox,
} from '../dom/panes.js';
import { PageError } from '../page-error.js';
import type { MethodContext } from './context.js';

/** Which pane a wheel should move, and how far it did. */
export function scrollingMethods({ memory, firstPaint, newCache, element }: MethodContext) {
  return {
    /** @param frames Whether a frame's element may be the answer. */
    pane: async (direction: ScrollDirection, frames: boolean, target?: number) => {
      await firstPaint;
      const found = contentPane(direction, target === undefined ? undefined : element(target), frames);
      const pane = found ?? (target === undefined ? rootPane() : element(target));
      if (!pane.isConnected)
        throw new PageError('NOT_ACTIONABLE', 'The document is empty, so there is nothing to scroll.');
      const isRoot = pane === rootPane();
      return {
        id: memory.ids.idOf(pane),
        kind: !found ? 'still' : isFrame(pane) ? 'frame' : 'pane',
        isRoot,
        title: isRoot ? `the ${window === top ? 'page' : 'frame'}` : newCache().containerTitle(pane, 'pane'),
      } as const;
    },
    isPane: (id: number) => isFrame(element(id)) || scrolls(element(id), 'y'),
    wheelPoint: (id: number, direction: ScrollDirection) => {
      const pane = element(id);
      if (pane !== rootPane() && !wheelPoint(pane, direction))
        pane.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      return { point: wheelPoint(pane, direction), extent: extentOf(pane, direction.axis) };
    },
    /** @param from Where the pane was, if it is expected to move. */
    paneAtRest: (id: number, axis: Axis, from?: number) => restingExtent(element(id), axis, from),
    extent: (id: number, axis: Axis) => extentOf(element(id), axis),
  };
}

/** How long images that load only once they are scrolled to are waited for. */
const IMAGES_MS = 400;

/** What screenshots need of the page. Boxes are in viewport coordinates, and no id means the whole document. */
export function screenshotMethods({ memory, newCache, element }: MethodContext) {
  const layout = new ScreenshotLayout();
  const subject = (id?: number) => (id === undefined ? rootElement() : retarget(element(id), newCache()));
  const inView = (candidate: Element) => !isEmpty(overlap(candidate.getBoundingClientRect(), viewportBox()));
  const covers = new Map<string, SecretCover>();
  const uncoverSecrets = (id: string) => {
    covers.get(id)?.remove();
    covers.delete(id);
  };
  return {
    coverSecrets: (request: CoverRequest) => {
      const cover = covers.get(request.id) ?? new SecretCover(memory.secrets, request);
      const state = cover.update(request);
      if (state.active && !covers.has(request.id)) {
        covers.set(request.id, cover);
        setTimeout(() => uncoverSecrets(request.id), request.ms);
      }
      return state;
    },
    uncoverSecrets,
    wholeBox: (id?: number): Box => {
      const { x, y, width, height } = subject(id).getBoundingClientRect();
      if (id !== undefined) return { x, y, width, height };
      const { scrollWidth, scrollHeight } = rootPane();
      return {
        x: -scrollX,
        y: -scrollY,
        width: scrollWidth || innerWidth,
        height: scrollHeight || innerHeight,
      };
    },
    /** @param box The element's own, or one inside a frame element. */
    shownPart: (box: Box, id?: number) => shownPart(subject(id), box),
    scrollToCorner: (point: Point, id?: number) => layout.scrollToCorner(subject(id), point),
    clearView: (id?: number) => layout.clearView(subject(id)),
    restoreView: () => layout.restore(),
    /** Waits until what has come into view is drawn. Returns the frame elements there, which draw by themselves. */
    waitForPaint: async () => {
      await nextFrame();
      const loading = [...document.images].filter((image) => !image.complete && inView(image));
      await Promise.race([
        Promise.allSettled(loading.map((image) => image.decode())),
        new Promise((resolve) => setTimeout(resolve, IMAGES_MS)),
      ]);
      await nextFrame();
      return framesIn(document)
        .filter(inView)
        .map((frame) => memory.ids.idOf(frame));
    },
    marks: (area: Box, max: number) => {
      const marks: Mark[] = [];
      for (const mark of marksIn(overlap(area, viewportBox()), newCache()))
        if (marks.push(mark) === max) break;
      return marks;
    },
    /** For boxes inside a frame element: whether each is out of view, or something else lies over it. */
    covered: (id: number, boxes: Box[]) =>
      boxes.map(centreOf).map(({ x, y }) => elementAt(x, y) !== element(id)),
    /** Applications often keep the document still, and scroll a pane in the middle. */
    scrollsInPane: () => {
      const middle = elementAt(innerWidth / 2, innerHeight / 2);
      const isPane = (outer: Element) => outer !== document.scrollingElement && hasScrollbar(outer, 'y');
      return !!middle && !!closest(middle, isPane);
    },
  };
}
