import type { ElementCache } from '../look.js';
import type { LineWriter } from './lines.js';

/** What an element passes down to its content. */
export interface Context {
  /** The text is in a name already. */
  named: boolean;
  /** The text cannot be seen. */
  faded: boolean;
  invisible: boolean;
  /** The text is crossed out. */
  struck: boolean;
  /** The element's own text has a font size of 0. */
  sizeless: boolean;
  /** In a table row or a heading, blocks do not start lines. */
  oneLine: boolean;
  inControl: boolean;
}

export const TOP: Readonly<Context> = {
  named: false,
  faded: false,
  invisible: false,
  struck: false,
  sizeless: false,
  oneLine: false,
  inControl: false,
};

/** What the parts of one walk share. */
export interface Walk {
  look: ElementCache;
  readonly writer: LineWriter;
  readonly modal: Element | undefined;
  /** The whole page when absent. */
  readonly root?: Element;
  readonly controlsOnly?: boolean;
  readonly urls?: boolean;
}
