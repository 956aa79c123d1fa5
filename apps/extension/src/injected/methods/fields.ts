import type { Point } from '../../shared/geometry.js';
import { isCut, isEmpty, overlap } from '../../shared/geometry.js';
import { checkActionability } from '../actions/actionability.js';
import {
  choicesOf,
  type KeptChoice,
  keptChoices,
  lostChoices,
  otherChoices,
  scrollChoices,
  showsChoice,
  widgetTexts,
} from '../actions/choices.js';
import { copy, paste } from '../actions/clipboard.js';
import { enterSecret } from '../actions/enter-secret.js';
import {
  type Caret,
  describeField,
  fieldFor,
  fieldsInBlock,
  focusOn,
  isConcealed,
  selectOptions,
  setPicker,
} from '../actions/fields.js';
import { choose, dropAt, fileInputOf, isFileInput } from '../actions/files.js';
import { RemovedFields } from '../actions/removed-fields.js';
import { SubmitGuard } from '../actions/submit-guard.js';
import { focusAfterKey, TypingLog } from '../actions/typing-log.js';
import { allRoots, focusedElement } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import { viewportBox } from '../dom/panes.js';
import { isVisible } from '../dom/visibility.js';
import { isBehind } from '../locator/matching.js';
import { PageError } from '../page-error.js';
import { FIELD_ROLES } from '../semantics/roles.js';
import { isDisabled } from '../semantics/states.js';
import type { MethodContext } from './context.js';

/** An editor may take a paste at once, and insert its text a moment later. */
const ASYNC_PASTE_MS = 700;
/** A page can keep a key from our listener, or move the focus to another frame. */
const KEY_MS = 500;

function isInView(element: Element): boolean {
  const box = element.getBoundingClientRect();
  return !isEmpty(box) && !isCut(overlap(box, viewportBox()), box);
}

/** Reading and setting form fields. */
export function fieldMethods({ memory, mutations, effects, firstPaint, newCache, element }: MethodContext) {
  const removed = new RemovedFields();
  const guard = new SubmitGuard();
  const typingLog = new TypingLog();
  let keyReleased: Promise<unknown> | undefined;
  let blurred: HTMLElement | undefined;
  const field = (id: number) => {
    const found = fieldFor(element(id));
    removed.keep(memory.ids.idOf(found), found);
    return describeField(found, newCache());
  };
  const focus = (id: number, caret: Caret) => {
    keyReleased = new Promise((resolve) => addEventListener('keyup', resolve, { capture: true, once: true }));
    effects.actOn(element(id));
    return focusOn(element(id), caret);
  };
  return {
    field,
    focus,
    /**
     * Finds out that a field is still what it was and can be used where it is, and focuses it if it is one that needs
     * no more than that. Null if the worker has to take these steps one by one.
     */
    focusIfReady: async (id: number, label?: string) => {
      await firstPaint;
      const cache = newCache();
      const now = field(id);
      const found = element(now.id);
      if (now.label !== (label ?? now.label) || !isInView(found)) return null;
      if (!('point' in (await checkActionability(found, { enabled: true }, cache, mutations)))) return null;
      const caret =
        now.kind === 'text' && now.typable ? 'select' : now.kind === 'select' && !now.standIn && 'keep';
      return { ...now, ready: !!caret && focus(now.id, caret) !== 'refused' };
    },
    /** Sent beside the input for a field that was just focused, which saves a round trip after it. */
    fieldAfterKey: async (id: number) => {
      await Promise.race([keyReleased, new Promise((resolve) => setTimeout(resolve, KEY_MS))]);
      return field(id);
    },
    /** Whether the keyboard can reach a control: it is rendered, enabled, and not behind a dialog. */
    takesKeys: (id: number) =>
      element(id) === focusedElement() ||
      (element(id).checkVisibility({ visibilityProperty: true }) &&
        !isDisabled(element(id)) &&
        !isBehind(element(id), openModal())),
    removedField: (id: number) => removed.lastState(id),
    successorOf: (id: number) => {
      const successor = removed.successor(id);
      return successor ? memory.ids.idOf(successor) : null;
    },
    holdField: (id: number, knownAs: number) => guard.hold(knownAs, element(id)),
    guardSubmit: (ids: number[]) => guard.arm(ids),
    submitWasWithheld: () => guard.disarm(),
    startTypingLog: () => typingLog.start(),
    endTypingLog: () => typingLog.end(newCache()),
    focusAfterKey: (id: number, ms: number) =>
      focusAfterKey(ms, newCache, (focused) => memory.ids.idOf(focused) === id),
    paste: async (id: number | undefined, text: string) => {
      mutations.noteInput();
      const changed = mutations.next(ASYNC_PASTE_MS);
      const outcome = paste(text, id === undefined ? undefined : element(id), (area) =>
        isConcealed(area, newCache()),
      );
      if (outcome === 'handled') await changed;
      return outcome;
    },
    enterSecret: (id: number, text: string, origin: string) => {
      mutations.noteInput();
      enterSecret(element(id), text, origin, memory.secrets);
    },
    showsSecretField: () =>
      allRoots().some((root) =>
        [...root.querySelectorAll('input, textarea')].some(
          (each) => isVisible(each) && memory.secrets.has(each),
        ),
      ),
    copy: (id: number) => copy(element(id)),
    fieldsInBlock: (id: number, widths: number[]) =>
      fieldsInBlock(element(id), widths)?.map((found) => memory.ids.idOf(found)) ?? null,
    hasCanvas: () => [...document.querySelectorAll('canvas')].some(isVisible),
    otherChoices: (id: number, labels: string[]) => otherChoices(element(id), labels),
    choices: (id: number) => choicesOf(element(id), newCache()),
    scrollChoices: (id: number, way: 'top' | 'down') => scrollChoices(element(id), newCache(), way),
    showsChoice: (id: number, label: string) => showsChoice(element(id), label),
    keptChoices: (id: number, choices: KeptChoice[]) => keptChoices(element(id), choices),
    lostChoices: (id: number, kept: KeptChoice[]) => lostChoices(element(id), kept, newCache()),
    widgetTexts: (id: number) => widgetTexts(element(id)),
    isOpen: (id: number) => element(id).matches(':open'),
    blur: async (id: number) => {
      const left = element(id);
      blurred = left instanceof HTMLElement && left === focusedElement() ? left : undefined;
      blurred?.blur();
      for (const type of ['focusin', 'pointerdown'])
        addEventListener(type, () => (blurred = undefined), { capture: true, once: true });
      // A handler may put off its correction, which the next request has to see.
      await new Promise((resolve) => setTimeout(resolve));
    },
    /** Gives the focus back to a field that `blur` took it from, unless it has been anywhere else since. */
    undoBlur: (id: number) => {
      if (blurred === element(id) && !focusedElement()) blurred.focus({ preventScroll: true });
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
