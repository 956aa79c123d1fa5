/** Marks that pass through the conversion. They start with a character that is taken out of all page text. */

/** What follows is the converter's own syntax, and needs no escape. */
export const OWN_MARK = '\uFDD0h';
export const FRAME_MARK = /\uFDD0f(\d+)\uFDD1/;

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
