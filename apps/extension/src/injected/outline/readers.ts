import { ElementCache, type PageMemory } from '../element-cache.js';
import { PageError } from '../page-error.js';
import { type Line, showsLoading } from './lines.js';
import { ViewportScope } from './viewport.js';
import { Walker } from './walker.js';

export interface ReadOptions {
  filter?: 'all' | 'interactive' | 'viewport';
  /** The id of the element to read. The whole document when absent. */
  root?: number;
  urls?: boolean;
}

/** A line as the worker gets it: indented, and with the id of the frame element that it introduces. */
export type SentLine = string | { text: string; frame: number };

export interface Chunk {
  lines: SentLine[];
  /** Pass it to `more` for the rest. Absent at the end. */
  reader?: number;
  missedContent: boolean;
  /** At the end: how many texts were left out, because a person cannot see them. */
  unseen?: number;
  /** The index of the first line which shows that the page is still loading. */
  loadingLine?: number;
}

const MAX_PAUSED = 8;

export function toSentLine({ depth, text, frame }: Line, memory: PageMemory): SentLine {
  const indented = ' '.repeat(depth) + text;
  return frame ? { text: indented, frame: memory.ids.idOf(frame) } : indented;
}

/** Outlines that are read in parts. A walk pauses at the budget, so the whole costs no more than one pass. */
export class Readers {
  readonly #paused = new Map<number, Walker>();
  #last = 0;

  constructor(private readonly memory: PageMemory) {}

  start({ filter, root, urls }: ReadOptions, maxChars: number): Chunk {
    const walker = new Walker(new ElementCache(this.memory), {
      root: root === undefined ? undefined : this.memory.element(root),
      controlsOnly: filter === 'interactive',
      scope: filter === 'viewport' ? new ViewportScope().withOverlays() : undefined,
      urls,
    });
    return this.#take(walker, maxChars);
  }

  more(reader: number, maxChars: number): Chunk {
    const walker = this.#paused.get(reader);
    if (!walker) throw new PageError('STALE_REF', 'This cursor has expired. Read the page again without it.');
    this.#paused.delete(reader);
    walker.resume(new ElementCache(this.memory));
    return this.#take(walker, maxChars);
  }

  #take(walker: Walker, maxChars: number): Chunk {
    const lines: SentLine[] = [];
    let loadingLine: number | undefined;
    for (let size = 0; size <= maxChars; ) {
      const line = walker.next();
      if (!line) return { lines, loadingLine, missedContent: walker.missedContent, unseen: walker.unseen };
      if (loadingLine === undefined && showsLoading(line)) loadingLine = lines.length;
      lines.push(toSentLine(line, this.memory));
      size += line.depth + line.text.length + 1;
    }
    this.#paused.set(++this.#last, walker);
    for (const oldest of [...this.#paused.keys()].slice(0, -MAX_PAUSED)) this.#paused.delete(oldest);
    return { lines, loadingLine, reader: this.#last, missedContent: walker.missedContent };
  }
}
