import { takesInput } from '../dom/animation.js';
import { EffectWatcher } from '../effects/effects.js';
import { Mutations } from '../effects/mutations.js';
import { ElementCache, PageMemory } from '../element-cache.js';

/** What the agent's methods share in one document. */
export function createParts() {
  const memory = new PageMemory();
  const mutations = new Mutations(memory.secrets);
  return {
    memory,
    mutations,
    effects: new EffectWatcher(memory, mutations),
    drawn: takesInput(),
    look: () => new ElementCache(memory),
    element: (id: number) => memory.element(id),
  };
}

export type InjectedParts = ReturnType<typeof createParts>;
