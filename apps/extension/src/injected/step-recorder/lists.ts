import type { Targets } from '../../shared/recorded-steps.js';
import { type Choice, choicesOf, comboboxOf } from '../actions/choices.js';
import { describeField, editability, fieldFor } from '../actions/fields.js';
import { allRoots, closest, focusedElement, isWithin, referenced } from '../dom/flat-tree.js';
import type { Reporter, StepReport } from './reporter.js';

interface OpenList {
  field: Element;
  label: string;
  targets: Targets;
  /** The clicks, text and keys that have led to the next choice. */
  steps: StepReport[];
}

const LIST_FIELD = '[role=combobox], [aria-haspopup=listbox]';
const LINK = 'a[href]:not([href=""], [href^="#"], [href^="javascript:"])';

/** Turns opening a custom list, searching in it and picking an option into one step, whose value can be a parameter. */
export class Lists {
  #list: OpenList | undefined;
  #linkChoice: (() => void) | undefined;

  constructor(private readonly reporter: Reporter) {}

  /** Whether the latest step chose from a list that has stayed open. A replay of that step closes the list itself. */
  get isLeftOpen(): boolean {
    const list = this.#list;
    return !!list && this.reporter.last?.act.kind === 'fill' && isOpen(list);
  }

  /** Notes a step on an element. It may open a list or search in one, and otherwise it leaves the list. */
  follow(element: Element | undefined, step: StepReport): void {
    const list = this.#list;
    const field = element && listFieldOf(element);
    const isClick = step.act.kind === 'click';
    const isSearch = element && !isClick && describeField(element, this.reporter.newCache()).searches;
    const stays = list && (field ? isWithin(field, list.field) : isSearch && isOpen(list));
    if (!stays) this.#list = field && this.#listOf(field);
    if (this.#list) keepSpent(this.#list);
    // A click on another part of the widget may remove a tag. It counts only once it has opened the list.
    if (!isClick || field === element) this.#list?.steps.push(step);
  }

  /** Call before a click. Call the returned function after it, which counts the click if it has opened a list. */
  watchOpening(element: Element): (step: StepReport) => void {
    const expanded = () =>
      [focusedElement() ?? element, element]
        .map(listFieldOf)
        .find((field) => field && stateOf(field) === 'true');
    const before = expanded();
    // A click that makes the field appear, as on a cell or an Edit button, stays a step of its own.
    const present = allRoots()
      .flatMap((root) => [...root.querySelectorAll(LIST_FIELD)])
      .filter((one) => one.checkVisibility());
    return (step) => {
      const field = expanded();
      if (!field || field === before || this.#list?.steps.includes(step)) return;
      if (!present.some((one) => isWithin(field, one))) return;
      this.#list = { ...this.#listOf(field), steps: [step] };
    };
  }

  /** Records a click on an option of the open list. Returns false if the element is none. */
  choose(element: Element): boolean {
    const list = this.#list;
    this.#linkChoice = undefined;
    if (!list || !isOpen(list)) return false;
    const cache = this.reporter.newCache();
    const choices = choicesOf(list.field, cache);
    const choice = choices.find(({ id }) => isWithin(element, cache.memory.element(id)));
    if (!choice || createsOption(choice, list)) return false;
    if (choice.chosen && choice.independent) {
      // A plain click clears the option, but only if the recorded steps have left its list open.
      if (list.steps.length > 0) return false;
      this.reporter.gap('unchosen');
      return true;
    }
    const add = () => {
      keepSpent(list);
      this.reporter.retract(...list.steps.splice(0));
      this.reporter.add({ kind: 'fill', value: nameOf(choice, choices), label: list.label }, list.targets);
      this.#list = list;
    };
    if (!element.closest(LINK)) {
      add();
      return true;
    }
    // A search's suggestion leaves the page and sets no field, even if a script follows the link.
    if (!editability(list.field)) this.#linkChoice = add;
    return false;
  }

  /** An option that is a link was recorded as a click. It is a choice after all if the page does not follow it. */
  afterClick(event: Event): void {
    const [add, click, address] = [this.#linkChoice, this.reporter.last, location.href];
    this.#linkChoice = undefined;
    if (!add || !click) return;
    this.reporter.afterEvent(() => {
      if (!event.defaultPrevented || location.href !== address) return;
      this.reporter.retract(click);
      add();
    });
  }

  /** Records that Enter takes the highlighted option, if there is one. */
  chooseHighlighted(focused: Element): boolean {
    const owners = [focused, comboboxOf(focused) ?? focused];
    const [highlighted = focused] = owners.flatMap((owner) => referenced(owner, 'aria-activedescendant'));
    return this.choose(highlighted);
  }

  #listOf(field: Element): OpenList {
    const { label } = describeField(field, this.reporter.newCache());
    return { field, label, targets: this.reporter.targetsOf(field, 'field'), steps: [] };
  }
}

/** A text that has gone from its field may have become a tag, so it is no search that the next choice replaces. */
function keepSpent({ field, steps }: OpenList): void {
  const isEmpty = field instanceof HTMLInputElement && field.value === '';
  if (isEmpty && steps.some(({ act }) => act.kind === 'type')) steps.length = 0;
}

/** An option such as `Create "red"` quotes the search, so a replay that searched for its label would get another. */
function createsOption({ label }: Choice, { field }: OpenList): boolean {
  const search = field instanceof HTMLInputElement ? field.value.trim() : '';
  return search !== '' && ['"', '”', '“', "'", '…'].some((mark) => label.endsWith(search + mark));
}

function stateOf(field: Element): string | null | undefined {
  return field.closest('[aria-expanded]')?.ariaExpanded;
}

function isOpen({ field, steps }: OpenList): boolean {
  const stated = stateOf(field);
  return field.isConnected && (stated ? stated === 'true' : steps.length > 0);
}

function listFieldOf(element: Element): Element | undefined {
  const isList = (one: Element) => !one.matches('select, input[list]') && !!comboboxOf(one);
  const own = fieldFor(element);
  return isList(own) ? own : closest(element, isList);
}

/** An option's first line is enough, unless another option starts with the same. */
function nameOf({ title, label }: Choice, choices: Choice[]): string {
  return title && choices.filter((other) => other.title === title).length === 1 ? title : label;
}
