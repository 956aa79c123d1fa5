import { descendants } from '../dom/flat-tree.js';
import { isControl, roleOf } from '../semantics/roles.js';
import { checkedState, shownValue } from '../semantics/states.js';
import { comboboxOf, widgetTexts } from './choices.js';

const PRESS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'submit'];
const ENTER = ['keydown', 'keypress', 'keyup'];
/** If the worker never comes back, the person's own clicks must not stay blocked. */
const GUARD_MS = 3000;

/** Everything about a field that its verification went by. */
function stateOf(field: Element): string {
  const options = [...descendants(field)].flatMap((node) =>
    node instanceof Element && isControl(node) ? `${checkedState(node)} ${node.ariaSelected}` : [],
  );
  const tags = comboboxOf(field) ? widgetTexts(field) : [];
  const own = [field.isConnected, shownValue(field, roleOf(field)), checkedState(field), field.ariaValueNow];
  return JSON.stringify([own, options, tags]);
}

/**
 * A timer or a late answer can change a field between its verification and the press that submits it. This compares
 * the fields as the press arrives, and keeps the press from the page if one has changed.
 */
export class SubmitGuard {
  readonly #held = new Map<number, { field: Element; state: string }>();
  #listening: AbortController | undefined;
  #withheld = false;

  /** Remembers a field as it is being verified. @param id The id that the worker first knew it by. */
  hold(id: number, field: Element): void {
    this.#held.set(id, { field, state: stateOf(field) });
  }

  /** Guards the next press or Enter. */
  arm(ids: number[]): void {
    this.#listening?.abort();
    const listening = new AbortController();
    this.#listening = listening;
    this.#withheld = false;
    const held = ids.flatMap((id) => this.#held.get(id) ?? []);
    let isPageHandling = false;
    const accept = () => {
      for (const one of held) one.state = stateOf(one.field);
    };
    const check = (event: Event) => {
      if (!event.isTrusted || (event instanceof KeyboardEvent && event.key !== 'Enter')) return;
      this.#withheld ||= !isPageHandling && held.some(({ field, state }) => stateOf(field) !== state);
      if (this.#withheld) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.type === 'keydown') isPageHandling = true;
      else if (event.type === 'click' || event.type === 'submit') listening.abort();
    };
    const signal = AbortSignal.any([listening.signal, AbortSignal.timeout(GUARD_MS)]);
    for (const type of [...PRESS, ...ENTER]) addEventListener(type, check, { capture: true, signal });
    // A page that acts as the button goes down or up may then empty its fields.
    for (const type of PRESS) addEventListener(type, accept, { signal });
    // Enter fires `change` just before it submits, and a handler of that may still rewrite the value.
    const onChange = () => {
      if (isPageHandling) accept();
      isPageHandling = false;
    };
    addEventListener('change', onChange, { capture: true, signal });
  }

  /** Ends the guard, and returns whether it kept the press from the page. */
  disarm(): boolean {
    this.#listening?.abort();
    this.#held.clear();
    return this.#withheld;
  }
}
