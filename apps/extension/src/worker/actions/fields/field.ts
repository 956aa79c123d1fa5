import { ToolError } from '@nexus/protocol';
import type { Caret, Field } from '../../../injected/actions/fields.js';
import { quote, shorten } from '../../../shared/text.js';
import { ignoreCodes } from '../../browser/errors.js';
import { findAndExamine } from '../../locator/locate.js';
import type { Found } from '../../locator/search.js';
import type { Handle, Page } from '../../page/page.js';
import { RetryableError, retry } from '../../page/retry.js';
import { type Action, waitForPerson } from '../action.js';
import { focusedIn, waitForActionable } from '../actionability.js';
import { chord, IS_MAC, pressKeys } from '../keyboard.js';

export interface FieldHandle extends Handle, Field {
  /** `focusIfReady` has just focused it, so `focusField` has nothing to do. */
  ready?: boolean;
}

/** Returns the field that an element represents, with its current state. */
export async function fieldAt(page: Page, handle: Handle): Promise<FieldHandle> {
  return { frame: handle.frame, document: handle.document, ...(await page.ask(handle, 'field', handle.id)) };
}

/**
 * Waits for the field that a target names. A hidden `<select>` counts if a custom widget replaces it.
 * @param forKeys A text area out of sight counts too, since grids and terminals take their keys through one.
 */
export function locateField(page: Page, target: string, { forKeys = false } = {}): Promise<FieldHandle> {
  const examine = async (found: Found) => {
    const field = await fieldAt(page, found);
    if (!found.hidden || field.standIn !== undefined || field.focused) return field;
    if (forKeys && field.multiline && (await page.ask(field, 'takesKeys', field.id)))
      return { ...field, kind: 'editor' as const, concealed: true };
    return new RetryableError(() => new ToolError('NOT_ACTIONABLE', `${field.title} is hidden.`));
  };
  return retry(page, () => findAndExamine(page, target, 'field', examine));
}

/** Checks and focuses a field in one round trip. Returns undefined if it has changed, or has to be waited for. */
export async function focusIfReady(
  action: Action,
  field: Handle & Partial<Pick<Field, 'label'>>,
): Promise<FieldHandle | undefined> {
  const { page } = action;
  const { frame, document, id, label } = field;
  // A frame may itself be covered, and the person's text is not replaced without a warning.
  if (frame !== page.top || page.tab.person.draftSince !== undefined) return undefined;
  const now = await unlessGone(action.beginWith(frame, () => page.ask(field, 'focusIfReady', id, label)));
  return now ? { frame, document, ...now } : undefined;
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
  if (field.checked === 'mixed') return 'mixed';
  if (field.kind === 'toggle') return field.checked ? 'checked' : 'unchecked';
  return field.secret && field.value ? '<hidden>' : quote(shorten(field.value, 300));
}

/** Waits until a field is actionable and focuses it, with its text selected or the caret at the end. */
export async function focusField(
  action: Action,
  field: Handle & Pick<Field, 'title'> & Partial<FieldHandle>,
  caret: Caret,
): Promise<void> {
  const { page } = action;
  if (field.ready) return;
  // A slider may be too thin to hit, and a code editor's field has no size. Both need only the focus.
  const needsOnlyFocus =
    field.kind === 'slider' || (field.concealed && (field.kind === 'editor' || field.focused));
  if (!needsOnlyFocus || !(await page.ask(field, 'takesKeys', field.id)))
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
  if (focus !== 'moved' || field.kind !== 'editor' || field.terminal) return;
  // In an empty block of a block editor, select-all would select every block.
  if (!field.concealed && field.value === '') return;
  const toEnd = IS_MAC ? 'Meta+ArrowDown' : 'Control+End';
  await pressKeys(page, field.frame, chord(caret === 'select' ? 'Mod+a' : toEnd));
  await page.ask(field, 'nextFrame');
  if ((await focusedIn(page, field.frame)).handle?.id !== field.id) throw lostFocus(field);
}

export function lostFocus({ title }: Pick<Field, 'title'>): ToolError {
  return new ToolError('NOT_ACTIONABLE', `${title} lost the focus before its text was sent. Read the page.`);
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
