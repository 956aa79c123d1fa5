import { ToolError } from '@nexus/protocol';
import type { Page } from '../../page/page.js';
import type { Action } from '../action.js';
import { focusedIn } from '../actionability.js';
import { mayNeedApproval } from '../approval/input.js';
import { keysIn, vetKeys } from '../approval/keys.js';
import { chord, pressKeys, typeText } from '../keyboard.js';
import type { ActionOptions } from '../wait-for-effects.js';
import { describeValue, type FieldHandle, fieldAt, focusField, readBack } from './field.js';

/** A longer text could not be typed before the call times out. */
const MAX_TYPED = 5000;

export function checkTypable(text: string): void {
  if (text.length <= MAX_TYPED) return;
  throw new ToolError(
    'TOO_LARGE',
    `At most ${MAX_TYPED} characters are typed key by key, and this text has ${text.length}. browser_fill_form sets it at once.`,
  );
}

/** Types into a field key by key, and adds its resulting value to the summary. */
export async function typeInto(
  action: Action,
  field: FieldHandle,
  text: string,
  { clear = false, focused = false },
): Promise<void> {
  const { page } = action;
  page.call.typed.entered(field, text);
  if (!focused || clear) await focusField(action, field, clear ? 'select' : 'end');
  // Register the secret now: a one-time code is split over several inputs, and Enter may navigate before any read.
  if (field.secret) page.call.secrets.remember([{ name: '', value: text.trim() }]);
  action.summary = `began typing into ${field.title}`;
  const type = async () => {
    if (clear && field.value) await pressKeys(page, field.frame, chord('Backspace'));
    await action.deliver(field.frame, 'other', undefined, () => typeText(page, field.frame, text));
  };
  await (text.length > 1 ? action.midway(type) : type());
  if (text === '') action.assumeArrived();
  action.sent = action.summary = `typed into ${field.title}`;

  const now = await readBack(page, field);
  if (!now) return;
  if (now.value !== field.value) action.assumeArrived();
  const asTyped = clear ? now.value === text : now.value.includes(text);
  action.summary += now.secret && asTyped ? '' : `, which holds ${describeValue(now)}`;
  if (asTyped) return;
  // A tag input consumes its text at a comma or Enter, and a one-time code input moves the focus to the next box.
  const consumed = /[\n,]/.test(text) || (await focusedIn(page)).handle?.id !== field.id;
  if (!consumed && now.value === (clear ? '' : field.value) && !(await hasChanged(page, field))) {
    throw new ToolError('NOT_ACTIONABLE', `${field.title} refused the text; it holds ${describeValue(now)}.`);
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
    (await page.ask(field, 'settledChanges')).changes.some(({ own, ambient }) => !own && !ambient)
  );
}

/** Types into the focused element, whether or not it is a field. */
export async function typeAtFocus(action: Action, text: string): Promise<ActionOptions> {
  checkTypable(text);
  const { page } = action;
  if (mayNeedApproval(page)) {
    const receiver = (await focusedIn(page)).handle;
    page.call.typed.noteDestination(receiver && (await fieldAt(page, receiver)), text);
  }
  const focus = (await vetKeys(page, page.top, keysIn(text))) ?? (await focusedIn(page));
  const { frame, handle, title = 'the page' } = focus;
  const field = handle && (await fieldAt(page, handle));
  if (field?.typable) {
    await typeInto(action, field, text, { focused: true });
    return { setsFields: true, watch: field.searches || text.includes('\n') };
  }
  action.summary = `sent keys to ${title}, which is no text field`;
  await action.deliver(frame, 'other', undefined, () => typeText(page, frame, text));
  return {};
}
