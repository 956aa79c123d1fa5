import { choicesOf, scrollChoices } from '../acting/choices.js';
import { showsChoice, widgetTexts } from '../acting/combobox.js';
import { type Caret, describeField, fieldFor, focusOn } from '../acting/fields.js';
import { type Kept, keptChoices, lostChoices } from '../acting/kept-choices.js';
import { selectOptions, setPicker } from '../acting/pickers.js';
import type { InjectedParts } from '../parts.js';

/** Reading and setting form fields. */
export function fieldsMethods({ effects, look, element }: InjectedParts) {
  return {
    field: (id: number) => describeField(fieldFor(element(id)), look()),
    focus: (id: number, caret: Caret) => {
      effects.actOn(element(id));
      return focusOn(element(id), caret);
    },
    choices: (id: number) => choicesOf(element(id), look()),
    scrollChoices: (id: number, way: 'top' | 'down') => scrollChoices(element(id), look(), way),
    showsChoice: (id: number, label: string) => showsChoice(element(id), label),
    keptChoices: (id: number, choices: Kept[]) => keptChoices(element(id), choices),
    lostChoices: (id: number, kept: Kept[]) => lostChoices(element(id), kept, look()),
    widgetTexts: (id: number) => widgetTexts(element(id)),
    isOpen: (id: number) => CSS.supports('selector(:open)') && element(id).matches(':open'),
    blur: async (id: number) => {
      const field = element(id);
      if (field instanceof HTMLElement) field.blur();
      // A handler may put off its correction, which the next request has to see.
      await new Promise((resolve) => setTimeout(resolve));
    },
    selectOptions: (id: number, labels: string[]) => {
      const select = element(id);
      effects.actOn(select);
      return select instanceof HTMLSelectElement ? selectOptions(select, labels) : '';
    },
    setPicker: (id: number, value: string) => {
      const input = element(id);
      effects.actOn(input);
      return input instanceof HTMLInputElement ? setPicker(input, value) : '';
    },
  };
}
