import { tidy } from '../../shared/text.js';
import { visibleCopy } from '../content/markdown/copy.js';
import { markdownLines } from '../content/markdown/marks.js';
import { ownFile } from '../content/own-file.js';
import { searchPage } from '../content/search/search.js';
import { visibleText } from '../content/visible-text.js';
import { allRoots, ownGlobal, rootElement } from '../dom/flat-tree.js';
import { Readers, type ReadOptions } from '../outline/readers.js';
import { withoutMarks } from '../rendering/marks.js';
import { render } from '../rendering/rendered.js';
import { showsFrame } from '../rendering/sight.js';
import { TextReader } from '../rendering/text.js';
import type { MethodContext } from './context.js';

function normalise(text: string): string {
  // NFKC alone would turn 19⁹⁹ into 1999.
  return tidy(text)
    .replace(/[⁰¹²³⁴-⁹]+/g, '^{$&}')
    .replace(/[₀-₉]+/g, '_{$&}')
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/** The page's text and outline. */
export function readingMethods({ memory, mutations, effects, newCache, element }: MethodContext) {
  const readers = new Readers(memory);
  return {
    title: () => tidy(document.title),
    /** For each text, whether the document shows it. Case and spacing do not count. */
    showsTexts: (texts: string[]) => {
      for (const root of allRoots()) mutations.watch(root);
      const all = normalise(visibleText(rootElement(), memory.secrets));
      const plain = withoutMarks(all);
      return texts.map(normalise).map((text) => all.includes(text) || plain.includes(withoutMarks(text)));
    },
    /** Whether the element is a text that no person can see. A control counts by its box, whatever names it. */
    isUnseenText: (id: number) => {
      const [found, reader] = [element(id), new TextReader()];
      if (newCache().controlAround(found)) return false;
      return !visibleText(found, memory.secrets, { reader, enough: 1 }) && reader.unseen > 0;
    },
    showsFrame: (id: number) => showsFrame(render(element(id))),
    search: (query: string, withData: boolean) => searchPage(memory, query, withData),
    /** Null until the converter has been loaded. */
    markdown: (urls: boolean, article: boolean, root?: number) => {
      const convert = ownGlobal('nexusMarkdown');
      if (!convert) return null;
      const { copy, unseen } = visibleCopy(root === undefined ? rootElement() : element(root), memory);
      const { text, leftOut } = convert(copy, { urls, article });
      return { lines: markdownLines(text), leftOut, unseen, title: document.title };
    },

    read: (options: ReadOptions, maxChars: number) => {
      const chunk = readers.start(options, maxChars);
      if (options.root === undefined && options.filter !== 'interactive') effects.takeBaselineSoon();
      return { ...chunk, title: document.title, type: document.contentType };
    },
    ownFile,
    readMore: (reader: number, maxChars: number) => readers.more(reader, maxChars),
    idOf: (adopted: Element) => memory.ids.idOf(adopted),
    noteListeners: (...elements: Element[]) => {
      for (const listening of elements) memory.listening.add(listening);
    },
  };
}
