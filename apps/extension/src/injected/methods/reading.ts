import { Readers, type ReadOptions } from '../outline/readers.js';
import type { InjectedParts } from '../parts.js';

/** The outline. */
export function readingMethods({ memory, effects }: InjectedParts) {
  const readers = new Readers(memory);
  return {
    read: (options: ReadOptions, maxChars: number) => {
      const chunk = readers.start(options, maxChars);
      if (options.root === undefined && options.filter !== 'interactive') effects.catchUp(false);
      return { ...chunk, title: document.title, type: document.contentType };
    },
    readMore: (reader: number, maxChars: number) => readers.more(reader, maxChars),
    adopt: (adopted: Element) => memory.ids.idOf(adopted),
    noteListeners: (...elements: Element[]) => {
      for (const listening of elements) memory.listening.add(listening);
    },
  };
}
