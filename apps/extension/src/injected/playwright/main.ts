import { pointerTarget, stateOf } from './elements.js';
import { generateLocator } from './generator.js';
import { bodyShows, locateGone, locateShown, shownTexts } from './texts.js';

const engine = { bodyShows, generateLocator, locateGone, locateShown, pointerTarget, shownTexts, stateOf };
export type Engine = typeof engine;

declare global {
  /** Set by this bundle, which is loaded into a document only when a Playwright locator is asked for. */
  var nexusPlaywright: Engine | undefined;
}

globalThis.nexusPlaywright = engine;
