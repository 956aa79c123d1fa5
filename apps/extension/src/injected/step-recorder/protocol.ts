import type { Targets } from '../../shared/recorded-steps.js';

/** What the worker can ask of a document's recorder. */
export interface DocumentRecorder {
  /** It may be called again, and has to be after `document.open()`, which removes every listener. */
  start(): void;
  /** Resolves once the worker has the last report. */
  stop(): Promise<void>;
  /** For a step in another document: the rank of each query's best match here, and the names of the frame that holds it. */
  rivals(targets: Targets): { ranks: (number | null)[]; frameLabels: string[] };
  /** Where the keys go, if to this document or one of its frames. */
  focus(): 'here' | 'frame' | null;
}

declare global {
  var nexusRecorder: DocumentRecorder | undefined;
}
