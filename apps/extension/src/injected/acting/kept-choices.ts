import { isVisible } from '../dom/appearance.js';
import type { ElementCache } from '../look.js';
import { roleOf } from '../semantics/roles.js';
import { checkedState, shownValue } from '../semantics/states.js';
import { type Choice, choicesOf } from './choices.js';
import { comboboxOf, showsChoice, showsTag, widgetTexts } from './combobox.js';
import { standInFor } from './surface.js';

/** A choice, and how its field displayed it. */
export interface Kept extends Pick<Choice, 'id' | 'label'> {
  asTag?: boolean;
  /** The text of its input, once the focus had left that. */
  asValue?: string;
}

/** "+2", "3 selected" or "and 2 more", in place of tags. A framework may split the number from its words. */
const COUNT = /\+\s*\d|^\d{1,2}$|^\d+\s+\p{L}|\d\s+(more|weitere)/u;

/** The choices that a combobox displays. It cannot be seen to lose the others. */
export function keptChoices(field: Element, choices: Kept[]): Kept[] {
  return choices
    .map(({ id, label }) => ({ id, label, asTag: showsTag(field, label) }))
    .filter(({ label, asTag }) => asTag || showsChoice(field, label));
}

/** The labels of the choices that a field has lost. None where that cannot be told. */
export function lostChoices(field: Element, kept: Kept[], look: ElementCache): string[] {
  const widget = (field instanceof HTMLSelectElement && standInFor(field)) || field;
  const lost = comboboxOf(widget) ? lostInCombobox(widget, kept) : lostInGroup(widget, kept, look);
  return lost.map(({ label }) => label);
}

function lostInCombobox(field: Element, kept: Kept[]): Kept[] {
  if (!isVisible(field)) return [];
  const isCount = (text: string) => COUNT.test(text) && !kept.some(({ label }) => label.includes(text));
  if (kept.length > 1 && widgetTexts(field).some(isCount)) return [];
  const value = shownValue(field, roleOf(field));
  return kept.filter(({ label, asTag, asValue }) => {
    if (asTag && showsTag(field, label)) return false;
    if (asValue && value) return value !== asValue;
    // An input may trade its tag for text.
    return (asTag && !value) || !showsChoice(field, label);
  });
}

/** A group may be drawn anew, so labels are compared. An option that is hidden or disabled is asked itself. */
function lostInGroup(group: Element, kept: Kept[], look: ElementCache): Kept[] {
  const now = choicesOf(group, look);
  return kept.filter(({ id, label }) => {
    if (now.some((choice) => choice.chosen && choice.label === label)) return false;
    const option = look.memory.ids.lookUp(id);
    if (!(option instanceof Element)) return now.length > 0;
    return checkedState(option) !== true && option.ariaSelected !== 'true';
  });
}
