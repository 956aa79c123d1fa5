import { ToolError } from '@nexus/protocol';
import type { Caret, Field } from '../../../injected/actions/fields.js';
import { quote, shorten } from '../../../shared/text.js';
import { ignoreCodes } from '../../browser/errors.js';
import { findAndExamine } from '../../locator/locate.js';
import type { Found } from '../../locator/search.js';
import type { Handle, Page } from '../../page/page.js';
import { RetryableError, retry } from '../../page/retry.js';
import { type Action, waitForPerson } from '../action.js';
import { waitForActionable } from '../actionability.js';
import { chord, IS_MAC, pressKeys } from '../keyboard.js';

export type FieldHandle = Handle & Field;

/** Returns the field that an element represents, with its current state. */
export async function fieldAt(page: Page, handle: Handle): Promise<FieldHandle> {
  return { frame: handle.frame, document: handle.document, ...(await page.ask(handle, 'field', handle.id)) };
}

/** Waits for the field that a target names. A hidden `<select>` counts if a custom widget replaces it. */
export function locateField(page: Page, target: string): Promise<FieldHandle> {
  const examine = async (found: Found) => {
    const field = await fieldAt(page, found);
    if (!found.hidden || field.standIn !== undefined) return field;
    return new RetryableError(() => new ToolError('NOT_ACTIONABLE', `${field.title} is hidden.`));
  };
  return retry(page, () => findAndExamine(page, target, 'field', examine));
}

/** Returns the field's current state, or undefined if the input has removed it. */
export function readBack(page: Page, field: Handle): Promise<FieldHandle | undefined> {
  return unlessGone(fieldAt(page.abortOnNavigation(), field));
}

/** Blurs a field, and returns its state after the page has reacted. */
export async function blurField(page: Page, field: Handle): Promise<FieldHandle | undefined> {
  await page.ask(field, 'blur', field.id);
  await page.ask(field, 'waitForRest');
  return readBack(page, field);
}

/** Resolves to undefined if the request fails because the element or its document is gone. */
export function unlessGone<Answer>(asked: Promise<Answer>): Promise<Answer | undefined> {
  return asked.catch(ignoreCodes('STALE_REF'));
}

export function describeValue(field: Field): string {
  if (field.kind === 'toggle') return field.checked ? 'checked' : 'unchecked';
  return field.secret && field.value ? '<hidden>' : quote(shorten(field.value, 300));
}

/** Waits until a field is actionable and focuses it, with its text selected or the caret at the end. */
export async function focusField(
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
  // An editor manages its own selection and may hold far more text than it renders, so use its shortcuts.
  if (focus === 'moved' && field.multiline) {
    const toEnd = IS_MAC ? 'Meta+ArrowDown' : 'Control+End';
    await pressKeys(page, field.frame, chord(caret === 'select' ? 'Mod+a' : toEnd));
  }
}

/** Throws if the person has typed into the field. A repeated call is let through. */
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
