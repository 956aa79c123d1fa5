import type { Point } from '../../shared/geometry.js';
import {
  choicesOf,
  type KeptChoice,
  keptChoices,
  lostChoices,
  scrollChoices,
  showsChoice,
  widgetTexts,
} from '../actions/choices.js';
import { type Caret, describeField, fieldFor, focusOn, selectOptions, setPicker } from '../actions/fields.js';
import { choose, dropAt, fileInputOf, isFileInput } from '../actions/files.js';
import { PageError } from '../page-error.js';
import { FIELD_ROLES } from '../semantics/roles.js';
import type { MethodContext } from './context.js';

/** Reading and setting form fields. */
export function fieldMethods({ effects, newCache, element }: MethodContext) {
  return {
    field: (id: number) => describeField(fieldFor(element(id)), newCache()),
    focus: (id: number, caret: Caret) => {
      effects.actOn(element(id));
      return focusOn(element(id), caret);
    },
    choices: (id: number) => choicesOf(element(id), newCache()),
    scrollChoices: (id: number, way: 'top' | 'down') => scrollChoices(element(id), newCache(), way),
    showsChoice: (id: number, label: string) => showsChoice(element(id), label),
    keptChoices: (id: number, choices: KeptChoice[]) => keptChoices(element(id), choices),
    lostChoices: (id: number, kept: KeptChoice[]) => lostChoices(element(id), kept, newCache()),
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

/** Handing files to the page. They arrive in pieces, and wait here where the page cannot see them. */
export function fileMethods({ memory, mutations, newCache, element }: MethodContext) {
  let pieces: Blob[] = [];
  let files: File[] = [];
  const transfer = () => {
    const made = new DataTransfer();
    for (const file of files) made.items.add(file);
    return made;
  };
  const chooseIn = (input: Element) => {
    if (!isFileInput(input)) throw new PageError('NOT_ACTIONABLE', 'The field takes no files any more.');
    mutations.noteInput();
    return choose(input, transfer(), newCache());
  };
  return {
    contentType: () => document.contentType,
    addPiece: (base64: string) => {
      const binary = atob(base64);
      const bytes = new Uint8Array(binary.length);
      for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
      pieces.push(new Blob([bytes]));
    },
    finishFile: (name: string, type: string, lastModified: number) => {
      files.push(new File(pieces.splice(0), name, { type, lastModified }));
    },
    forgetFiles: () => {
      [pieces, files] = [[], []];
    },
    /** How an element may take files: through an input, or else by a click or a drop. */
    uploadWays: (id: number) => {
      const input = fileInputOf(element(id));
      const control = newCache().controlAround(element(id));
      return {
        title: newCache().describe(element(id)),
        input: input ? memory.ids.idOf(input) : null,
        clickable: !!control && !FIELD_ROLES.has(control.role),
      };
    },
    chooseFiles: (id: number) => chooseIn(element(id)),
    /** For the input of a chooser, which need not be in the document. */
    answerChooser: chooseIn,
    dropFiles: (point: Point, anywhere: boolean) => {
      mutations.noteInput();
      return dropAt(point, transfer(), anywhere);
    },
  };
}
