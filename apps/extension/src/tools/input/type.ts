import { ToolError } from '@nexus/protocol';
import { type Action, act } from '../../acting/action.js';
import { focusedIn } from '../../acting/aiming.js';
import { clickOn } from '../../acting/clicking.js';
import { fillField } from '../../acting/forms.js';
import { pressOn } from '../../acting/pressing.js';
import { checkTypable, fieldAt, locateField, typeInto } from '../../acting/typing.js';
import { verifyFields } from '../../acting/verifying.js';
import type { Handler } from '../../calls/dispatcher.js';
import { chord } from '../../input/keyboard.js';
import { foreseeKeys, keysIn, vetKeys } from '../../policy/risky-keys.js';

export const type: Handler<'browser_type'> = ({ text, target, clear, submit, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [target] }, (page) =>
    act(page, async (action) => {
      checkTypable(text);
      action.unfinished = !!submit;
      let field = target === undefined ? undefined : await locateField(page, target);
      if (field?.kind === 'none') {
        // A cell or a title that turns into a field when it is clicked.
        action.summary = `clicked ${field.title}`;
        await clickOn(action, field);
        await page.ask(field.frame, 'rest');
        field = undefined;
      }
      const focused = field === undefined;
      field ??= await focusedField(action);
      call.typed.goesTo(field, text);
      // Asked before the first key, so that a repeat after no answer types nothing twice.
      const keys = keysIn(submit ? `${text}\n` : text);
      if (focused) await vetKeys(page, field.frame, keys);
      else await foreseeKeys(page, { frame: field.frame, handle: field }, keys);
      if (field.typable) await typeInto(action, field, { text, clear }, { focused });
      else {
        await verifyFields(action, [await fillField(action, field, text)], { strict: true });
        action.summary = `set ${field.title}`;
      }
      action.unfinished = false;
      action.tellsOwnState = true;
      action.submits = !!submit;
      action.watch = !!submit || field.searches;
      if (!submit) return;
      await pressOn(action, chord('Enter'), () => {
        action.summary += '; pressed Enter';
      });
    }),
  );

async function focusedField({ page }: Action) {
  const { handle, title = 'nothing' } = await focusedIn(page);
  const field = handle && (await fieldAt(page, handle));
  if (field && field.kind !== 'none') return field;
  throw new ToolError(
    'NOT_ACTIONABLE',
    `No field has the focus (${title} has), so nothing was typed. Target a field; for keys to the page itself, use browser_computer with type.`,
  );
}
