import { nameKey, quote, shorten } from '../../shared/text.js';
import { visibleText } from '../content/visible-text.js';
import { isFrame, isImageObject } from '../dom/embedded.js';
import { isNativeField } from '../dom/visibility.js';
import { type Control, type ElementCache, MAX_NAME } from '../element-cache.js';
import type { Rendered } from '../rendering/rendered.js';
import { showsAt } from '../rendering/sight.js';
import { TextReader } from '../rendering/text.js';
import { cellIcon, iconBetweenWords, iconName, inlineColour, MAX_HINT } from '../semantics/hints.js';
import {
  CELL_ROLES,
  isControl,
  NAMED_SECTION_ROLES,
  ROLES_OUTSIDE_NAMES,
  SECTION_ROLES,
} from '../semantics/roles.js';
import { canvasNote } from '../semantics/states.js';
import { isDataRow, isLayoutTable } from '../semantics/tables.js';
import type { Header, LineWriter } from './lines.js';

/** What an element passes down to its content. */
export interface Context {
  /** The text is part of a name that has been written, and is not repeated. */
  named: boolean;
  /** In a table row or a heading, blocks do not start lines. */
  oneLine: boolean;
  inControl: boolean;
}

export const TOP: Readonly<Context> = {
  named: false,
  oneLine: false,
  inControl: false,
};

/** The state and options of one walk. */
export interface Walk {
  cache: ElementCache;
  readonly writer: LineWriter;
  readonly reader: TextReader;
  readonly modal: Element | undefined;
  /** The whole page when absent. */
  readonly root?: Element;
  readonly controlsOnly?: boolean;
  readonly urls?: boolean;
}

const MAX_SECTION_NAME = 200;

/** Starts the line, cell or section that the element makes. Returns what ends it. */
export function openBlock(
  walk: Walk,
  { element, flows, appearance }: Rendered,
  role: string,
  context: Context,
): (() => void) | undefined {
  const { writer } = walk;
  const space = () => writer.text(' ');
  if (ROLES_OUTSIDE_NAMES.has(role)) context.named = false;
  if (context.oneLine) {
    const isCell = CELL_ROLES.has(role) || element instanceof HTMLTableCellElement;
    if (isCell && hasCellBefore(element)) writer.text(' | ');
    if (flows && !isCell) return undefined;
    space();
    return space;
  }
  const header = appearance === 'invisible' ? undefined : headerOf(walk, element, role);
  if (header !== undefined || role === 'group') context.named = context.inControl = false;
  if (header === undefined && flows && role !== 'row') return undefined;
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

function headerOf({ cache, modal, controlsOnly }: Walk, element: Element, role: string): Header | undefined {
  const named = (word: string, suffix = '') => {
    const name = shorten(cache.names.of(element), MAX_SECTION_NAME);
    return { text: (name ? `${word} ${quote(name)}` : word) + suffix, first: { role: word, name } };
  };
  if (element === modal) return named(role === 'alertdialog' ? role : 'dialog', ' modal');
  if (!SECTION_ROLES.has(role) && !NAMED_SECTION_ROLES.has(role)) return undefined;
  if (isControl(element, role) || isLayoutTable(element)) return undefined;
  if (controlsOnly && !role.endsWith('dialog') && !role.endsWith('group')) return undefined;
  if ((role === 'grid' || role === 'table') && hasLetteredColumns(element))
    return named(role, ' (target a cell as: cell "B2")');
  return SECTION_ROLES.has(role) || cache.names.of(element) ? named(role) : undefined;
}

/** The cells of a spreadsheet have no refs, so its line says how to name them. */
function hasLetteredColumns(table: Element): boolean {
  const [, first, second] = table.querySelector('tr, [role=row]')?.children ?? [];
  return first?.textContent?.trim() === 'A' && second?.textContent?.trim() === 'B';
}

/** Controls that often hold a small one of their own, such as a tab's close icon. */
const COMPOSITE_ROLES = new Set(['tab', 'treeitem', 'option', 'clickable', 'row', ...CELL_ROLES]);
/** How far from a patch of colour its text may stand. */
const MAX_SIBLINGS = 40;
const MIN_PICTURE = 12;

export function writeControl(walk: Walk, control: Control, context: Context): void {
  const { element, role, name, hint } = control;
  const line = walk.cache.line(control, { urls: walk.urls, whole: element === walk.root });
  const takesLabel = isNativeField(element) || element.hasAttribute('aria-labelledby') || hint;
  walk.writer.token(control, line, element, takesLabel ? name || hint : '');
  if (walk.controlsOnly) walk.writer.endLine();
  context.inControl = !COMPOSITE_ROLES.has(role);
  // Text that the name leaves out, as under an `aria-label`, follows the control.
  const authored = element.hasAttribute('aria-label') || element.hasAttribute('aria-labelledby');
  const isValue = role === 'combobox' || role === 'textbox';
  const isWhole = name !== '' && name.length <= MAX_NAME;
  context.named =
    isValue || (isWhole && (!authored || nameKey(name).includes(nameKey(element.textContent ?? ''))));
}

/** Writes the token of an element that is not a control, such as a heading, an image or a frame. */
export function writeContent(walk: Walk, rendered: Rendered, role: string, context: Context): void {
  const { writer, cache } = walk;
  const { element } = rendered;
  const nameOf = () => shorten(cache.names.of(element), MAX_NAME);
  const writeIcon = (hint: string) =>
    writer.token(
      { role: 'img', name: '' },
      hint ? `img "" hint=${quote(shorten(hint, MAX_HINT))}` : 'img ""',
      element,
    );
  if (isFrame(element) && !isImageObject(element)) {
    const name = nameOf();
    writer.endLine();
    writer.token({ role: 'iframe', name }, name ? `iframe ${quote(name)}` : 'iframe', element);
    writer.endLine(element);
  } else if (element instanceof HTMLLabelElement) writeLabel(walk, element, context);
  else if (element instanceof HTMLImageElement && element.useMap) writeImageMap(walk, element);
  else if (context.named || rendered.strength === 0 || walk.controlsOnly) return;
  else if (element.localName === 'legend' || element.localName === 'caption') {
    const parent = element.parentElement;
    context.named =
      !!parent && element !== walk.root && cache.names.of(parent) === cache.names.fromContent(element);
  } else if (role === 'heading') {
    const holdsControl = element.querySelector('a[href], button, input, [role=button], [role=link]');
    const name = holdsControl ? '' : headingName(walk, element);
    context.named = name !== '' && name.length <= MAX_NAME;
    if (holdsControl || name)
      writer.token({ role, name }, context.named ? `heading ${quote(name)}` : 'heading', element);
  } else if (role === 'img' || role === 'progressbar' || role === 'meter') {
    if (role === 'img' && !showsAt(rendered)) return;
    const name = nameOf();
    const value = element.ariaValueNow ?? element.getAttribute('value');
    const states = [value ? `value=${quote(value)}` : [], canvasNote(element)].flat();
    if (name || role !== 'img' || states.length > 0)
      writer.token({ role, name, value }, [role, quote(name), ...states].join(' '), element);
    else if (!context.inControl && isUndescribedPicture(element)) writeIcon(iconName(element));
  } else if (CELL_ROLES.has(role)) {
    const icon = context.inControl ? '' : cellIcon(element);
    const told = (part: Element) => cache.control(part) || cache.names.of(part);
    context.named = !!icon && ![...element.querySelectorAll('*')].some(told);
    if (context.named) writeIcon(icon);
  } else if (isColourPatch(element)) writeIcon(element.style.backgroundColor);
  else if (rendered.flows && !context.inControl) {
    const icon = iconBetweenWords(element);
    context.named = !!icon && showsAt(rendered);
    if (context.named) writeIcon(icon);
  }
}

/** A heading is page text, so a part of it that cannot be seen is left out of its name. */
function headingName({ cache, reader }: Walk, heading: Element): string {
  const probe = new TextReader();
  const shown = visibleText(heading, cache.memory.secrets, { reader: probe });
  if (probe.unseen === 0) return cache.names.fromContent(heading);
  // Without a name, the heading's content is walked, and counted there.
  if (shown && shown.length <= MAX_NAME) reader.unseen += probe.unseen;
  return shown;
}

/** An empty `alt` declares a picture to be decoration. Old layouts use pictures of a few pixels as spacers. */
function isUndescribedPicture(element: Element): boolean {
  if (!(element instanceof HTMLImageElement) || element.hasAttribute('alt')) return false;
  return element.ariaHidden !== 'true' && Math.min(element.width, element.height) >= MIN_PICTURE;
}

/** A small patch of colour, as in a legend, where it stands for a word. */
function isColourPatch(element: Element): element is HTMLElement {
  if (!(element instanceof HTMLElement) || element.hasChildNodes() || !element.hasAttribute('style'))
    return false;
  if (!inlineColour(element) || !isBesideText(element)) return false;
  return [element.offsetWidth, element.offsetHeight].every((side) => side >= 6 && side <= 40);
}

function isBesideText(element: Element): boolean {
  return (['nextSibling', 'previousSibling'] as const).some((side) => {
    let node = element[side];
    for (let steps = 0; node && steps < MAX_SIBLINGS; steps++, node = node[side])
      if (!(node instanceof Comment) && node.textContent?.trim()) return true;
    return false;
  });
}

function writeLabel(walk: Walk, label: HTMLLabelElement, context: Context): void {
  const field = label.control;
  const control = field && walk.cache.control(field);
  if (!control || label === walk.root) return;
  if (!walk.cache.isVisible(field)) {
    // A styled label is shown in place of its hidden checkbox or file input.
    if (!field.matches('[type=checkbox], [type=radio], [type=file]')) return;
    writeControl(walk, control, context);
  }
  context.inControl = true;
  const authored = field.hasAttribute('aria-label') || field.hasAttribute('aria-labelledby');
  context.named =
    control.name.length <= MAX_NAME &&
    (!authored || nameKey(control.name).includes(nameKey(walk.cache.names.fromContent(label))));
}

function writeImageMap(walk: Walk, image: HTMLImageElement): void {
  const name = CSS.escape(image.useMap.slice(1));
  for (const area of document.querySelectorAll(`map:is([name="${name}"], [id="${name}"]) area`)) {
    const control = walk.cache.control(area);
    if (control) writeControl(walk, control, { ...TOP });
  }
}
