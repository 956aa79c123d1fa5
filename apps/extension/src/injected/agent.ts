import { actionMethods } from './methods/action.js';
import { contentMethods } from './methods/content.js';
import { fieldsMethods } from './methods/fields.js';
import { filesMethods } from './methods/files.js';
import { findingMethods } from './methods/finding.js';
import { geometryMethods } from './methods/geometry.js';
import { imagesMethods } from './methods/images.js';
import { labMethods } from './methods/lab.js';
import { readingMethods } from './methods/reading.js';
import { risksMethods } from './methods/risks.js';
import { createParts } from './parts.js';
import { watchSecrets } from './secret-watch.js';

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
    ...labMethods(parts),
    ...readingMethods(parts),
    ...risksMethods(parts),
  };
  watchSecrets(parts.memory.secrets);
  return { methods, secrets: parts.memory.secrets, wake: () => parts.mutations.wake() };
}

export type InjectedMethods = ReturnType<typeof createMethods>['methods'];
