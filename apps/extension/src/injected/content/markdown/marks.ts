import { escapeLineStart, escapeRefs, restoreSpaces } from '../../../shared/text.js';
import type { SentLine } from '../../outline/readers.js';

// These marks pass through the conversion. They start with a character that is taken out of all page text.

/** What follows is the converter's own syntax, and needs no escape. */
export const OWN_MARK = '\uFDD0h';
const FRAME_MARK = /\uFDD0f(\d+)\uFDD1/;

export function frameMark(id: number): string {
  return `\uFDD0f${id}\uFDD1`;
}

export interface MarkdownOptions {
  urls: boolean;
  /** Keep only the article, if there is one. */
  article: boolean;
}

export interface Markdown {
  text: string;
  /** How many characters stand outside the article, and are not in the text. */
  leftOut: number;
}

declare global {
  /** Set by the converter's bundle, which is loaded into a document only when its text is asked for. */
  var nexusMarkdown: ((copy: Document, options: MarkdownOptions) => Markdown) | undefined;
}

/** Splits the converter's text into lines, and escapes page text that looks like a ref or a tool's note. */
export function markdownLines(text: string): SentLine[] {
  const lines: SentLine[] = [];
  for (const line of text.split('\n')) {
    line.split(FRAME_MARK).forEach((piece, index, pieces) => {
      if (index % 2 === 1) lines.push({ text: '', frame: Number(piece) });
      else if (piece.trim() || pieces.length === 1)
        lines.push(restoreSpaces(escapeRefs(escapeLineStart(piece).replaceAll(OWN_MARK, '')).trimEnd()));
    });
  }
  return lines;
}
