import { quote, shorten } from '../../shared/text.js';
import {
  CELL_ROLES,
  isControlRole,
  NAMED_SECTION_ROLES,
  SECTION_ROLES,
  UNNAMING_ROLES,
} from '../semantics/roles.js';
import type { Context, Walk } from './context.js';
import type { Header } from './lines.js';
import { isDataRow, isLayoutTable } from './tables.js';

const MAX_SECTION_NAME = 200;

export function flowsInLine(display: string): boolean {
  return display.startsWith('inline') || display === 'contents' || display === 'ruby';
}

/** Starts the line, cell or section that the element makes. Returns what ends it. */
export function openBlock(
  walk: Walk,
  element: Element,
  role: string,
  display: string,
  context: Context,
): (() => void) | undefined {
  const { writer } = walk;
  const space = () => writer.text(' ');
  if (UNNAMING_ROLES.has(role)) context.named = false;
  if (context.oneLine) {
    const isCell = CELL_ROLES.has(role) || element instanceof HTMLTableCellElement;
    if (isCell && hasCellBefore(element)) writer.text(' | ');
    if (display === 'inline' || display === 'contents') return undefined;
    space();
    return space;
  }
  const header = context.invisible ? undefined : headerOf(walk, element, role);
  if (header !== undefined || role === 'group') context.named = context.inControl = false;
  if (header === undefined && flowsInLine(display) && role !== 'row') {
    if (!display.startsWith('inline-')) return undefined;
    space();
    return space;
  }
  if (!walk.controlsOnly) {
    context.oneLine =
      role === 'heading' || ((role === 'row' || element.localName === 'tr') && isDataRow(element));
  }
  return writer.block(element, { header, item: role === 'listitem' || role === 'treeitem' });
}

function hasCellBefore(cell: Element): boolean {
  for (let before = cell.previousElementSibling; before; before = before.previousElementSibling) {
    if (before.checkVisibility()) return true;
  }
  return false;
}

function headerOf({ look, modal, controlsOnly }: Walk, element: Element, role: string): Header | undefined {
  const named = (word: string, suffix = '') => {
    const name = shorten(look.names.of(element), MAX_SECTION_NAME);
    return { text: (name ? `${word} ${quote(name)}` : word) + suffix, first: { role: word, name } };
  };
  if (element === modal) return named(role === 'alertdialog' ? role : 'dialog', ' modal');
  if (!SECTION_ROLES.has(role) && !NAMED_SECTION_ROLES.has(role)) return undefined;
  if (isControlRole(role, element) || isLayoutTable(element)) return undefined;
  if (controlsOnly && !role.endsWith('dialog') && !role.endsWith('group')) return undefined;
  return SECTION_ROLES.has(role) || look.names.of(element) ? named(role) : undefined;
}
