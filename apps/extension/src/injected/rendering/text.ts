import { isBlankText, protectSpaces, squeeze } from '../../shared/text.js';
import { isFrame } from '../dom/embedded.js';
import { childrenOf } from '../dom/flat-tree.js';
import { drawsChildren, hidesChild } from '../dom/visibility.js';
import { TRANSPARENT } from './colours.js';
import { generatedBy, isStyledAway, mayGenerate, type Pseudo, readGenerated } from './generated.js';
import { withMarks } from './marks.js';
import type { Rendered } from './rendered.js';
import { Sight, showsAt, showsFrame } from './sight.js';
import { tintOf, tintOfLine } from './tints.js';

/** What an element holds, in reading order. */
export type Part = Element | Text | Pseudo;

export function partsOf(rendered: Rendered, children: (element: Element) => Node[] = childrenOf): Part[] {
  if (!drawsChildren(rendered)) return [];
  const { element } = rendered;
  const generates = mayGenerate(element);
  const parts: Part[] = generates ? ['::before'] : [];
  // An element that its parent hides finds that out by itself.
  for (const child of inRowOrder(children(element)))
    if (child instanceof Element || (child instanceof Text && !hidesChild(element, child))) parts.push(child);
  if (generates) parts.push('::after');
  return parts.length > 1 && rendered.display.endsWith('flex') ? inFlexOrder(parts, rendered) : parts;
}

/** Only a container of a few items is checked for `order`, which costs a style for each. */
const MAX_ORDERED = 40;

function inFlexOrder(parts: Part[], { style }: Rendered): Part[] {
  const orders = (parts.length > MAX_ORDERED ? [] : parts).map((part) =>
    part instanceof Element ? Number(getComputedStyle(part).order) : 0,
  );
  const ordered = orders.some(Boolean)
    ? parts
        .map((part, index) => ({ part, order: orders[index] ?? 0 }))
        .sort((a, b) => a.order - b.order)
        .map(({ part }) => part)
    : parts;
  return style.flexDirection.endsWith('reverse') ? ordered.reverse() : ordered;
}

/** A grid or code editor that places its rows by style sorts and reuses them without moving them in the document. */
function inRowOrder(nodes: Node[]): Node[] {
  const first = nodes.find((node) => node instanceof Element);
  if (!first || nodes.length < 2 || !(first.ariaRowIndex || isPlacedRow(first))) return nodes;
  const rows = nodes.filter((node) => node instanceof Element);
  if (rows.every(({ ariaRowIndex, role }) => ariaRowIndex && role === 'row'))
    return rows.sort((a, b) => Number(a.ariaRowIndex) - Number(b.ariaRowIndex));
  if (!rows.every(isPlacedRow) || nodes.some((node) => node instanceof Text && node.data.trim()))
    return nodes;
  const boxes = rows.map((row) => ({ row, box: row.getBoundingClientRect() }));
  if (new Set(boxes.map(({ box }) => Math.round(box.left))).size > 1) return nodes;
  return boxes.sort((a, b) => a.box.top - b.box.top).map(({ row }) => row);
}

function isPlacedRow(element: Element): boolean {
  if (!(element instanceof HTMLElement) || !element.hasAttribute('style')) return false;
  return (
    !!(element.style.top || element.style.transform) && getComputedStyle(element).position === 'absolute'
  );
}

/** An editor that places its lines by style has no line break in an empty one. */
export function isEmptyCodeLine(rendered: Rendered): boolean {
  const { element } = rendered;
  if (!isPlacedRow(element) || element.textContent || element.querySelector('br') || !isCode(rendered))
    return false;
  // The layers for its cursor and selection have such lines too, but none with text.
  return hasTextBeside(element);
}

const MAX_EMPTY_LINES = 20;

function hasTextBeside(line: Element): boolean {
  return (['previousElementSibling', 'nextElementSibling'] as const).some((side) => {
    let other = line[side];
    for (let steps = 0; other && steps < MAX_EMPTY_LINES; steps++, other = other[side])
      if (other.className === line.className && other.textContent) return true;
    return false;
  });
}

export const MONOSPACE = /mono|courier|consolas|menlo|monaco/i;

export function isCode({ style }: Rendered): boolean {
  return MONOSPACE.test(style.fontFamily);
}

/** Anything but single spaces between words. */
const NOTABLE_SPACE = /^ | $| {2}|[\t\n\u00A0]/;
const LOSABLE_SPACE = /[ \t\u00A0]{2,}|^ | $|[\t\u00A0]/gm;
/** No space is added before the first kind, or after the second. */
const [CLOSES, OPENS] = [/^[\s\uFDD2\uFDD3.,;:!?)\]]/, /[\s\uFDD2\uFDD3([]$/];

/**
 * Gives the text that a person reads, piece by piece in reading order. The outline, Markdown, rows, search and waiting
 * all get their text here. A line break in it is one that is drawn, and the spaces of code are protected.
 */
export class TextReader {
  /** How many texts were left out, because they are laid out in the page but cannot be seen. */
  unseen = 0;
  #sight = new Sight();
  readonly #range = measuringRange();
  /** The text before, unless a space has followed it. */
  #last: { node: Text; parent: Rendered; text: string } | undefined;

  /** Forgets what was measured, for a walk that goes on later. */
  resume(): void {
    this.#sight = new Sight();
  }

  read(part: Text | Pseudo, parent: Rendered): string {
    if (typeof part === 'string') return this.#generated(part, parent);
    const text = this.#written(part, parent);
    const tint = text && tintOf(parent.ground) && isCode(parent) && tintOfLine(part, parent);
    return tint ? `[${tint}] ${text}` : text;
  }

  /** Whether an element's content is to be read. A frame has to be seen as a whole. */
  enters(rendered: Rendered): boolean {
    const { element, display, appearance } = rendered;
    if (display === 'none') return false;
    const holdsDocument = isFrame(element);
    if (appearance !== 'gone' && (!holdsDocument || showsFrame(rendered))) return true;
    if (holdsDocument || element.textContent?.trim()) this.unseen++;
    return false;
  }

  #written(node: Text, parent: Rendered): string {
    const text = spaced(node.data, parent);
    if (isBlankText(text)) {
      if (text) this.#last = undefined;
      return parent.appearance === 'invisible' || parent.strength === 0 ? text && ' ' : text;
    }
    this.#range.selectNodeContents(node);
    const box = parent.appearance !== 'invisible' && this.#range.getBoundingClientRect();
    if (!box || !this.#sight.reads(parent, box)) {
      if (parent.appearance !== 'invisible' || parent.collapsed) this.unseen++;
      return /^\s|\s$/.test(text) ? ' ' : '';
    }
    const gap = !CLOSES.test(text) && this.#standsApart(node, parent, text) ? ' ' : '';
    this.#last = OPENS.test(text) ? undefined : { node, parent, text };
    return gap + withMarks(text, parent.struck, parent.shift, parent.inserted);
  }

  #generated(pseudo: Pseudo, parent: Rendered): string {
    const generated = parent.collapsed ? undefined : generatedBy(parent.element, pseudo, '[#]');
    const text = generated ? squeeze(readGenerated(generated)) : '';
    if (!generated || !text.trim()) return text;
    const { style } = generated;
    const { x, y, width, height } = parent.element.getBoundingClientRect();
    // The element's box is empty if the pseudo-element is all that it holds, and is positioned.
    const size = style.position === 'static' ? 0 : Number.parseFloat(style.fontSize);
    const box = new DOMRect(x, y, Math.max(width, size), Math.max(height, size));
    const hasOwnGround = style.backgroundColor !== TRANSPARENT || style.backgroundImage !== 'none';
    if (
      isStyledAway(style) ||
      !(hasOwnGround ? showsAt(parent, box) : this.#sight.reads(parent, box, style))
    ) {
      if (/\p{L}/u.test(text)) this.unseen++;
      return '';
    }
    this.#last = undefined;
    return withMarks(text, parent.struck, parent.shift);
  }

  /** Whether a person reads a text and the one before it as two words, although no space is written between them. */
  #standsApart(node: Text, parent: Rendered, text: string): boolean {
    const last = this.#last;
    if (!last || last.parent.block !== parent.block) return false;
    const [before, after] = [this.#linesOf(last.node).at(-1), this.#linesOf(node)[0]];
    if (!before || !after) return false;
    const height = Math.min(before.height, after.height);
    const isMarked = parent.shift !== last.parent.shift || parent.struck !== last.parent.struck;
    // A line may wrap inside a word, but not inside a box.
    if (after.top >= before.bottom - height / 4 || after.bottom <= before.top)
      return parent.box !== last.parent.box;
    if (Math.max(after.left - before.right, before.left - after.right) >= height / 6) return true;
    // Small cents after large dollars are another number, however they are placed.
    const differs = Math.abs(after.top - before.top) + Math.abs(after.bottom - before.bottom) > height / 4;
    return differs && !isMarked && /\d$/.test(last.text) && /^\d/.test(text);
  }

  #linesOf(node: Text): DOMRect[] {
    this.#range.selectNodeContents(node);
    return [...this.#range.getClientRects()];
  }
}

/** Every range that is alive slows the page's own changes down, so all readers share one. */
let sharedRange: Range | undefined;

function measuringRange(): Range {
  sharedRange ??= document.createRange();
  return sharedRange;
}

/** The text with the spaces and line breaks that its element draws. */
function spaced(data: string, parent: Rendered): string {
  if (!NOTABLE_SPACE.test(data)) return squeeze(data);
  const mode = parent.style.getPropertyValue('white-space-collapse');
  // Editors that let spaces collapse write those of code as no-break spaces.
  if (mode === 'collapse')
    return squeeze(data.includes('\u00A0') && isCode(parent) ? data.replace(/\u00A0/g, protectSpaces) : data);
  return (mode === 'preserve-breaks' ? data : data.replace(LOSABLE_SPACE, protectSpaces))
    .replaceAll('\r', '')
    .split('\n')
    .map(squeeze)
    .join('\n');
}
