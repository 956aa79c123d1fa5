import type { Point } from '../../shared/geometry.js';
import { quote, shorten } from '../../shared/text.js';
import {
  type ActionabilityChecks,
  checkReadiness,
  opensPicker,
  placeOf,
  throughFrame,
} from '../actions/actionability.js';
import { activatedByClick, activatedByKey, fieldSubject } from '../actions/activation.js';
import { reaches } from '../actions/click-point.js';
import { HitTargetInterceptor } from '../actions/hit-target.js';
import { surfaceOf } from '../actions/retarget.js';
import { Drafts, KeyGuard } from '../actions/user-typing.js';
import { nextFrame } from '../dom/animation.js';
import { closest, elementAt } from '../dom/flat-tree.js';
import { rootPane } from '../dom/panes.js';
import type { InjectedParts } from './context.js';

/** What happens before and after input. */
export function actionMethods({ mutations, effects, drawn, look, element }: InjectedParts) {
  const interceptor = new HitTargetInterceptor();
  const dropWitness = new HitTargetInterceptor();
  const keyGuard = new KeyGuard();
  const drafts = new Drafts(() => mutations.acting);
  return {
    /** @param action Whether input is about to go to this document, to another in the tab, or nowhere. */
    catchUp: async (action: 'input' | 'nearby' | 'none') => {
      if (action === 'input') await drawn;
      return effects.catchUp(action !== 'none');
    },
    /** Returns whether the browser lets a script close this window. */
    expect: (kind: 'press' | 'other', id?: number) => {
      if (id === undefined) interceptor.expect(kind, mutations.noteInput);
      else {
        const intended = element(id);
        const surface = surfaceOf(intended, look());
        effects.actOn(intended);
        interceptor.expect(kind, mutations.noteInput, (hit) => reaches(hit, intended, surface));
      }
      return !!top?.opener || history.length === 1;
    },
    verdict: () => interceptor.verdict(),
    buttonEvents: async () => {
      await nextFrame();
      return interceptor.buttonEvents;
    },
    expectKeys: (keys: string[], first: boolean) => keyGuard.expect(keys, first),
    takeDraft: (id: number, since: number) => drafts.take(element(id), since),
    expectDrop: () => dropWitness.expect('drop', mutations.noteInput),
    sawDrop: async () => {
      // Chrome confirms a drag event before the page has handled it.
      await nextFrame();
      return dropWitness.verdict() === 'landed';
    },
    tooltip: (id: number) => {
      const text = closest(element(id), (outer) => outer.hasAttribute('title'))?.getAttribute('title');
      return text ? quote(shorten(text, 300)) : null;
    },
    settle: async () => {
      await effects.settle();
      return effects.observe();
    },
    rest: () => effects.settle(),
    observe: () => effects.observe(),
    commit: () => effects.commit(),
    nextChange: (maxMs: number) => mutations.next(maxMs),
    nextFrame,
  };
}

/** Where elements are, and whether a pointer can reach them. */
export function geometryMethods({ memory, mutations, effects, drawn, look, element }: InjectedParts) {
  return {
    readiness: async (id: number, needs: ActionabilityChecks) => {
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
