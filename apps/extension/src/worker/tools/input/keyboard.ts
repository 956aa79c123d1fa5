import { ToolError } from '@nexus/protocol';
import type { Action } from '../../actions/action.js';
import { focusedIn } from '../../actions/actionability.js';
import { approveKeysAhead, keysIn, vetKeys } from '../../actions/approval/keys.js';
import { clickOn } from '../../actions/click.js';
import { fieldAt, focusField, locateField, unlessGone } from '../../actions/fields/field.js';
import { approveForm, type Filled, fillField, verifyFields } from '../../actions/fields/form.js';
import { checkTypable, typeInto } from '../../actions/fields/type-text.js';
import { chord, pressOn } from '../../actions/keyboard.js';
import { DialogOpen } from '../../browser/errors.js';
import { locate } from '../../locator/locate.js';
import type { Handler } from '../handler.js';

export const browser_type: Handler<'browser_type'> = ({ text, target, clear, submit }, call, { tabs }) =>
  tabs.act(call, {}, async (action) => {
    const { page } = action;
    checkTypable(text);
    if (submit) action.phase = 'midway';
    let field = target === undefined ? undefined : await locateField(page, target);
    if (field?.kind === 'none') {
      // The target may be a cell or a title that turns into a field when it is clicked.
      action.summary = `clicked ${field.title}`;
      await clickOn(action, field);
      await page.ask(field.frame, 'waitForRest');
      field = undefined;
    }
    const focused = field === undefined;
    field ??= await focusedField(action);
    call.typed.noteDestination(field, text);
    // Get approval before the first key, so that repeating an unanswered call does not type anything twice.
    const keys = keysIn(submit ? `${text}\n` : text);
    if (focused) await vetKeys(page, field.frame, keys);
    else await approveKeysAhead(page, { frame: field.frame, handle: field }, keys);
    if (field.typable) await typeInto(action, field, text, { clear, focused });
    else {
      await verifyFields(action, [await fillField(action, field, text)], { strict: true });
      action.summary = `set ${field.title}`;
    }
    action.phase = 'last-input';
    if (submit)
      await pressOn(action, chord('Enter'), () => {
        action.summary += '; pressed Enter';
      });
    return { setsFields: true, submits: submit, watch: !!submit || field.searches };
  });

async function focusedField({ page }: Action) {
  const { handle, title = 'nothing' } = await focusedIn(page);
  const field = handle && (await fieldAt(page, handle));
  if (field && field.kind !== 'none') return field;
  throw new ToolError(
    'NOT_ACTIONABLE',
    `No field has the focus (${title} has), so nothing was typed. Target a field; for keys to the page itself, use browser_computer with type.`,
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
      await focusField(action, { ...handle, title, multiline: false }, 'keep');
      place = ` on ${title}`;
    }
    const note = (name: string) => {
      action.summary = `pressed ${name}${repeat > 1 ? ` ${repeat} times` : ''}${place}`;
    };
    await pressOn(action, pressed, note, repeat);
  });
};

export const browser_fill_form: Handler<'browser_fill_form'> = ({ fields, submit }, call, { tabs }) =>
  tabs.act(call, { setsFields: true, submits: !!submit, watch: !!submit }, async (action) => {
    const { page } = action;
    const filled: Filled[] = [];
    const progress = () =>
      `filled ${filled.length === fields.length ? '' : `${filled.length} of `}${fields.length} field${fields.length === 1 ? '' : 's'}`;
    action.summary = progress();
    action.phase = 'midway';
    try {
      await approveForm(page, fields, submit);
      for (const { target, value } of fields) {
        const field = await locateField(page, target);
        const given = typeof value === 'number' ? String(value) : value;
        const willBlur = filled.length < fields.length - 1;
        filled.push({ ...(await fillField(action, field, given, { willBlur })), target });
        action.sent = action.summary = progress();
      }
      // A text field fires `change` when it loses the focus.
      const last = filled.at(-1)?.field;
      const blurs = last?.kind === 'text' && !last.searches;
      const checked = Promise.all([
        blurs && unlessGone(page.abortOnNavigation().ask(last, 'blur', last.id)),
        verifyFields(action, filled, { strict: submit !== undefined }),
      ]);
      if (submit === undefined) action.settleEarly();
      await checked;
      if (submit === undefined) return;
      await clickOn(action, submit, { prefer: 'button' }, ({ title }) => {
        action.summary = `${progress()}, clicked ${title}`;
        action.phase = 'last-input';
      });
    } catch (error) {
      if (!(error instanceof ToolError) || error instanceof DialogOpen || action.phase !== 'midway')
        throw error;
      const done =
        filled.length === fields.length
          ? 'Every field was tried'
          : `The ${filled.length === 1 ? 'field before it was' : `${filled.length} fields before it were`} set, the rest were not`;
      const state =
        filled.length === 0 && !submit
          ? ''
          : `\n# ${filled.length === 0 ? 'No field was set' : done}${submit ? '; nothing was submitted' : ''}.`;
      throw new ToolError(error.code, error.message + state);
    }
  });
