import type { Point } from '../../shared/geometry.js';

export interface HeldButton {
  /** The client that pressed it. */
  clientId: string;
  /** Releases the button where it is, without a click or an HTML5 drop. */
  letGo(): Promise<void>;
}

/** What the agent's mouse keeps between calls in a tab. */
export interface Pointer {
  /** In the tab's viewport. */
  position?: Point;
  held?: HeldButton;
}
