import { waitForFirstPaint } from '../dom/animation.js';
import { EffectWatcher } from '../effects/effects.js';
import { Mutations } from '../effects/mutations.js';
import { ElementCache, PageMemory } from '../element-cache.js';

/** What the injected script's methods share in one document. */
export function createContext() {
  const memory = new PageMemory();
  const mutations = new Mutations(memory.secrets);
  return {
    memory,
    mutations,
    effects: new EffectWatcher(memory, mutations),
    firstPaint: waitForFirstPaint(),
    newCache: () => new ElementCache(memory),
    element: (id: number) => memory.element(id),
  };
}

export type MethodContext = ReturnType<typeof createContext>;
