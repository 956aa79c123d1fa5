import { ToolError } from '@nexus/protocol';
import { act } from '../../acting/action.js';
import { clickOn } from '../../acting/clicking.js';
import { type Filled, fillField } from '../../acting/forms.js';
import { locateField, unlessGone } from '../../acting/typing.js';
import { verifyFields } from '../../acting/verifying.js';
import type { Handler } from '../../calls/dispatcher.js';
import { foreseeForm } from '../../policy/risky-forms.js';
import { DialogOpen } from '../../tabs/interruptions.js';

export const fillForm: Handler<'browser_fill_form'> = ({ fields, submit, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [...fields.map(({ target }) => target), submit] }, (page) =>
    act(page, async (action) => {
      const filled: Filled[] = [];
      const progress = () =>
        `filled ${filled.length === fields.length ? '' : `${filled.length} of `}${fields.length} field${fields.length === 1 ? '' : 's'}`;
      action.summary = progress();
      action.unfinished = action.tellsOwnState = true;
      action.watch = false;
      try {
        await foreseeForm(page, fields, submit);
        for (const { target, value } of fields) {
          const field = await locateField(page, target);
          const given = typeof value === 'number' ? String(value) : value;
          const leaves = filled.length < fields.length - 1;
          filled.push({ ...(await fillField(action, field, given, { leaves })), target });
          action.sent = action.summary = progress();
        }
        // A text field fires `change` when it loses the focus.
        const last = filled.at(-1)?.field;
        const blurs = last?.kind === 'text' && !last.searches;
        const checked = Promise.all([
          blurs && unlessGone(page.unlessLeaving().ask(last, 'blur', last.id)),
          verifyFields(action, filled, { strict: submit !== undefined }),
        ]);
        if (submit === undefined) action.settleEarly();
        await checked;
        if (submit === undefined) return;
        action.watch = action.submits = true;
        await clickOn(action, submit, { prefer: 'button' }, ({ title }) => {
          action.summary = `${progress()}, clicked ${title}`;
          action.unfinished = false;
        });
      } catch (error) {
        if (!(error instanceof ToolError) || error instanceof DialogOpen || !action.unfinished) throw error;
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
    }),
  );
