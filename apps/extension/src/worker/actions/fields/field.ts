import { ToolError } from '@nexus/protocol';
import type { Caret, Field } from '../../../injected/actions/fields.js';
import { quote, shorten } from '../../../shared/text.js';
import { findAndExamine, ignoreCodes } from '../../locator/locate.js';
import type { Found } from '../../locator/search.js';
import type { Handle, Page } from '../../page/page.js';
import { RetryableError, retry } from '../../page/retry.js';
import { type Action, waitForPerson } from '../action.js';
import { waitForActionable } from '../actionability.js';
import { chord, IS_MAC, pressKeys } from '../keyboard.js';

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
    return new RetryableError(() => new ToolError('NOT_ACTIONABLE', `${field.title} is hidden.`));
  };
  return retry(page, () => findAndExamine(page, target, 'field', examine));
}

/** The field's state now, or undefined if the input has made it go away. */
export function readBack(page: Page, field: Handle): Promise<FieldHandle | undefined> {
  return unlessGone(fieldAt(page.abortOnNavigation(), field));
}

/** Takes the focus from a field, and reads what the page then makes of it. */
export async function leaveField(page: Page, field: Handle): Promise<FieldHandle | undefined> {
  await page.ask(field, 'blur', field.id);
  await page.ask(field, 'waitForRest');
  return readBack(page, field);
}

/** The answer about an element, or undefined if the element or its document has gone. */
export function unlessGone<Answer>(asked: Promise<Answer>): Promise<Answer | undefined> {
  return asked.catch(ignoreCodes('STALE_REF'));
}

/** A field's value for a result. */
export function describeValue(field: Field): string {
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
  await waitForActionable(page, field, { uncover: action.uncover });
  if (caret === 'select') await protectDraft(page, field);
  const focus = await action.beginWith(field.frame, () => page.ask(field, 'focus', field.id, caret));
  if (focus === 'refused') {
    throw new ToolError(
      'NOT_ACTIONABLE',
      `${field.title} does not take the focus, so no key was sent. Click it, then send the keys without a target.`,
    );
  }
  // An editor keeps its own selection, and may hold far more text than it has in the document.
  if (focus === 'moved' && field.multiline) {
    const toEnd = IS_MAC ? 'Meta+ArrowDown' : 'Control+End';
    await pressKeys(page, field.frame, chord(caret === 'select' ? 'Mod+a' : toEnd));
  }
}

/** Throws once if the person has written into the field. */
async function protectDraft(page: Page, field: Handle): Promise<void> {
  await waitForPerson(page);
  const { draftSince } = page.tab.person;
  if (draftSince === undefined || !(await page.ask(field, 'takeDraft', field.id, draftSince))) return;
  const draft = await fieldAt(page, field);
  throw new ToolError(
    'INTERRUPTED',
    `The person has typed into ${draft.title}, so its text was not replaced. It holds ${describeValue(draft)}. To replace that, call again.`,
  );
}
