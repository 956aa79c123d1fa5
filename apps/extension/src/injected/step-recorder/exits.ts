import { editability } from '../actions/fields.js';
import { focusedElement } from '../dom/flat-tree.js';
import { roleOf } from '../semantics/roles.js';
import { shownValue } from '../semantics/states.js';
import type { Reporter, StepReport } from './reporter.js';

/**
 * Records that the person has left a field. Many pages save or check a text only then, and a replay of the typing
 * keeps the focus in its field.
 */
export class Exits {
  /** A Tab that has done nothing but move the focus. */
  #plain: StepReport | undefined;

  constructor(private readonly reporter: Reporter) {}

  /** Call for Tab, once the field's text is committed. */
  tab(event: KeyboardEvent, chord: string): void {
    const { reporter } = this;
    const field = focusedElement();
    if (!field || editability(field) !== 'line') return;
    const read = () => shownValue(field, roleOf(field));
    const [before, isInUse] = [read(), this.#isInUse];
    const step = reporter.draft({ kind: 'key', value: chord });
    reporter.afterEvent(() => {
      // A tag input or a list of suggestions takes its text at Tab.
      const isHandled = event.defaultPrevented || read() !== before;
      if (!isHandled && !isInUse) return;
      reporter.put(step);
      this.#plain = isHandled ? undefined : step;
    });
  }

  /** Call before a press of the pointer. Call the result if that press has turned out to be no step. */
  watchPress(): () => void {
    const { last } = this.reporter;
    const field = this.#isInUse ? focusedElement() : null;
    this.#plain = undefined;
    return () => {
      if (field && editability(field) && field !== focusedElement() && this.reporter.last?.id === last?.id)
        this.reporter.add({ kind: 'key', value: 'Tab' });
    };
  }

  /** Call before a step on the element that Tab has led to. Its replay moves the focus by itself. */
  dropLast(): void {
    if (this.#plain && this.#plain.id === this.reporter.last?.id) this.reporter.retract(this.#plain);
    this.#plain = undefined;
  }

  /** Whether the latest step has typed into a field or moved through its suggestions, and has not sent it. */
  get #isInUse(): boolean {
    const { kind, value, options } = this.reporter.last?.act ?? {};
    return kind === 'type' ? !options?.submit : kind === 'key' && /^Arrow/.test(`${value}`);
  }
}
