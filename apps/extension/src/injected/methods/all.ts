import { ownTools } from '../content/webmcp.js';
import { cameToRest, readVitals } from '../performance/vitals.js';
import { watchSecrets } from '../semantics/secrets.js';
import { actionMethods } from './actions.js';
import { createContext } from './context.js';
import { fieldMethods, fileMethods } from './fields.js';
import { inspectionMethods } from './inspection.js';
import { locatorMethods } from './locator.js';
import { playwrightMethods } from './playwright.js';
import { readingMethods } from './reading.js';
import { rowMethods } from './rows.js';
import { storageMethods } from './storage.js';
import { screenshotMethods, scrollingMethods } from './viewport.js';

/** Everything that the worker can ask of a document. Elements are passed by their ids in its `PageMemory`. */
export function createMethods() {
  const context = createContext();
  const methods = {
    ...actionMethods(context),
    ...readingMethods(context),
    ...rowMethods(context),
    ...fieldMethods(context),
    ...fileMethods(context),
    ...inspectionMethods(context),
    ...locatorMethods(context),
    ...playwrightMethods(context),
    ...screenshotMethods(context),
    ...scrollingMethods(context),
    ...storageMethods,
    cameToRest,
    ownTools,
    vitals: () => readVitals(context.newCache()),
    webMcp: () => ({ present: 'modelContext' in document, secure: isSecureContext }),
  };
  watchSecrets(context.memory.secrets);
  return { methods, secrets: context.memory.secrets, wake: () => context.mutations.wake() };
}

export type InjectedMethods = ReturnType<typeof createMethods>['methods'];
