import { type Box, centreOf, distance } from '../../shared/geometry.js';
import { amountsIn } from '../../shared/money.js';
import { shorten, tidy } from '../../shared/text.js';
import { closest, descendants, isWithin, parentOf, selfAndAncestors } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import type { Mutations } from '../effects/mutations.js';
import type { ElementCache } from '../element-cache.js';
import type { Line } from '../outline/lines.js';
import { Walker } from '../outline/walker.js';
import { FIELD_ROLES, isEditingHost, roleOf } from '../semantics/roles.js';
import { neighbours, rowOf, textsOf } from '../semantics/rows.js';
import { checkedState, shownValue } from '../semantics/states.js';
import { comboboxOf, widgetTexts } from './choices.js';
import { formOf } from './forms.js';

const MAX_AREA_ELEMENTS = 600;
/** Outside a form or dialog, the area grows until it has this much text besides the control. */
const ENOUGH_TEXT = 30;
const MAX_PAGE_LINES = 1500;
const MAX_FIELDS = 300;
const MAX_AMOUNTS = 3;
/** An amount further than this many pixels from the control is compared, but not shown as its amount. */
const NEAR_PX = 700;

/** The text, the amounts and the form's values around a control, as a person sees them. */
export function sceneAround(control: Element, cache: ElementCache, mutations: Mutations) {
  const form = formOf(control);
  const { area, isRow } = areaAround(control, form);
  const near = linesIn(area, cache, mutations);
  // A cart's total often stands beside the form. In a list, the amounts of the other rows say nothing.
  const far = isRow ? [] : amountLines(cache, mutations).filter(({ owner }) => !isWithin(owner, area));
  const box = boxOf(control);
  const amounts = [...near.filter(({ text }) => amountsIn(text).length > 0), ...far]
    .map((line) => ({ ...line, gap: distance(centreOf(boxOf(line.owner)), centreOf(box)) }))
    .filter(({ gap, owner }) => gap < NEAR_PX || isWithin(owner, area))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MAX_AMOUNTS);
  return {
    lines: [
      ...near.map(({ text, ticks }) => ({ text, ticks, far: false })),
      ...far.map(({ text, ticks }) => ({ text, ticks, far: true })),
    ],
    amounts: [...near, ...far].flatMap(({ owner, text }) =>
      amounts.some((line) => line.owner === owner && line.text === text) ? withLabel(text, owner) : [],
    ),
    fields: valuesIn(isRow ? area : (form ?? area), cache),
    box,
    /** What a picture should show besides the control, the most important first. */
    around: [...amounts.map(({ owner }) => contentBox(owner)), contentBox(area)],
  };
}

/** The page's lines that have a sum of money. */
export function amountLines(cache: ElementCache, mutations: Mutations) {
  return linesIn(undefined, cache, mutations).filter(({ text }) => amountsIn(text).length > 0);
}

/** The control's dialog, form or row of a list, or else the nearest block that says something. */
function areaAround(control: Element, form: Element | undefined): { area: Element; isRow: boolean } {
  const modal = openModal();
  const dialog = closest(control, (outer) => outer === modal || roleOf(outer).endsWith('dialog'));
  const own = tidy(control.textContent ?? '');
  const row = rowOf(control);
  const isInList = row && neighbours(row).some((other) => other.textContent?.includes(own));
  let area = control;
  for (const outer of selfAndAncestors(control)) {
    if (outer.getElementsByTagName('*').length > MAX_AREA_ELEMENTS) break;
    area = outer;
    const others = textsOf(outer).join('').length - own.length;
    if (outer === row && isInList && others > 0) return { area, isRow: true };
    if (outer === dialog || outer === document.body) break;
    const isInsideForm = form && outer !== form && isWithin(outer, form);
    if (!dialog && !isInsideForm && others >= (outer === form ? 1 : ENOUGH_TEXT)) break;
  }
  return { area, isRow: false };
}

/** Buttons are left out, since they come and go with the pointer, and so are fields. */
const TEXT_ROLES = new Set(['heading', 'link', 'img', 'clickable']);

function linesIn(root: Element | undefined, cache: ElementCache, mutations: Mutations) {
  const walker = new Walker(cache, { root });
  const lines: { text: string; ticks: boolean; owner: Element }[] = [];
  for (let line = walker.next(), count = 0; line && count < MAX_PAGE_LINES; line = walker.next(), count++) {
    const names = [...line.tokens.values()].flatMap(({ role, name }) => (TEXT_ROLES.has(role) ? name : []));
    const text = shorten(tidy([...names, line.words].join(' ')), 400);
    if (/[\p{L}\p{N}]/u.test(text)) lines.push({ text, ticks: ticks(line, mutations), owner: line.owner });
  }
  return lines;
}

/** Whether the page keeps changing a text of the line by itself. */
function ticks({ nodes }: Line, mutations: Mutations): boolean {
  return nodes.some((node) =>
    [...selfAndAncestors(node)].slice(0, 2).some((outer) => mutations.keepsChanging(outer)),
  );
}

const MAX_LABELLED = 80;

/** An amount that has a line to itself gets the label beside it, as in "Total 9 EUR". */
function withLabel(text: string, owner: Element): string {
  if (amountsIn(text)[0] !== text) return shorten(text, 120);
  const beside = owner.previousElementSibling ?? parentOf(owner)?.previousElementSibling;
  const label = beside instanceof HTMLElement ? tidy(beside.innerText) : '';
  return label.length < MAX_LABELLED && amountsIn(label).length === 0 ? tidy(`${label} ${text}`) : text;
}

function valuesIn(container: Element, cache: ElementCache) {
  const isField = (element: Element) => FIELD_ROLES.has(roleOf(element)) || isEditingHost(element);
  const inside = [
    ...descendants(container, (inner) => !isEditingHost(inner) && inner.localName !== 'select'),
  ];
  const linked = container instanceof HTMLFormElement ? [...container.elements] : [];
  const values: { label: string; value: string; secret: boolean }[] = [];
  for (const field of new Set([...inside, ...linked])) {
    if (!(field instanceof Element) || field.matches('input[type=hidden]') || !isField(field)) continue;
    const value = enteredValue(field);
    const { name = '', hint = '' } = cache.control(field) ?? {};
    const label = shorten(name || hint || field.getAttribute('name') || roleOf(field), 80);
    if (value && values.push({ label, value, secret: cache.memory.secrets.has(field) }) >= MAX_FIELDS) break;
  }
  return values;
}

function enteredValue(field: Element): string {
  const role = roleOf(field);
  if (/checkbox|radio$|switch/.test(role)) return checkedState(field) ? '✓' : '';

  return shownValue(field, role) || (comboboxOf(field) ? widgetTexts(field).join(', ') : '');
}

function boxOf(part: Element | Range): Box {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x, y, width, height };
}

/** A block is often as wide as the page, while its text is not. */
function contentBox(element: Element): Box {
  const range = document.createRange();
  range.selectNodeContents(element);
  return boxOf(range);
}
