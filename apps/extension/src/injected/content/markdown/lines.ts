import { escapeLineStart, escapeRefs } from '../../../shared/text.js';
import type { SentLine } from '../../outline/readers.js';
import { FRAME_MARK, OWN_MARK } from './marks.js';

/** The converter's text as lines in which nothing of the page's can pass for a ref or a line of the tool's. */
export function markdownLines(text: string): SentLine[] {
  const lines: SentLine[] = [];
  for (const line of text.split('\n')) {
    line.split(FRAME_MARK).forEach((piece, index, pieces) => {
      if (index % 2 === 1) lines.push({ text: '', frame: Number(piece) });
      else if (piece.trim() || pieces.length === 1)
        lines.push(escapeRefs(escapeLineStart(piece).replaceAll(OWN_MARK, '')).trimEnd());
    });
  }
  return lines;
}
