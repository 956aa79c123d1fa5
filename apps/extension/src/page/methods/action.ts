import { reaches } from '../acting/aim.js';
import { surfaceOf } from '../acting/surface.js';
import { Witness } from '../acting/witness.js';
import { nextFrame } from '../dom/animation.js';
import type { AgentParts } from '../parts.js';

/** What happens before and after input. */
export function actionMethods({ mutations, effects, drawn, look, element }: AgentParts) {
  const witness = new Witness();
  return {
    /** @param action Whether input is about to go to this document, to another in the tab, or nowhere. */
    catchUp: async (action: 'input' | 'nearby' | 'none') => {
      if (action === 'input') await drawn;
      return effects.catchUp(action !== 'none');
    },
    expect: (kind: 'press' | 'other', id?: number) => {
      if (id === undefined) return witness.expect(kind, mutations.noteInput);
      const target = element(id);
      const surface = surfaceOf(target, look());
      effects.actOn(target);
      witness.expect(kind, mutations.noteInput, (hit) => reaches(hit, target, surface));
    },
    verdict: () => witness.verdict(),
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
