import { ToolError } from '@nexus/protocol';
import { chord, IS_MAC, pressKeys, typeText } from '../input/keyboard.js';
import type { Caret, Field } from '../page/acting/fields.js';
import { quote, shorten } from '../page/text.js';
import { isWatched } from '../policy/input-risks.js';
import { keysIn, vetKeys } from '../policy/risky-keys.js';
import { DocumentGone } from '../tabs/interruptions.js';
import type { Handle, Page } from '../tabs/page.js';
import type { Action } from './action.js';
import { aimAt, focusedIn } from './aiming.js';
import { giveWay } from './giving-way.js';
import { type Found, lookAt, NotYet, persist } from './targets.js';

export type FieldHandle = Handle & Field;

/** The field that an element stands for, with its present state. */
export async function fieldAt(page: Page, handle: Handle): Promise<FieldHandle> {
  return { frame: handle.frame, document: handle.document, ...(await page.ask(handle, 'field', handle.id)) };
}

/** The field that a target names, once it is there. A hidden select counts if a widget stands in for it. */
export function locateField(page: Page, target: string): Promise<FieldHandle> {
  const examine = async (found: Found) => {
    const field = await fieldAt(page, found);
    if (!found.hidden || field.standIn !== undefined) return field;
    return new NotYet(() => new ToolError('NOT_ACTIONABLE', `${field.title} is hidden.`));
  };
  return persist(page, () => lookAt(page, target, 'field', examine));
}

/** The field's state now, or undefined if the input has made it go away. */
export function readBack(page: Page, field: Handle): Promise<FieldHandle | undefined> {
  return unlessGone(fieldAt(page.unlessLeaving(), field));
}

/** Takes the focus from a field, and reads what the page then makes of it. */
export async function leaveField(page: Page, field: Handle): Promise<FieldHandle | undefined> {
  await page.ask(field, 'blur', field.id);
  await page.ask(field, 'rest');
  return readBack(page, field);
}

/** The answer about an element, or undefined if the element or its document has gone. */
export function unlessGone<Answer>(asked: Promise<Answer>): Promise<Answer | undefined> {
  return asked.catch((error: unknown) => {
    if (error instanceof DocumentGone || (error instanceof ToolError && error.code === 'STALE_REF'))
      return undefined;
    throw error;
  });
}

/** A field's value for a result. */
export function spoken(field: Field): string {
  if (field.kind === 'toggle') return field.checked ? 'checked' : 'unchecked';
  return field.secret && field.value ? '<hidden>' : quote(shorten(field.value, 300));
}

/** Gives a field the keyboard once it is ready, with its text selected or the caret at the end. */
export async function enterField(
  action: Action,
  field: Handle & Pick<Field, 'title' | 'multiline'>,
  caret: Caret,
): Promise<void> {
  const { page } = action;
  await aimAt(page, field, { uncover: action.uncover });
  if (caret === 'select') await spareDraft(page, field);
  const focus = await action.beginWith(field.frame, () => page.ask(field, 'focus', field.id, caret));
  if (focus === 'refused') {
    throw new ToolError(
      'NOT_ACTIONABLE',
      `${field.title} does not take the focus, so no key was sent. Click it, then send the keys without a target.`,
    );
  }
  // An editor keeps its own selection, and may hold far more text than it has in the document.
  if (focus === 'moved' && field.multiline) {
    await pressKeys(
      page,
      field.frame,
      chord(caret === 'select' ? 'Mod+a' : IS_MAC ? 'Meta+ArrowDown' : 'Control+End'),
    );
  }
}

/** Throws once if the person has written into the field. */
async function spareDraft(page: Page, field: Handle): Promise<void> {
  await giveWay(page);
  const { draftSince } = page.tab.person;
  if (draftSince === undefined || !(await page.ask(field, 'takeDraft', field.id, draftSince))) return;
  const draft = await fieldAt(page, field);
  throw new ToolError(
    'INTERRUPTED',
    `The person has typed into ${draft.title}, so its text was not replaced. It holds ${spoken(draft)}. To replace that, call again.`,
  );
}

/** More would not be done within a call's time. */
const MAX_TYPED = 5000;

export function checkTypable(text: string): void {
  if (text.length <= MAX_TYPED) return;
  throw new ToolError(
    'TOO_LARGE',
    `At most ${MAX_TYPED} characters are typed key by key, and this text has ${text.length}. browser_fill_form sets it at once.`,
  );
}

export interface Typing {
  text: string;
  clear?: boolean;
}

/** Types key by key into a field, and says what it holds afterwards. */
export async function typeInto(
  action: Action,
  field: FieldHandle,
  { text, clear }: Typing,
  { focused = false } = {},
): Promise<void> {
  const { page } = action;
  page.call.trace.typed(field, text);
  if (!focused || clear) await enterField(action, field, clear ? 'select' : 'end');
  // The boxes of a code hold a character each, and Enter may take the page away before it tells a value.
  if (field.secret) page.call.secrets.remember([{ name: '', value: text.trim() }]);
  const { unfinished } = action;
  action.summary = `began typing into ${field.title}`;
  action.unfinished ||= text.length > 1;
  if (clear && field.value) await pressKeys(page, field.frame, chord('Backspace'));
  await action.deliver(field.frame, 'other', undefined, () => typeText(page, field.frame, text));
  action.lost &&= text !== '';
  action.unfinished = unfinished;
  action.sent = action.summary = `typed into ${field.title}`;

  const now = await readBack(page, field);
  if (!now) return;
  action.lost &&= now.value === field.value;
  const asTyped = clear ? now.value === text : now.value.includes(text);
  action.summary += now.secret && asTyped ? '' : `, which holds ${spoken(now)}`;
  if (asTyped) return;
  // A tag input consumes text at a comma or Enter, and a code input passes the focus on.
  const consumed = /[\n,]/.test(text) || (await focusedIn(page)).handle?.id !== field.id;
  if (!consumed && now.value === (clear ? '' : field.value) && !(await hasChanged(page, field))) {
    throw new ToolError('NOT_ACTIONABLE', `${field.title} refused the text; it holds ${spoken(now)}.`);
  }
  action.notes.push(
    field.concealed && !now.value
      ? 'the page took the keys, and left the field empty'
      : 'the field changed what was typed',
  );
}

/** Code editors and terminals take keys through a hidden field that stays empty, and draw the text elsewhere. */
async function hasChanged(page: Page, field: FieldHandle): Promise<boolean> {
  return (
    (field.multiline || field.concealed) &&
    (await page.ask(field, 'settle')).changes.some(({ own, ambient }) => !own && !ambient)
  );
}

/** Types where the focus is, be that a field or not. */
export async function typeAtFocus(action: Action, text: string): Promise<void> {
  checkTypable(text);
  const { page } = action;
  if (isWatched(page)) {
    const receiver = (await focusedIn(page)).handle;
    page.call.typed.goesTo(receiver && (await fieldAt(page, receiver)), text);
  }
  const {
    frame,
    handle,
    title = 'the page',
  } = (await vetKeys(page, page.top, keysIn(text))) ?? (await focusedIn(page));
  const field = handle && (await fieldAt(page, handle));
  if (field?.typable) {
    await typeInto(action, field, { text }, { focused: true });
    action.tellsOwnState = true;
    action.watch = field.searches || text.includes('\n');
    return;
  }
  action.summary = `sent keys to ${title}, which is no text field`;
  await action.deliver(frame, 'other', undefined, () => typeText(page, frame, text));
}
