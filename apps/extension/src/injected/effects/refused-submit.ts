import { focusedElement } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';

/** A click or an Enter, and what followed it. */
interface Attempt {
  event: Event;
  /** The form that the browser validates and submits by default after this event. */
  form: HTMLFormElement | null;
  invalid: Element[];
}

/** Notices when constraint validation keeps a form from being submitted. The browser's bubble is not in the page. */
export class RefusedSubmits {
  #attempt: Attempt | undefined;

  constructor(private readonly inAction: () => boolean) {
    addEventListener('click', this.#noteInput, true);
    addEventListener('keydown', this.#noteInput, true);
    // Pages call `checkValidity()` as a field is edited, which fires `invalid` too.
    addEventListener('input', () => this.forget(), true);
  }

  forget(): void {
    this.#attempt = undefined;
  }

  /**
   * The field for which the action's last click or Enter was refused.
   * @param isNew Whether the action has brought a field into view.
   */
  field(isNew: (field: Element) => boolean): Element | undefined {
    if (!this.#attempt) return undefined;
    const { event, form } = this.#attempt;
    const invalid = this.#attempt.invalid.filter((field) => field.matches(':invalid'));
    const byBrowser = form && !event.defaultPrevented && invalid.find((field) => formOf(field) === form);
    // A script's `requestSubmit()` or `reportValidity()` moves the focus to the field. So does a new dialog, though.
    return byBrowser || invalid.find((field) => field === focusedElement() && !isNew(field));
  }

  readonly #noteInput = (event: Event): void => {
    if (!this.inAction()) return;
    const path = event.composedPath().filter((node) => node instanceof Element);
    const button = event.type === 'click' ? path.find(isSubmitButton) : undefined;
    const [target] = path;
    const isEnter = event instanceof KeyboardEvent && event.key === 'Enter';
    const mayTry = event.type === 'click' ? !!button || !path.some(takesFocus) : isEnter;
    if (!target || !mayTry) {
      this.forget();
      return;
    }
    const form = button ? button.form : isEnter && target instanceof HTMLInputElement ? target.form : null;
    const validates = !form?.noValidate && !button?.formNoValidate;
    this.#attempt = { event, form: validates ? form : null, invalid: [] };
    // These events do not leave a shadow root.
    for (const root of [window, (form ?? target).getRootNode()]) {
      root.addEventListener('invalid', this.#noteInvalid, true);
      root.addEventListener('submit', this.#noteSubmit, true);
    }
  };

  readonly #noteInvalid = ({ target }: Event): void => {
    if (target instanceof Element) this.#attempt?.invalid.push(target);
  };

  /** A form that has passed validation is often emptied at once, and is then invalid again. */
  readonly #noteSubmit = ({ target }: Event): void => {
    if (target instanceof HTMLFormElement && (!target.noValidate || target.matches(':valid'))) this.forget();
  };
}

function isSubmitButton(element: Element): element is HTMLButtonElement | HTMLInputElement {
  const isButton = element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
  return isButton && (element.type === 'submit' || element.type === 'image');
}

function takesFocus(element: Element): boolean {
  return element instanceof HTMLLabelElement || (isNativeField(element) && element.type !== 'button');
}

function formOf(field: Element): Element | null {
  return isNativeField(field) ? field.form : field.closest('form');
}
