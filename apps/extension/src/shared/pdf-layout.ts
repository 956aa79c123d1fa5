/** Puts the text of a PDF's page into lines, in reading order. A PDF stores only pieces of text and their positions. */

import type { Box } from './geometry.js';

/** The position is measured along the text's own direction, with `baseline` growing downwards. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Quarter turns from the horizontal. */
  turns: number;
  /** Where it is drawn on the page. */
  box: Box;
}

export interface Line {
  text: string;
  boxes: Box[];
}

interface Span {
  left: number;
  right: number;
}

interface Row extends Span {
  pieces: Piece[];
  baseline: number;
  size: number;
}

/** These five are multiples of the font size. */
const WORD_GAP = 0.12;
const CELL_GAP = 1.5;
const SAME_BASELINE = 0.5;
const NEXT_LINE = 2.5;
const NEXT_COLUMN = 12;
const MIN_TABLE_ROWS = 5;
const CELL_MARK = ' | ';
const PROSE = { rows: 3, letters: 25 };
/** Ordering takes quadratic time. A page with more rows, such as a map, keeps the file's order. */
const MAX_ROWS = 2000;
const DOT_LEADER = /(?: ?\.){6,} ?/g;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/gu;

/**
 * The file's own order is usually right for columns of prose, so it is kept unless a block stands above an earlier one.
 * Short texts on one baseline form a row in any case, because forms and tables are often drawn column by column.
 */
export function layOut(pieces: Piece[]): Line[] {
  return [0, 1, 2, 3].flatMap((turns) => {
    const rows = rowsOf(pieces.filter((piece) => piece.turns === turns && piece.text.trim() !== ''));
    return (rows.length > MAX_ROWS ? rows : topDown(joinCells(blocksOf(rows)))).map(lineOf);
  });
}

const overlaps = (a: Span, b: Span) => a.left < b.right && b.left < a.right;
const isLevel = (a: Row, b: Row) =>
  Math.abs(a.baseline - b.baseline) < SAME_BASELINE * Math.max(a.size, b.size);

function extend(row: Row, other: Row): void {
  for (const piece of other.pieces) row.pieces.push(piece);
  row.left = Math.min(row.left, other.left);
  row.right = Math.max(row.right, other.right);
  // A footnote's mark or an exponent does not set the baseline.
  if (other.size > row.size && other.size < 2 * row.size)
    Object.assign(row, { baseline: other.baseline, size: other.size });
}

function rowsOf(pieces: Piece[]): Row[] {
  const rows: Row[] = [];
  for (const piece of pieces) {
    const { left, right, baseline, size } = piece;
    const row = { pieces: [piece], left, right, baseline, size };
    const last = rows.at(-1);
    if (last && isLevel(last, row)) extend(last, row);
    else rows.push(row);
  }
  return rows;
}

function blocksOf(rows: Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    const block = blocks.at(-1);
    const last = block?.at(-1);
    const drop = last ? row.baseline - last.baseline : 0;
    if (block && last && drop > 0 && drop < NEXT_LINE * Math.max(row.size, last.size) && overlaps(last, row))
      block.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

function isProse(block: Row[]): boolean {
  const hasWords = (row: Row) => (lineOf(row).text.match(/\p{L}/gu)?.length ?? 0) >= PROSE.letters;
  return block.filter(hasWords).length >= Math.max(PROSE.rows, block.length / 2);
}

/** The page's columns that hold tables of their own. The file starts each by jumping far up the page. */
function tableColumns(rows: Row[]): Row[][] {
  const runs: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    if (row.baseline < (rows[index - 1]?.baseline ?? Number.POSITIVE_INFINITY) - NEXT_COLUMN * row.size)
      runs.push([]);
    runs.at(-1)?.push(row);
  }
  const isSplit = (row: Row, next = row) => !overlaps(row, next) || lineOf(row).text.includes(CELL_MARK);
  return runs.filter(
    (run) => run.filter((row, index) => isSplit(row, run[index + 1])).length >= MIN_TABLE_ROWS,
  );
}

/** Joins the rows that are level with each other, unless they stand in different columns of the page. */
function joinCells(blocks: Row[][]): Row[][] {
  const prose = new Set(blocks.filter(isProse));
  const columns = [...prose, ...tableColumns(blocks.flat())].map(extentOf);
  const inOneColumn = (a: Span, b: Span) => {
    const ofA = columns.filter((column) => overlaps(column, a) && !overlaps(column, b));
    const ofB = columns.filter((column) => overlaps(column, b) && !overlaps(column, a));
    return ofA.every((first) => ofB.every((second) => overlaps(first, second)));
  };
  const hosts = [...prose].flat();
  return blocks.flatMap((block) => {
    if (prose.has(block)) return [block];
    return block.flatMap((row) => {
      const isFree = (host: Row) =>
        host.pieces.every((a) => !overlaps(a, row) || row.pieces.every((b) => !overlaps(a, b)));
      const host = hosts.find((each) => isLevel(each, row) && inOneColumn(each, row) && isFree(each));
      if (host) extend(host, row);
      else hosts.push(row);
      return host ? [] : [[row]];
    });
  });
}

function extentOf(rows: Row[]) {
  const baselines = rows.map(({ baseline }) => baseline);
  return {
    rows,
    left: Math.min(...rows.map(({ left }) => left)),
    right: Math.max(...rows.map(({ right }) => right)),
    top: Math.min(...baselines),
    bottom: Math.max(...baselines),
  };
}

function topDown(blocks: Row[][]): Row[] {
  const waiting = new Set(blocks.map(extentOf));
  const ordered: Row[] = [];
  const place = (block: ReturnType<typeof extentOf>) => {
    waiting.delete(block);
    for (const other of waiting) if (other.bottom < block.top && overlaps(other, block)) place(other);
    ordered.push(...block.rows);
  };
  for (const block of waiting) place(block);
  return ordered;
}

function lineOf({ pieces, size }: Row): Line {
  const all = pieces.map(({ text }) => text).join('');
  const isReversed = (all.match(RIGHT_TO_LEFT)?.length ?? 0) > (all.match(/\p{L}/gu)?.length ?? 0) / 2;
  const sorted = pieces.toSorted((a, b) => (isReversed ? b.right - a.right : a.left - b.left));
  let text = '';
  let last: Piece | undefined;
  for (const piece of sorted) {
    // Some programs make text bold by drawing it twice.
    if (last?.text === piece.text && Math.abs(piece.left - last.left) < (last.right - last.left) / 10)
      continue;
    const gap = last ? (isReversed ? last.left - piece.right : piece.left - last.right) / size : 0;
    // An exponent or a footnote's mark must not become a digit of the number before it.
    const isRaised =
      last &&
      last.baseline - piece.baseline > size / 5 &&
      /\d$/.test(last.text) &&
      /^[\d−-]/.test(piece.text);
    text += (gap > CELL_GAP ? CELL_MARK : gap > WORD_GAP ? ' ' : isRaised ? '^' : '') + piece.text;
    last = piece;
  }
  return { text: text.replace(DOT_LEADER, ' … '), boxes: pieces.map(({ box }) => box) };
}
