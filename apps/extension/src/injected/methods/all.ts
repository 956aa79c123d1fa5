import { ownTools } from '../content/webmcp.js';
import { cameToRest, readVitals } from '../performance/vitals.js';
import { watchSecrets } from '../semantics/secrets.js';
import { actionMethods, geometryMethods, risksMethods } from './actions.js';
import { createParts } from './context.js';
import { fieldsMethods, filesMethods } from './fields.js';
import { findingMethods } from './locator.js';
import { contentMethods, readingMethods } from './reading.js';
import { imagesMethods, scrollingMethods } from './viewport.js';

/** Everything that the worker can ask of a document. Elements go by their ids in its `PageMemory`. */
export function createMethods() {
  const parts = createParts();
  const methods = {
    ...actionMethods(parts),
    ...contentMethods(parts),
    ...fieldsMethods(parts),
    ...filesMethods(parts),
    ...findingMethods(parts),
    ...geometryMethods(parts),
    ...imagesMethods(parts),

    ...readingMethods(parts),
    ...risksMethods(parts),
    ...scrollingMethods(parts),
    cameToRest,
    ownTools,
    vitals: () => readVitals(parts.look()),
    webMcp: () => ({ present: 'modelContext' in document, secure: isSecureContext }),
  };
  watchSecrets(parts.memory.secrets);
  return { methods, secrets: parts.memory.secrets, wake: () => parts.mutations.wake() };
}

export type InjectedMethods = ReturnType<typeof createMethods>['methods'];
