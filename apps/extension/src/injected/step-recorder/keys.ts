import { tidy } from '../../shared/text.js';
import { comboboxOf } from '../actions/choices.js';
import { describeField, editability } from '../actions/fields.js';
import { isFileInput } from '../actions/files.js';
import { focusedElement } from '../dom/flat-tree.js';
import { isControl, roleOf } from '../semantics/roles.js';
import { type Clicks, heldModifiers } from './clicks.js';
import type { Exits } from './exits.js';
import type { Lists } from './lists.js';
import type { Reporter, StepReport } from './reporter.js';
import type { Typing } from './typing.js';

const NO_KEY = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|Dead|Process|Unidentified)$/;
const MOVES = /^(Arrow|Page|Home$|End$)/;
/** Shortcuts whose effect shows in the field's final text. */
const EDITING_SHORTCUT = /^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow\w+)$/i;
/** More characters than this in a row, outside any field, are a text rather than shortcuts, and may be a password. */
const MAX_LOOSE_KEYS = 2;

/** Records the keyboard, and the changes that the browser's own lists, pickers and autofill make. */
export class Keys {
  #loose: StepReport[] = [];
  #lastChange: { element: Element; step: StepReport } | undefined;
  /** An arrow key is moving through a group of radio buttons. */
  #isArrowDown = false;

  constructor(
    private readonly reporter: Reporter,
    private readonly lists: Lists,
    private readonly typing: Typing,
    private readonly clicks: Clicks,
    private readonly exits: Exits,
  ) {}

  press(event: KeyboardEvent): void {
    const { key } = event;
    if (NO_KEY.test(key) || event.isComposing) return;
    const focused = focusedElement() ?? undefined;
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (key === 'Tab') {
      this.typing.leave();
      if (!isShortcut) this.exits.tab(event, chordOf(event));
      return;
    }
    if (key === 'Escape' && this.lists.isLeftOpen) return;
    if (key === 'Enter') this.reporter.watchForDialog();
    if (key === 'Enter' && !isShortcut && focused && this.#choose(focused)) return;
    const kind = focused && describeField(focused, this.reporter.newCache()).kind;
    if (!isShortcut && (kind === 'select' || (kind === 'picker' && key !== 'Enter'))) return;
    if (focused && editability(focused)) this.#pressInField(event, focused, isShortcut);
    else if (isShortcut || /^F\d/.test(key)) this.#addIfHandled(event, focused);
    else this.#pressOnPage(event, focused);
  }

  /** Handles an `input` event, which may be a script's. */
  change(event: Event): void {
    const [first] = event.composedPath();
    if (!(first instanceof Element)) return;
    // A closed shadow root reports its host.
    const element = first.matches('input, select, textarea') ? first : (focusedElement() ?? first);
    if (!event.isTrusted) return void this.typing.noteFilled(first);
    // Typing has been seen before this. Any other such event is from a script's `execCommand`.
    if (event instanceof InputEvent && event.inputType !== 'insertReplacementText') return;
    if (isFileInput(element)) return void this.clicks.chooseFiles(element);
    const field = describeField(element, this.reporter.newCache());
    if (element instanceof HTMLSelectElement) {
      const labels = [...element.selectedOptions].map(({ label }) => tidy(label));
      this.#set(element, element.multiple ? labels : (labels[0] ?? ''), field.label);
    } else if (field.kind === 'picker') this.#set(element, field.value, field.label);
    else if (field.role === 'radio' && this.#isArrowDown) this.#set(element, true, field.label);
    else if (element instanceof HTMLInputElement) this.typing.edit('mayRemove', element);
  }

  #choose(focused: Element): boolean {
    this.typing.commit();
    return this.lists.chooseHighlighted(focused);
  }

  #pressInField(event: KeyboardEvent, field: Element, isShortcut: boolean): void {
    const { key } = event;
    const isLine = editability(field) === 'line';
    if (key === 'Enter' && isLine && !isShortcut) {
      if (field instanceof HTMLInputElement) this.typing.addFilled(field.form);
      if (this.typing.isEditing(field)) this.typing.commit(true);
      else this.#add(event, field);
    } else if (
      key === 'Backspace' &&
      field instanceof HTMLInputElement &&
      !field.value &&
      comboboxOf(field)
    ) {
      // This removes the last tag, which a later choice from the list must not absorb.
      this.reporter.put(this.#draft(event, field));
    } else if (key === 'Enter' && !isShortcut && !event.shiftKey) this.#pressEnterInEditor(event, field);
    else if (key === 'Escape' || (key === 'Enter' && isShortcut)) this.#add(event, field);
    else if (isShortcut && !EDITING_SHORTCUT.test(key)) {
      const formats = !isLine && /^[biu]$/.test(key) && !event.altKey;
      if (!formats) this.#addIfHandled(event, field);
      // A text area's formatting, such as Markdown's, is part of its text.
      else if (field instanceof HTMLTextAreaElement) this.typing.edit('mayRemove', field);
      else {
        this.typing.commit();
        this.reporter.gap('formatting');
      }
    } else if (isLine && /^Arrow(Up|Down)$/.test(key) && roleOf(field) !== 'spinbutton')
      this.#add(event, field);
    else if (!isShortcut && isWriting(key)) {
      if (key.length === 1) this.typing.edit('adds', field, key);
      else this.typing.edit('mayRemove', field);
    }
  }

  /** Enter starts a new line, or else sends the text, as in a chat. The field is empty or gone then. */
  #pressEnterInEditor(event: KeyboardEvent, field: Element): void {
    const { reporter } = this;
    this.typing.commit();
    const step = reporter.draft({ kind: 'key', value: chordOf(event) }, reporter.targetsOf(field, 'field'));
    const read = () => describeField(field, reporter.newCache()).value;
    const before = read();
    this.reporter.afterEvent(() => {
      const isNewLine = field.isConnected && read().length > before.length;
      if (isNewLine || !event.defaultPrevented) this.typing.edit('mayRemove', field);
      else reporter.put(step);
    });
  }

  #pressOnPage(event: KeyboardEvent, focused: Element | undefined): void {
    const { key } = event;
    const role = focused ? roleOf(focused) : '';
    const clicks =
      (key === 'Enter' && /^(button|link)$/.test(role)) ||
      (key === ' ' && /^(button|checkbox|radio|switch)$/.test(role));
    if (focused && clicks) {
      const step = event.repeat ? undefined : this.clicks.activate(focused);
      if (step) this.clicks.noteKey(focused, step);
    } else if (MOVES.test(key) && focused?.matches('input[type=radio]')) {
      this.#isArrowDown = true;
      this.reporter.afterEvent(() => (this.#isArrowDown = false));
    } else if (MOVES.test(key) || key === ' ') this.#addIfHandled(event, focused);
    else if ([...key].length > 1) this.#add(event, focused);
    else this.#addLoose(event, focused);
  }

  #addLoose(event: KeyboardEvent, focused: Element | undefined): void {
    const { reporter } = this;
    if (reporter.last?.id !== this.#loose.at(-1)?.id) this.#loose = [];
    if (reporter.last?.act.reason === 'looseKeys') return;
    if (this.#loose.length < MAX_LOOSE_KEYS) this.#loose.push(this.#add(event, focused));
    else {
      reporter.retract(...this.#loose.splice(0));
      reporter.gap('looseKeys');
    }
  }

  #add(event: KeyboardEvent, focused: Element | undefined): StepReport {
    const step = this.reporter.put(this.#draft(event, focused));
    this.lists.follow(focused, step);
    return step;
  }

  /** A key that the page leaves alone only scrolls, or is one of the browser's own shortcuts. */
  #addIfHandled(event: KeyboardEvent, focused: Element | undefined): void {
    const step = this.#draft(event, focused);
    this.reporter.afterEvent(
      () => event.defaultPrevented && this.lists.follow(focused, this.reporter.put(step)),
    );
  }

  #draft(event: KeyboardEvent, focused: Element | undefined): StepReport {
    this.typing.commit();
    // Focusing the field again would move the caret that the key is meant for.
    const isNamed = focused && isControl(focused) && !this.typing.isEditing(focused);
    const targets = isNamed ? this.reporter.targetsOf(focused, 'field') : undefined;
    return this.reporter.draft({ kind: 'key', value: chordOf(event) }, targets);
  }

  /** Changes of one field in a row, or of one group of radio buttons, are one step. */
  #set(element: Element, value: string | string[] | boolean, label: string): void {
    const { reporter } = this;
    this.typing.commit();
    this.exits.dropLast();
    const last = this.#lastChange;
    const name = element.getAttribute('name');
    const isSame =
      last?.element === element || (value === true && last?.element.getAttribute('name') === name);
    if (last && isSame && last.step.id === reporter.last?.id) reporter.retract(last.step);
    // The list of a card's expiry dates is as secret as its number.
    const isSecret = /\bcc-exp/.test(element.getAttribute('autocomplete') ?? '');
    const act = { kind: 'fill', label, ...(isSecret ? { withheld: 'secret' as const } : { value }) } as const;
    this.#lastChange = { element, step: reporter.add(act, reporter.targetsOf(element, 'field')) };
  }
}

function isWriting(key: string): boolean {
  return [...key].length === 1 || /^(Backspace|Delete|Enter)$/.test(key);
}

function chordOf(event: KeyboardEvent): string {
  const modifiers = heldModifiers(event);
  // Shift has already made its character.
  const isCharacter = [...event.key].length === 1 && event.key !== ' ' && modifiers.join() === 'Shift';
  return [...(isCharacter ? [] : modifiers), event.key === ' ' ? 'Space' : event.key].join('+');
}
