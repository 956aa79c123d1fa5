import { distance, type Point } from '../../shared/geometry.js';
import type { Act } from '../../shared/recorded-steps.js';
import { tidy } from '../../shared/text.js';
import { describeField, editability } from '../actions/fields.js';
import { isFileInput } from '../actions/files.js';
import { closest, descendants, elementAt, isWithin } from '../dom/flat-tree.js';
import { isControl, isEditingHost } from '../semantics/roles.js';
import { checkedState, isDisabled } from '../semantics/states.js';
import type { Exits } from './exits.js';
import type { Hovers } from './hovers.js';
import type { Lists } from './lists.js';
import type { Reporter, StepReport } from './reporter.js';
import type { Typing } from './typing.js';

interface Press {
  point: Point;
  element: Element;
  /** It is undefined for a press on an empty area, which counts only if the page reacts. */
  step: StepReport | undefined;
  changes?: MutationObserver;
  hasChanged?: boolean;
  noteOpening?(step: StepReport): void;
  noteExit?(): void;
}

const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'];
const BUTTONS = [undefined, 'middle', 'right'] as const;
const DRAG_PX = 10;
/** A replay clicks an element's centre. In a larger element that is no control, that may be something else. */
const MAX_PLAIN = { characters: 150, height: 120 };

export function heldModifiers(event: MouseEvent | KeyboardEvent): string[] {
  return MODIFIERS.filter((modifier) => event.getModifierState(modifier));
}

/**
 * Records the pointer. A step begins at `pointerdown`, before the page has reacted, and is corrected if it turns out to be
 * a drag. `click` events are of no use, since the browser marks as trusted some that a script has caused.
 */
export class Clicks {
  #press: Press | undefined;
  /** The last two presses, which a `dblclick` joins. */
  #recent: Press[] = [];

  constructor(
    private readonly reporter: Reporter,
    private readonly lists: Lists,
    private readonly typing: Typing,
    private readonly hovers: Hovers,
    private readonly exits: Exits,
  ) {}

  press(event: PointerEvent): void {
    const point = { x: event.clientX, y: event.clientY };
    const hit = elementAt(point.x, point.y);
    this.#press = undefined;
    // The mouse's back and forward buttons are recorded as navigations.
    if (!hit || !event.isPrimary || event.button >= BUTTONS.length || isOnScrollbar(hit, point)) return;
    this.typing.leave();
    if (event.button === 0 && this.lists.choose(hit)) return void this.hovers.forget();
    const control = closest(hit, isEditingHost) ?? this.reporter.newCache().controlAround(hit)?.element;
    const element = control ?? hit;
    this.hovers.leadTo(hit);
    this.hovers.forget(control);
    const modifiers = heldModifiers(event);
    const options = {
      button: BUTTONS[event.button],
      modifiers: modifiers.length > 0 ? modifiers : undefined,
    };
    const press: Press = { point, element, step: undefined, noteExit: this.exits.watchPress() };
    press.noteOpening = this.lists.watchOpening(element);
    if (hit instanceof HTMLCanvasElement && !isControl(element)) press.step = this.reporter.gap('canvas');
    else if (control || isSmall(hit)) {
      press.step = this.activate(element, options);
      if (!press.step) return;
    } else if (!this.lists.isLeftOpen) {
      press.changes = new MutationObserver(() => (press.hasChanged = true));
      press.changes.observe(document, { subtree: true, childList: true, attributes: true });
    }
    this.#press = press;
    this.#recent = [...this.#recent.slice(-1), press];
  }

  /** Records a click on an element, or the key that stands for one. Returns undefined if that is no step. */
  activate(element: Element, options: Act['options'] = {}): StepReport | undefined {
    const { reporter } = this;
    reporter.notePasswordFields();
    this.exits.dropLast();
    const field = describeField(element, reporter.newCache());
    const isPlain = !options.button && !options.modifiers;
    // The value of a native list or picker is recorded when it changes.
    if (isDisabled(element) || field.kind === 'select' || field.kind === 'picker') return undefined;
    if (this.typing.isEditing(element) && isPlain && field.kind !== 'editor') return undefined;
    if (element instanceof HTMLButtonElement || element.matches('[type=submit], [type=image]'))
      this.typing.addFilled(element.closest('form'));
    const isToggle = isPlain && /^(checkbox|radio|switch)$/.test(field.role) && field.checked !== 'mixed';
    const step = isToggle
      ? reporter.add(
          { kind: 'fill', value: field.role === 'radio' || !field.checked },
          reporter.targetsOf(element, 'field'),
        )
      : reporter.add({ kind: 'click', options }, reporter.targetsOf(element));
    this.lists.follow(element, step);
    if (editability(element)) this.typing.click = { element, step };
    return step;
  }

  release({ clientX: x, clientY: y }: PointerEvent): void {
    const { reporter } = this;
    const press = this.#press;
    this.#press = undefined;
    reporter.watchForDialog();
    if (!press) return;
    const { element, step, changes } = press;
    const hasMoved = distance(press.point, { x, y }) > DRAG_PX;
    const selects = hasMoved && getSelection()?.type === 'Range' && !isControl(element);
    // The page gets its `click` before this runs.
    this.reporter.afterEvent(() => {
      changes?.disconnect();
      const isGap = !step && press.hasChanged && !selects;
      const made = isGap ? reporter.gap(hasMoved ? 'drag' : 'emptyArea') : step;
      if (made) press.noteOpening?.(made);
      press.noteExit?.();
    });
    if (!step || step.act.kind === 'gap' || editability(element)) return;
    if (selects) reporter.retract(step);
    else if (element.role === 'slider' || (hasMoved && !isStillOn(press, { x, y })))
      reporter.gap('drag', step);
    else if (step.act.kind === 'fill') this.reporter.afterEvent(() => this.#checkToggle(element, step));
  }

  /** The browser has taken over a touch, to scroll. */
  cancel(): void {
    const { step, changes } = this.#press ?? {};
    this.#press = undefined;
    changes?.disconnect();
    if (step) this.reporter.retract(step);
  }

  startDrag(): void {
    const step = this.#press?.step;
    this.#press?.changes?.disconnect();
    this.#press = undefined;
    this.reporter.gap('drag', step);
  }

  double(): void {
    const [first, second] = this.#recent;
    if (first?.step?.act.kind !== 'click' || second?.step?.act.kind !== 'click') return;
    if (first.element !== second.element || editability(first.element)) return;
    const { step } = first;
    this.reporter.retract(second.step);
    this.reporter.put({ ...step, act: { ...step.act, options: { ...step.act.options, count: 2 } } });
  }

  /** A right click is a step only if the page shows a menu of its own. */
  openMenu(event: Event): void {
    const step = this.#recent.at(-1)?.step;
    this.reporter.afterEvent(() => {
      if (event.defaultPrevented) return;
      if (step?.act.options?.button === 'right') this.reporter.retract(step);
      this.reporter.notice('browserMenu');
    });
  }

  /** The page has reacted in a way that changes no element, as by going to another address. */
  noteChange(): void {
    const press = this.#recent.at(-1);
    if (press) press.hasChanged = true;
  }

  /** The click that opened the chooser becomes the upload. */
  chooseFiles(input: HTMLInputElement): void {
    const { last } = this.reporter;
    const isOpener = last?.act.kind === 'click' && last.id === this.#recent.at(-1)?.step?.id;
    if (isOpener && !editability(this.#recent.at(-1)?.element ?? input))
      this.reporter.put({ ...last, act: { kind: 'upload', withheld: input.multiple ? 'files' : 'file' } });
    else this.reporter.upload(input, input.multiple);
  }

  cancelChooser({ target }: Event): void {
    const { last } = this.reporter;
    if (target instanceof Node && isFileInput(target) && last?.act.kind === 'click')
      this.reporter.retract(last);
  }

  /** Notes a step from the keyboard, which may open a file chooser as a click does. */
  noteKey(element: Element, step: StepReport): void {
    this.#recent = [{ element, step, point: { x: 0, y: 0 } }];
  }

  /** A toggle that has not changed yet may ask for confirmation first, so only a plain click repeats it. */
  #checkToggle(element: Element, step: StepReport): void {
    if (element.isConnected && checkedState(element) !== step.act.value)
      this.reporter.put({ ...step, act: { kind: 'click' } });
  }
}

function isSmall(element: Element): boolean {
  if (element.matches('html, body') || element.getBoundingClientRect().height > MAX_PLAIN.height)
    return false;
  if (tidy(element.textContent ?? '').length > MAX_PLAIN.characters) return false;
  return ![...descendants(element)].some((node) => node instanceof Element && isControl(node));
}

/** The hand has slipped within a control. A dragged element is still under the pointer too, but it has moved along. */
function isStillOn({ element, point }: Press, end: Point): boolean {
  const isAt = ({ x, y }: Point) => isWithin(elementAt(x, y) ?? document, element);
  return isControl(element) && isAt(point) && isAt(end);
}

function isOnScrollbar(element: Element, { x, y }: Point): boolean {
  const { left, top } = element.getBoundingClientRect();
  const { clientLeft, clientTop, clientWidth, clientHeight } = element;
  return (
    clientWidth > 0 &&
    /auto|scroll/.test(getComputedStyle(element).overflow) &&
    ((element.scrollHeight > clientHeight && x > left + clientLeft + clientWidth) ||
      (element.scrollWidth > clientWidth && y > top + clientTop + clientHeight))
  );
}
