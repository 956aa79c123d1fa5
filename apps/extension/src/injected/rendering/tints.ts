/** Tells the lines of a diff apart where only their background does. */

import { descendants } from '../dom/flat-tree.js';
import { generatedBy, mayGenerate, readGenerated } from './generated.js';
import type { Ground } from './grounds.js';
import type { Rendered } from './rendered.js';

export type Tint = 'red' | 'green';

/** By this much, one channel exceeds the others in the palest colours that diffs use. */
const MIN_TINT = 10;
const MAX_NODES = 200;
const SIGN = /^[-+−]/;

export function tintOf(ground: Ground | undefined): Tint | undefined {
  if (!ground?.colour) return undefined;
  const [red, green, blue] = ground.colour;
  if (green - Math.max(red, blue) >= MIN_TINT) return 'green';
  // Orange and yellow have much more green than blue.
  return red - Math.max(green, blue) >= Math.max(MIN_TINT, green - blue) ? 'red' : undefined;
}

/** The colour of the line of code that a text starts, if it is one of several lines and has no sign of its own. */
export function tintOfLine(node: Text, parent: Rendered): Tint | undefined {
  let painted = parent;
  while (painted.element !== parent.block && painted.outer) painted = painted.outer;
  const tint = tintOf(painted.ground);
  if (!tint || firstText(parent.block) !== node) return undefined;
  while (painted.outer && painted.outer.ground === painted.ground) painted = painted.outer;
  const line = (painted.display === 'table-cell' && painted.element.parentElement) || painted.element;
  const hasPeer = [line.previousElementSibling, line.nextElementSibling].some(
    (other) => other?.localName === line.localName,
  );
  const nodes = hasPeer ? fewNodes(line) : undefined;
  if (!nodes || nodes.some((one) => one instanceof Text && /\S\s*\n\s*\S/.test(one.data))) return undefined;
  const isNumber = line !== parent.block && /^\s*\d+\s*$/.test(parent.block.textContent ?? '');
  return isNumber || hasSign([line, ...nodes]) ? undefined : tint;
}

/** The space between two tags in the page's source is no start of a line, but indentation is. */
function firstText(block: Element): Text | undefined {
  for (const node of descendants(block))
    if (node instanceof Text && !/^$|^\s*\n\s*$/.test(node.data)) return node;
  return undefined;
}

function fewNodes(line: Element): Node[] | undefined {
  const nodes: Node[] = [];
  for (const node of descendants(line)) if (nodes.push(node) > MAX_NODES) return undefined;
  return nodes;
}

/** Whether a plus or minus comes before the code, after any line numbers. */
function hasSign(nodes: Node[]): boolean {
  for (const node of nodes) {
    const before = node instanceof Element && mayGenerate(node) && generatedBy(node, '::before');
    const text = (node instanceof Text ? node.data : before ? readGenerated(before) : '').trim();
    if (!/^\d*$/.test(text)) return SIGN.test(text);
  }
  return false;
}
