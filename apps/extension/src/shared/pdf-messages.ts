/** What the worker and the offscreen document that runs pdf.js say to each other. */

import type { Box } from './geometry.js';

/** A `BroadcastChannel` passes a `Blob` without copying it, and no content script can join it. */
export const PDF_CHANNEL = 'pdf';

export interface PdfFile {
  id: string;
  bytes: Blob;
}

export type PdfQuestion =
  | { kind: 'facts' }
  | { kind: 'text'; page: number }
  | { kind: 'picture'; page: number; maxSide: number; maxPixels: number };

export interface PdfAnswers {
  facts: { pages: number; title: string };
  /** `isScan` marks a page that has a picture and no text. */
  text: { lines: string[]; links: string[]; isScan: boolean };
  /** The boxes are in the image's pixels. */
  picture: { image: Blob; lines: { text: string; boxes: Box[] }[] };
}

export interface PdfRequest {
  id: string;
  file: PdfFile;
  question: PdfQuestion;
}

export type PdfReply<Answer = PdfAnswers[keyof PdfAnswers]> = { id: string } & (
  | { answer: Answer }
  | { failure: 'locked' | 'broken'; cause: string }
);
