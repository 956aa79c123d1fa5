import { ToolError } from '@nexus/protocol';
import type { Action } from '../../actions/action.js';
import { focusedIn } from '../../actions/actionability.js';
import { ANY_TEXT, approveKeysAhead, keysIn, vetKeys } from '../../actions/approval/keys.js';
import { clickOn } from '../../actions/click.js';
import type { Entry } from '../../actions/fields/driver.js';
import { type FieldHandle, fieldAt, focusField, locateField } from '../../actions/fields/field.js';
import { fillField, fillForm } from '../../actions/fields/form.js';
import { pasteAtCell } from '../../actions/fields/paste-block.js';
import { checkStoredSecret, hasStoredSecret } from '../../actions/fields/stored-secret.js';
import { pressEnter } from '../../actions/fields/submit.js';
import { checkTypable, typeInto } from '../../actions/fields/type-text.js';
import { requireVerified, verifyFields } from '../../actions/fields/verify.js';
import { chord, pressOn } from '../../actions/keyboard.js';
import { returnToField } from '../../actions/left-field.js';
import { locate } from '../../locator/locate.js';
import type { Handler } from '../handler.js';

export const browser_type: Handler<'browser_type'> = (
  { text, target, clear, paste, submit },
  call,
  { tabs },
) =>
  tabs.act(call, {}, async (action) => {
    const { page } = action;
    if (!paste) checkTypable(text);
    if (submit) action.phase = 'midway';
    const named = target === undefined ? undefined : await locateField(page, target, { forKeys: true });
    if (named) await checkStoredSecret(page, text, named);
    if (named?.kind === 'none') {
      // The target may be a cell or a title that turns into a field when it is clicked.
      action.summary = `clicked ${named.title}`;
      await clickOn(action, named);
      await page.ask(named.frame, 'waitForRest');
    }
    const focused = !named || named.kind === 'none';
    const field = focused ? await focusedField(action, paste ? named : undefined, paste) : named;
    if (focused) await checkStoredSecret(page, text, field);
    call.typed.noteDestination(field, text);
    // Get approval before the first key, so that repeating an unanswered call does not type anything twice.
    const keys = paste ? [ANY_TEXT] : keysIn(text);
    if (focused) await vetKeys(page, field.frame, keys);
    else await approveKeysAhead(page, { frame: field.frame, handle: field }, keys);

    const cell = named?.cell ? named : field;
    const isBlock =
      paste &&
      !hasStoredSecret(text) &&
      (field.kind === 'none' || (cell.cell && (field.concealed || /[\t\n]./.test(text))));
    if (isBlock || field.typable)
      await page.announce({ kind: isBlock ? 'pasteBlock' : 'type', field, value: text });
    let entries: Entry[];
    if (isBlock) {
      if (!focused) await focusField(action, field, 'keep');
      entries = await pasteAtCell(action, cell, text);
    } else if (field.typable) {
      entries = await typeInto(action, field, text, { clear, focused, paste, submits: submit });
    } else {
      entries = await fillField(action, field, text);
      action.summary = `set ${field.title}`;
      requireVerified(action, await verifyFields(action, entries), !!submit);
    }
    if (submit) await pressEnter(action, entries, field.frame);
    action.phase = 'last-input';
    return { setsFields: !isBlock, submits: submit, watch: !!submit || field.searches };
  });

/** @param clicked What to paste at if nothing has the focus, as in a grid that keeps its selection to itself. */
async function focusedField(
  action: Action,
  clicked: FieldHandle | undefined,
  pastes = false,
): Promise<FieldHandle> {
  const { page } = action;
  await returnToField(action);
  const { handle, title = 'nothing' } = await focusedIn(page);
  const field = handle ? await fieldAt(page, handle) : clicked;
  if (field && (pastes || field.kind !== 'none')) return field;
  throw new ToolError(
    'NOT_ACTIONABLE',
    `No field has the focus (${title} has), so nothing was typed. Target a field; for a cell of a grid, pass paste; for keys to the page itself, use browser_computer with type.`,
  );
}

export const browser_press_key: Handler<'browser_press_key'> = (
  { key, repeat = 1, target },
  call,
  { tabs },
) => {
  const pressed = chord(key);
  return tabs.act(call, {}, async (action) => {
    const { page } = action;
    let place = '';
    if (target !== undefined) {
      const handle = await locate(page, target, 'field');
      const { title } = await page.ask(handle, 'describe', handle.id);
      await approveKeysAhead(page, { frame: handle.frame, handle }, [pressed]);
      action.summary = `focused ${title}`;
      await focusField(action, { ...handle, title }, 'keep');
      place = ` on ${title}`;
    }
    const note = (name: string) => {
      action.summary = `pressed ${name}${repeat > 1 ? ` ${repeat} times` : ''}${place}`;
    };
    await pressOn(action, pressed, note, repeat);
  });
};

export const browser_fill_form: Handler<'browser_fill_form'> = ({ fields, submit }, call, { tabs }) =>
  tabs.act(call, { setsFields: true, submits: !!submit, watch: !!submit }, (action) =>
    fillForm(
      action,
      fields.map(({ target, value }) => ({
        target,
        value: typeof value === 'number' ? String(value) : value,
      })),
      submit,
    ),
  );
