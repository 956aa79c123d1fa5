import { cameToRest } from '../measuring/timeline.js';
import { readVitals } from '../measuring/vitals.js';
import { ownTools } from '../own-tools.js';
import type { InjectedParts } from '../parts.js';

/** What the document has measured, and what it can offer. */
export function labMethods({ look }: InjectedParts) {
  return {
    cameToRest,
    ownTools,
    vitals: () => readVitals(look()),
    webMcp: () => ({ present: 'modelContext' in document, secure: isSecureContext }),
  };
}
