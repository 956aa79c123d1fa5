import { centreOf, type Point } from '../../shared/geometry.js';
import { quote, shorten } from '../../shared/text.js';
import {
  type ActionabilityChecks,
  checkActionability,
  opensPicker,
  placementOf,
  throughFrame,
} from '../actions/actionability.js';
import { activatedByClick, activatedByKey, fieldSubject } from '../actions/activation.js';
import { hasLeft, reaches } from '../actions/click-point.js';
import { blockClickIfCancelled, HitTargetInterceptor } from '../actions/hit-target.js';
import { retarget } from '../actions/retarget.js';
import { amountLines, sceneAround } from '../actions/scene.js';
import { Drafts, KeyGuard } from '../actions/user-typing.js';
import { nextFrame } from '../dom/animation.js';
import { closest, elementAt } from '../dom/flat-tree.js';
import { rootPane } from '../dom/panes.js';
import type { MethodContext } from './context.js';

/** What happens before and after input. */
export function actionMethods({ memory, mutations, effects, firstPaint, newCache, element }: MethodContext) {
  const interceptor = new HitTargetInterceptor();
  const dropInterceptor = new HitTargetInterceptor();
  const keyGuard = new KeyGuard();
  const drafts = new Drafts(() => mutations.inAction);
  return {
    /** @param action Whether input is about to go to this document, to another in the tab, or nowhere. */
    takeBaseline: async (action: 'input' | 'nearby' | 'none') => {
      if (action === 'input') await firstPaint;
      return effects.takeBaseline(action !== 'none');
    },
    /** Returns whether the browser lets a script close this window. */
    interceptInput: (kind: 'press' | 'other', id?: number) => {
      if (id === undefined) interceptor.expect(kind, mutations.noteInput);
      else {
        const intended = element(id);
        const target = retarget(intended, newCache());
        effects.actOn(intended);
        interceptor.expect(kind, mutations.noteInput, {
          accepts: (hit, point) => reaches(hit, intended, target, point),
          hasLeft: (point) => hasLeft(point, intended, target),
        });
      }
      return !!top?.opener || history.length === 1;
    },
    inputDelivery: () => interceptor.delivery(),
    buttonEvents: async () => {
      await nextFrame();
      return interceptor.buttonEvents;
    },
    expectKeys: (keys: string[], first: boolean) => keyGuard.expect(keys, first),
    takeDraft: (id: number, since: number) => drafts.take(element(id), since),
    blockClickIfCancelled,
    expectDrop: () => dropInterceptor.expect('drop', mutations.noteInput),
    sawDrop: async () => {
      // Chrome confirms a drag event before the page has handled it.
      await nextFrame();
      return dropInterceptor.delivery() === 'landed';
    },
    tooltip: (id: number) => {
      const text = closest(element(id), (outer) => outer.hasAttribute('title'))?.getAttribute('title');
      return text ? quote(shorten(text, 300)) : null;
    },
    settledChanges: async () => {
      await effects.settle();
      return effects.observe();
    },
    waitForRest: () => effects.settle(),
    currentChanges: () => effects.observe(),
    commitSnapshot: () => effects.commit(),
    nextChange: (maxMs: number) => mutations.next(maxMs),
    nextFrame,

    // Where elements are, and whether a pointer can reach them.

    actionability: async (id: number, checks: ActionabilityChecks) => {
      await firstPaint;
      const readiness = await checkActionability(element(id), checks, newCache(), mutations);
      // Scrolling to it may have made a virtualised list reuse the element.
      return {
        ...readiness,
        title: newCache().describe(element(id)),
        opensPicker: opensPicker(element(id)),
        secret: memory.secrets.has(element(id)),
      };
    },
    centre: (id: number) => centreOf(retarget(element(id), newCache()).getBoundingClientRect()),
    throughFrame: (id: number, point: Point) => throughFrame(element(id), point, newCache()),
    placeOfFrame: (id: number) => placementOf(element(id)),
    scrollIntoView: async (id: number) => {
      const target = retarget(element(id), newCache());
      target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      await effects.settle();
    },
    viewport: async () => {
      await firstPaint;
      const { scrollWidth } = rootPane();
      return { width: innerWidth, height: innerHeight, ratio: devicePixelRatio, scrollWidth };
    },

    // Which controls an input would activate, so that the worker can ask for approval before it sends any.

    activatedAt: ({ x, y }: Point) => {
      const hit = elementAt(x, y);
      return {
        controls: hit ? activatedByClick(hit, newCache()) : [],
        editable: !!hit?.matches(':read-write'),
      };
    },

    activatedByKey: (key: string, id?: number) =>
      activatedByKey(id === undefined ? undefined : element(id), key, newCache()),
    sceneAround: (id: number) => sceneAround(element(id), newCache(), mutations),
    amountLines: () =>
      amountLines(newCache(), mutations).map(({ text, ticks }) => ({ text, ticks, far: true })),
    asField: (id: number) => ({
      subject: fieldSubject(element(id), newCache()),
      secret: memory.secrets.has(element(id)),
    }),
  };
}
