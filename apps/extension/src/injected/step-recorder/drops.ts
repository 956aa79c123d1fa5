import { isFileInput } from '../actions/files.js';
import { elementAt, rootElement, selfAndAncestors } from '../dom/flat-tree.js';
import type { Appearances } from './appearances.js';
import type { Reporter } from './reporter.js';

/** Records files that are dropped on the page. */
export class Drops {
  /** When the drag came into the document. */
  #since: number | undefined;

  constructor(
    private readonly reporter: Reporter,
    private readonly appearances: Appearances,
  ) {}

  enter(): void {
    this.#since ??= this.appearances.look();
  }

  /** Call when the pointer moves, which it does not for the page during a drag. */
  end(): void {
    this.#since = undefined;
  }

  /** A layer that is shown only during the drag is not there when a replay begins, so the target is what lies under it. */
  drop({ dataTransfer, clientX, clientY }: DragEvent): void {
    const since = this.#since ?? this.appearances.look();
    this.end();
    const hit = elementAt(clientX, clientY);
    const count = dataTransfer?.files.length ?? 0;
    // A file input reports its own change.
    if (!hit || count === 0 || isFileInput(hit)) return;
    const stack = [hit, ...document.elementsFromPoint(clientX, clientY), ...selfAndAncestors(hit)];
    const zone = stack.find((element) => (this.appearances.of(element)?.by ?? Infinity) <= since) ?? hit;
    this.reporter.upload(zone === rootElement() ? (document.body ?? zone) : zone, count > 1);
  }
}
