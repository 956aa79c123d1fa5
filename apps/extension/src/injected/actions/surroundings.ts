import type { PageText, Surroundings } from '../../shared/control-words.js';
import { tidy } from '../../shared/text.js';
import { closest, descendants, isWithin, selfAndAncestors } from '../dom/flat-tree.js';
import { isPositioned, openModal } from '../dom/modal.js';
import type { ElementCache } from '../element-cache.js';
import { roleOf } from '../semantics/roles.js';
import { formOf, isSearch, submitsForm, writesOnSubmit } from './forms.js';

const MAX_NODES = 1500;
const MAX_TEXT = 2000;
const MAX_FIELDS = 40;
const MAX_PARTS_ABOVE = 12;
const MAX_SAMPLE = 800;

const BUTTON = 'button, [role=button], input:is([type=submit], [type=button], [type=image], [type=reset])';
const CHECKBOX = 'input[type=checkbox], [role=checkbox], [role=switch]';
const CHOICE = `input[type=radio], [role=radio], ${CHECKBOX}`;
const CHECKED = ':checked, [aria-checked=true]';
const LIST = 'select, [role=combobox]:not(input)';
const TEXT_FIELD = `input:not([type=hidden], ${BUTTON}, ${CHOICE}), textarea, [contenteditable=""], [contenteditable=true]`;
const NO_TEXT = 'script, style, noscript, template, svg, textarea, select, [contenteditable]';
const HEADING = 'h1, h2, h3, h4, h5, h6, legend, [role=heading]';
const SECTION = 'body, main, section, article, aside, nav, header, form, li, tr, [role=row], [role=listitem]';
const CARD_NUMBER = /^\d{4}(?:[ -]?\d{4}){3}$|^3\d{3}[ -]?\d{6}[ -]?\d{5}$/;

/** The dialog that an element is in, also one that declares no role. */
export function dialogAround(element: Element): Element | undefined {
  const declared = closest(element, (outer) => roleOf(outer).endsWith('dialog'));
  if (declared || !closest(element, isPositioned)) return declared;
  const modal = openModal();
  return modal && isWithin(element, modal) ? modal : undefined;
}

/** @param control A button or link, or a field in which Enter submits a form that has no button for it. */
export function surroundingsOf(
  control: Element,
  dialog: Element | undefined,
  cache: ElementCache,
): Surroundings {
  const owner = formOf(control);
  // A dialog inside a form is a matter of its own.
  const form = dialog && owner && !isWithin(owner, dialog) ? undefined : owner;
  const box = dialog ?? form ?? popupAround(control);
  let found = box && read([box], cache);
  // A form may be the whole page, or just the button under a question.
  if (!box || !found?.whole) {
    const near = read(partsAbove(control), cache);
    found = { ...near, inputs: [...new Set([...near.inputs, ...(found?.inputs ?? [])])] };
  } else if (box === form && !box.querySelector(HEADING))
    found.lines.unshift(...read(partsAbove(box, true), cache).lines);

  // A long table has a checkbox in each row, and its list of actions may come after them all.
  const inputs = found.inputs
    .filter((input) => !input.matches(CHOICE) || input.matches(CHECKED))
    .filter((input, index) => index < MAX_FIELDS || !input.matches(CHECKBOX))
    .slice(0, 2 * MAX_FIELDS);
  const typed = inputs.filter((input) => input.matches(TEXT_FIELD));
  const fields = inputs.filter((input) => !input.matches(CHOICE));
  const own = fields.length > 1 ? fieldBeside(control, typed) : undefined;
  const submits = !!owner && submitsForm(control, owner);
  const list = inputs.findLast((input) => input.matches(LIST) && standsBeside(control, input));
  return {
    dialog: !!dialog,
    lines: found.lines,
    fields: fields.map((field) => purposeOf(field, cache)),
    ownField: own && purposeOf(own, cache),
    chosen: inputs.flatMap((input) => (input.matches(CHECKBOX) ? [] : chosenIn(input, cache))),
    ticked: inputs.flatMap((input) => (input.matches(CHECKBOX) ? chosenIn(input, cache) : [])),
    action: list ? chosenIn(list, cache).join(' ') : '',
    submits,
    writes: owner ? submits && writesOnSubmit(owner, control) : typed.length > 0 && control.matches(BUTTON),
    search: isSearch(control, typed),
  };
}

/** The declared language, and enough text from around a control to check it. */
export function pageTextAt(control: Element): PageText {
  const lang = closest(control, (outer) => outer.hasAttribute('lang'))?.getAttribute('lang') ?? '';
  let [sample, visited] = ['', 0];
  let inner: Element | undefined;
  for (const outer of selfAndAncestors(control)) {
    for (const node of descendants(outer, (other) => other !== inner && !other.matches(NO_TEXT))) {
      if (node instanceof Text) sample += ` ${tidy(node.data.slice(0, MAX_SAMPLE))}`;
      else if (node instanceof HTMLInputElement)
        sample += ` ${node.matches(BUTTON) ? node.value : (node.ariaLabel ?? node.placeholder)}`;
      if (sample.length > MAX_SAMPLE || ++visited > MAX_NODES / 3) return { lang, sample };
    }
    inner = outer;
  }
  return { lang, sample };
}

/** A small box that floats over the page. Without a backdrop it is no modal, but its text is read as one. */
function popupAround(control: Element): Element | undefined {
  const box = closest(control, (outer) => outer !== control && getComputedStyle(outer).position === 'fixed');
  if (!box) return undefined;
  const { width, height } = box.getBoundingClientRect();
  return width < innerWidth * 0.9 && height < innerHeight * 0.9 ? box : undefined;
}

/**
 * What precedes an element, back to a heading or to the start of its section. Once the element has a text or a field
 * of its own, a box that has buttons is about something else.
 */
function partsAbove(element: Element, hasOwnContent = false): Node[] {
  const parts: Node[] = [];
  let visited = 0;
  for (const outer of selfAndAncestors(element)) {
    if (outer !== element && outer.matches(SECTION)) break;
    const isOutside = hasOwnContent || parts.length > 0;
    for (let node = outer.previousSibling; node; node = node.previousSibling) {
      if (++visited > MAX_PARTS_ABOVE * 4 || parts.length >= MAX_PARTS_ABOVE) return parts;
      if (node instanceof Text && node.data.trim()) parts.unshift(node);
      if (!(node instanceof Element) || node.matches('script, style, br')) continue;
      const isBox = node.matches('form, header, section, article');
      if (node.matches('hr, nav') || (isOutside && (isBox || node.querySelector(BUTTON)))) return parts;
      if (node.matches(BUTTON)) {
        if (isOutside || parts.length > 0) return parts;
        // A neighbour in the same row of buttons, such as Cancel.
        continue;
      }
      if (isBox && parts.length > 0) return parts;
      parts.unshift(node);
      if (node.matches(HEADING) || node.querySelector(HEADING)) return parts;
    }
  }
  return parts;
}

/** The visible text and inputs of some parts of the page. `whole` is false if they were too large to read. */
function read(parts: Node[], cache: ElementCache): { lines: string[]; inputs: Element[]; whole: boolean } {
  const inputs: Element[] = [];
  const blocks = new Map<Element | undefined, string>();
  const enter = (element: Element) =>
    !element.matches(
      `${NO_TEXT}, ${BUTTON}, ${LIST}, a[href], [role=option], [role=radio], [role=checkbox]`,
    ) && cache.isVisible(element);
  let [visited, length] = [0, 0];
  const lines = () => [...blocks.values()].map(tidy).filter(Boolean);
  for (const node of nodesOf(parts, enter)) {
    if (++visited > MAX_NODES) return { lines: lines(), inputs, whole: false };
    if (node instanceof Element) {
      // A styled checkbox or list hides the real one.
      if (
        node.matches(`${CHOICE}, select`) ||
        (node.matches(`${TEXT_FIELD}, ${LIST}, iframe`) && cache.isVisible(node))
      )
        inputs.push(node);
    } else if (node instanceof Text && length <= MAX_TEXT && node.data.trim()) {
      const block = closest(
        node,
        (outer) => outer.localName === 'label' || getComputedStyle(outer).display !== 'inline',
      );
      // The label of an option says what would happen only if it were chosen.
      if (block instanceof HTMLLabelElement && block.control?.matches(CHOICE)) continue;
      blocks.set(block, `${blocks.get(block) ?? ''} ${node.data.slice(0, MAX_TEXT)}`);
      length += node.data.trim().length;
    }
  }
  return { lines: lines(), inputs, whole: length <= MAX_TEXT };
}

function* nodesOf(parts: Node[], enter: (element: Element) => boolean): Generator<Node> {
  for (const part of parts) {
    yield part;
    if (part instanceof Element && enter(part)) yield* descendants(part, enter);
  }
}

function purposeOf(field: Element, cache: ElementCache): string {
  const attributes = ['autocomplete', 'name', 'id', 'placeholder', 'title'].map(
    (name) => field.getAttribute(name) ?? '',
  );
  const holdsCard =
    field instanceof HTMLInputElement &&
    [field.value, field.placeholder].some((text) => CARD_NUMBER.test(text));
  const { name = '', hint = '' } = cache.control(field) ?? {};
  return [name, hint, ...attributes, holdsCard ? 'cc-number' : ''].join(', ');
}

function chosenIn(input: Element, cache: ElementCache): string[] {
  if (input instanceof HTMLSelectElement)
    return [...input.selectedOptions].slice(0, 3).map(({ label }) => label);
  if (input.matches(LIST)) return [tidy(input.textContent?.slice(0, 200) ?? '')];
  return input.matches(CHECKED) ? [cache.control(input)?.name ?? ''] : [];
}

/** The text field that shares a row with the control, if there is just one. */
function fieldBeside(control: Element, fields: Element[]): Element | undefined {
  const { top, bottom } = control.getBoundingClientRect();
  const [only, other] = fields.filter((field) => {
    const box = field.getBoundingClientRect();
    return field !== control && box.top < bottom && box.bottom > top && standsBeside(control, field);
  });
  return other ? undefined : only;
}

function standsBeside(control: Element, input: Element): boolean {
  return [...selfAndAncestors(control)].slice(1, 3).some((outer) => isWithin(input, outer));
}
