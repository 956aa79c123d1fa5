import { quote, shorten } from '../../shared/text.js';
import { reaches } from '../acting/aim.js';
import { Drafts } from '../acting/drafts.js';
import { KeyGuard } from '../acting/key-guard.js';
import { surfaceOf } from '../acting/surface.js';
import { HitTargetInterceptor } from '../acting/witness.js';
import { nextFrame } from '../dom/animation.js';
import { closest } from '../dom/flat-tree.js';
import type { InjectedParts } from '../parts.js';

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
        const target = element(id);
        const surface = surfaceOf(target, look());
        effects.actOn(target);
        interceptor.expect(kind, mutations.noteInput, (hit) => reaches(hit, target, surface));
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
