import type { Act } from '../../shared/recorded-steps.js';
import { describeField, editability, type Field } from '../actions/fields.js';
import { focusedElement } from '../dom/flat-tree.js';
import { roleOf } from '../semantics/roles.js';
import { shownValue } from '../semantics/states.js';
import type { Exits } from './exits.js';
import type { Lists } from './lists.js';
import type { Reporter, StepReport } from './reporter.js';

interface Edit {
  /** There are several if the page passes the focus along a row of boxes, as for a one-time code. */
  elements: Element[];
  /** The field as it was before the first key. */
  before: Field;
  step: StepReport;
  /** What the field held after the person's latest input. What a script writes later does not count. */
  text: string;
  isCommitted: boolean;
  /** The latest input added text, so the field can be empty only if the page has taken that away. */
  adds?: boolean;
  /** The latest key in a one-line field, and the text that it was added to. */
  added?: { key: StepReport; text: string };
  /** Set until the page has handled the latest input. */
  timer?: ReturnType<typeof setTimeout>;
}

const MAX_TEXT = 20_000;
const MAX_CODE = { lines: 30, characters: 2000 };

/**
 * Turns the edits of a field into one step. The text is reported only when the field is left, since a field such as
 * "Token" turns out to be secret only by its whole value. A secret becomes part of no step.
 */
export class Typing {
  /** The step that clicked a field. Typing there replaces it. */
  click: { element: Element; step: StepReport } | undefined;
  #edit: Edit | undefined;
  /** The fields that a script has filled, and the person has not edited since. */
  readonly #filled = new Set<Element>();

  constructor(
    private readonly reporter: Reporter,
    private readonly lists: Lists,
    private readonly exits: Exits,
  ) {}

  /**
   * Call when the person is about to change a field's text.
   * @param added What is typed or inserted, if that is known.
   */
  edit(change: 'adds' | 'mayRemove', element = focusedElement(), added?: string | null): void {
    if (!element || !editability(element)) return;
    const before = describeField(element, this.reporter.newCache());
    if (before.kind === 'picker') return;
    this.#filled.delete(element);
    const edit = this.#continued(element, before) ?? this.#begin(element, before);
    edit.isCommitted = false;
    edit.adds = change === 'adds';
    const isAdded = added?.length === 1 && isLine(edit) && edit.text && getSelection()?.type !== 'Range';
    const key = isAdded && this.reporter.draft({ kind: 'key', value: added === ' ' ? 'Space' : added });
    edit.added = key ? { key, text: edit.text } : undefined;
    clearTimeout(edit.timer);
    // A mask or an editor cancels the event and writes the text itself, so there may be no `input` event to wait for.
    edit.timer = setTimeout(() => {
      this.#read(edit);
      this.#endIfTaken(edit);
    });
  }

  beforeInput({ data, inputType }: InputEvent): void {
    const field = focusedElement();
    // Enter in a one-line field announces a line break too, and Backspace in an empty one a deletion.
    const changesNothing =
      field instanceof HTMLInputElement &&
      (inputType === 'insertLineBreak' || (field.value === '' && inputType.startsWith('delete')));
    if (changesNothing) return;
    this.edit(data ? 'adds' : 'mayRemove', field, data);
  }

  /** Whether the latest step is an edit of this element. */
  isEditing(element: Element): boolean {
    return !!this.#edit?.elements.includes(element) && this.reporter.last?.id === this.#edit.step.id;
  }

  /** Reports the text of the current edit. @param submit Enter has been pressed in the field. */
  commit(submit = false): void {
    const edit = this.#edit;
    if (!edit || (edit.isCommitted && !submit)) return;
    this.#endIfTaken(edit);
    if (edit !== this.#edit) return;
    // An editor may draw its text some time after the key.
    if (edit.timer !== undefined || edit.before.kind === 'editor') this.#read(edit);
    edit.isCommitted = true;
    const act = this.#actOf(edit, submit);
    if (act) this.reporter.put({ ...edit.step, act });
    else this.reporter.gap('unreadableText', edit.step);
    if (submit) this.#edit = undefined;
  }

  /** Commits the edit. What is typed next is another step, even in the next box of a row. */
  leave(): void {
    this.commit();
    if (this.#edit?.before.box) this.#edit = undefined;
  }

  /** Commits the edit. What is typed next is another step, even in the same field. */
  end(): void {
    this.commit();
    this.#edit = undefined;
  }

  noteFilled(element: Element): void {
    if (element.matches('form:has([type=password]) input:read-write') && !this.isEditing(element))
      this.#filled.add(element);
  }

  /** Call when the person sends a form. What a password manager has filled in becomes parameters. */
  addFilled(form: HTMLFormElement | null): void {
    for (const element of this.#filled) {
      if (!form?.contains(element) || !this.#filled.delete(element)) continue;
      const { label, secret, value } = describeField(element, this.reporter.newCache());
      if (secret) this.reporter.addSecret(shownValue(element, roleOf(element)));
      const act: Act = { kind: 'fill', label, withheld: secret ? 'secret' : 'unknown' };
      if (value) this.reporter.add(act, this.reporter.targetsOf(element, 'field'));
    }
  }

  #continued(element: Element, field: Field): Edit | undefined {
    const edit = this.#edit;
    if (!edit || this.reporter.last?.id !== edit.step.id) return undefined;
    if (isLine(edit) && edit.elements.includes(element)) {
      this.#endIfTaken(edit);
      if (edit.timer !== undefined) this.#read(edit);
      // What follows would overwrite a text that has had its effect.
      if (edit !== this.#edit || (edit.text !== '' && isEmptied(element))) return undefined;
    }
    if (field.box && edit.before.box && !edit.elements.includes(element)) edit.elements.push(element);
    return edit.elements.includes(element) ? edit : undefined;
  }

  #begin(element: Element, before: Field): Edit {
    const { reporter, click } = this;
    this.commit();
    this.exits.dropLast();
    if (click?.element === element && click.step.id === reporter.last?.id) reporter.retract(click.step);
    const act: Act = { kind: 'type', label: before.label, options: { clear: true } };
    const step = reporter.add(
      { ...act, withheld: before.secret ? 'secret' : undefined },
      reporter.targetsOf(element, 'field'),
    );
    this.lists.follow(element, step);
    this.#edit = { elements: [element], before, step, text: before.value, isCommitted: false };
    return this.#edit;
  }

  #read(edit: Edit): void {
    clearTimeout(edit.timer);
    edit.timer = undefined;
    edit.text = edit.elements.map((element) => shownValue(element, roleOf(element))).join('');
  }

  /** A tag input takes its text away at a key such as the comma. That key is then a step of its own. */
  #endIfTaken(edit: Edit): void {
    const { added } = edit;
    if (!added || edit.isCommitted || !edit.elements.every(isEmptied)) return;
    clearTimeout(edit.timer);
    Object.assign(edit, { text: added.text, added: undefined, timer: undefined });
    this.end();
    // The last character of a code belongs to the secret.
    if (!this.reporter.last?.act.withheld) this.reporter.put(added.key);
  }

  /** Undefined if the field does not tell all that it holds. */
  #actOf({ elements, before, text, adds }: Edit, submit: boolean): Act | undefined {
    const { label, kind, multiline } = before;
    const { reporter } = this;
    const { secrets } = reporter.newCache().memory;
    const typed: Act = { kind: 'type', label, options: { clear: true, submit: submit || undefined } };
    const isSecretField = elements.some((element) => secrets.has(element));
    if (isSecretField) reporter.addSecret(text);
    if (isSecretField || reporter.holdsSecret(text)) return { ...typed, withheld: 'secret' };
    const earlier = before.value.trim() === '' ? '' : before.value;
    // The field of a terminal or a grid does not keep its text at all.
    if (before.terminal || (kind === 'editor' && before.concealed)) return undefined;
    if (before.code && mayBePartial(elements, text)) return undefined;
    if (adds && text === '') return undefined;
    if (text.length > MAX_TEXT) return { kind: 'fill', label, withheld: 'unknown' };
    // Replacing the whole text would lose its formatting.
    if (kind === 'editor' && !before.code && earlier && text.startsWith(earlier))
      return { kind: 'type', label, value: text.slice(earlier.length) };
    // Typed key by key, a line break may set off the page's own indentation or list marks a second time.
    return multiline && !submit ? { kind: 'fill', label, value: text } : { ...typed, value: text };
  }
}

function isLine({ before, elements }: Edit): boolean {
  return !before.box && elements.every((element) => element instanceof HTMLInputElement);
}

/** A number field has no value either while it shows a text such as "1e". */
function isEmptied(field: Element): boolean {
  return field instanceof HTMLInputElement && field.value === '' && !field.validity.badInput;
}

/** A code editor draws only the lines near its viewport, and a widget in place of folded ones. */
function mayBePartial(editors: Element[], text: string): boolean {
  const isLong = text.split('\n').length > MAX_CODE.lines || text.length > MAX_CODE.characters;
  return isLong || editors.some((editor) => editor.querySelector('[contenteditable=false]'));
}
