import { takesInput } from './acting/first-paint.js';
import { Effects } from './effects/effects.js';
import { Mutations } from './effects/mutations.js';
import { Look, PageMemory } from './look.js';

/** What the agent's methods share in one document. */
export function createParts() {
  const memory = new PageMemory();
  const mutations = new Mutations(memory.secrets);
  return {
    memory,
    mutations,
    effects: new Effects(memory, mutations),
    drawn: takesInput(),
    look: () => new Look(memory),
    element: (id: number) => memory.element(id),
  };
}

export type AgentParts = ReturnType<typeof createParts>;
