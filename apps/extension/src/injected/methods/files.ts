import type { Point } from '../../shared/geometry.js';
import { dropAt } from '../files/dropping.js';
import { choose, fileInputOf, isFileInput } from '../files/inputs.js';
import { PageError } from '../page-error.js';
import type { InjectedParts } from '../parts.js';
import { FIELD_ROLES } from '../semantics/roles.js';

/** Handing files to the page. They arrive in pieces, and wait here where the page cannot see them. */
export function filesMethods({ memory, mutations, look, element }: InjectedParts) {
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
    return choose(input, transfer(), look());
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
      const control = look().controlAround(element(id));
      return {
        title: look().describe(element(id)),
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
