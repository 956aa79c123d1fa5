/** Lists in which no element holds a row: the texts and controls of all rows are siblings. */

import { tidy } from '../../shared/text.js';
import { isDeclaredRow } from '../semantics/rows.js';
import { CELL, isSameKind } from './layout.js';

type Side = 'nextSibling' | 'previousSibling';

const CONTROL = 'button, input, select, textarea, [role=button]';
/** A row is looked for among this many siblings. */
const MAX_STEPS = 24;
const MAX_WRAPPERS = 3;

/**
 * Whether each row starts with its control, so that the text before one is another row's.
 * Such a list starts with a control and ends with a text.
 * @param part The control, or the child of the list that holds it.
 */
export function controlLeads(part: Element): boolean {
  const { firstChild, lastChild } = part.parentNode ?? {};
  const isPeer = (node: Node) => isSameControl(part, node);
  const [first, second] = siblingsFrom(firstChild, 'nextSibling').filter(isPeer);
  const last = siblingsFrom(lastChild, 'previousSibling').find(isPeer);
  if (!first || !second || !last) return false;
  const between = textsBeside(first, 'nextSibling', isPeer);
  const [opening, closing] = [between[0], between.at(-1)];
  return (
    isSameKind(opening, textsBeside(last, 'nextSibling', isPeer)[0]) &&
    !isSameKind(closing, textsBeside(first, 'previousSibling', isPeer)[0])
  );
}

/** The first text of a control's row, if that row starts with the control. */
export function textAfterLeading(control: Element): Node | undefined {
  const part = withWrappers(control).find(controlLeads);
  return part && textsToNextRow(part, 'nextSibling')[0];
}

/** Whether the next control follows at once, as under a line of names. The text before them is no single one's. */
export function startsRun(control: Element): boolean {
  return withWrappers(control).some((part) => {
    const next = part.nextElementSibling;
    // A table's cell has the head of its column.
    if (!next || part.matches(CELL)) return false;
    return isSameControl(part, next) && textsToNextRow(part, 'nextSibling').length === 0;
  });
}

/** The siblings with text on one side of a control, nearest first, up to the next control like it. */
export function textsToNextRow(part: Element, side: Side): Node[] {
  return textsBeside(part, side, (node) => isSameControl(part, node));
}

/** Whether a block of the same kind as `text` stands nearer to the control, or on its other side. */
export function hasNearerRow(part: Element, text: Node): boolean {
  if (!(text instanceof Element)) return false;
  const nearest = textsToNextRow(part, 'previousSibling').find((node) => isSameKind(node, text));
  return nearest !== undefined && nearest !== text;
}

function withWrappers(control: Element): Element[] {
  const parts: Element[] = [];
  let part: Element | null = control;
  for (; part && !isDeclaredRow(part) && parts.length <= MAX_WRAPPERS; part = part.parentElement)
    parts.push(part);
  return parts;
}

function textsBeside(from: Node, side: Side, ends: (node: Node) => boolean): Node[] {
  const siblings = siblingsFrom(from[side], side);
  const end = siblings.findIndex(ends);
  return siblings.slice(0, end < 0 ? undefined : end).filter(isText);
}

function siblingsFrom(start: Node | null | undefined, side: Side): Node[] {
  const nodes: Node[] = [];
  for (let node = start; node && nodes.length < MAX_STEPS; node = node[side]) nodes.push(node);
  return nodes;
}

function isText(node: Node): boolean {
  if (!(node instanceof Element)) return node instanceof Text && /[\p{L}\p{N}]/u.test(node.data);
  return (
    !node.matches(CONTROL) &&
    !node.querySelector(CONTROL) &&
    node.checkVisibility() &&
    !!node.textContent?.trim()
  );
}

function isSameControl(part: Element, node: Node): boolean {
  if (node === part) return true;
  if (!(node instanceof Element) || !isSameKind(part, node) || node.ariaLabel !== part.ariaLabel)
    return false;
  return (
    node.childElementCount === part.childElementCount &&
    tidy(node.textContent ?? '') === tidy(part.textContent ?? '')
  );
}
