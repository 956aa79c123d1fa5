import { ToolError } from '@nexus/protocol';
import { labelsSecretField } from '../../../shared/secret-names.js';
import { noteLines } from '../../../shared/text.js';
import type { Action } from '../../actions/action.js';
import { vetDialog } from '../../actions/approval/input.js';
import { runAction } from '../../actions/run-action.js';
import { describePrompt } from '../../browser/prompts.js';
import { takeEvents } from '../../page/report.js';
import type { Handler } from '../handler.js';

const DISMISS_MS = 3000;

export const browser_dialog: Handler<'browser_dialog'> = ({ accept, text }, call, { tabs }) =>
  tabs.use(call, { use: 'act', anyPage: true }, (page) =>
    runAction(page, {}, async (action) => {
      const { tab } = page;
      const { dialog } = tab;
      page.assertAllowed();
      if (!dialog) return declinePrompt(action, accept);
      if (accept) await vetDialog(page, dialog, text);
      if (tab.dialog !== dialog)
        throw new ToolError('NO_DIALOG', `The dialog in tab ${tab.id} was answered by the person meanwhile.`);
      action.summary = `${accept ? 'accepted' : 'dismissed'} the ${dialog.type} dialog`;
      call.typed.entered({ label: 'answer', secret: labelsSecretField(dialog.message) }, text);
      action.resume();
      // If the dialog blocked a page load, the agent has not seen that page yet, so it is reported as new.
      action.baseline?.loads.set(page.top, tab.reportedLoads);
      if (accept && dialog.type === 'beforeunload') tab.navigation.expect();
      await tab.cdp.send('Page.handleJavaScriptDialog', { accept, promptText: text ?? dialog.defaultPrompt });
      await tab.changes.until(() => tab.dialog !== dialog, 1000, call.signal);
    }),
  );

/** Some of the browser's own prompts can be declined. None can be accepted. */
async function declinePrompt(action: Action, accept: boolean): Promise<void> {
  const { page } = action;
  const { prompts, id } = page.tab;
  const prompt = prompts.open.find(({ dismiss }) => dismiss) ?? prompts.open[0];
  if (!prompt)
    throw new ToolError(
      'NO_DIALOG',
      [
        `Tab ${id} shows no alert, confirm, prompt or leave-page dialog.`,
        ...noteLines(takeEvents(page)),
      ].join('\n'),
    );
  if (accept || !prompt.dismiss)
    throw new ToolError('NEEDS_USER', `In tab ${id}, ${describePrompt(prompt)}.`);
  action.summary = `declined the browser's prompt for ${prompt.subject}`;
  await action.begin(page.top);
  prompt.dismiss();
  if (!(await page.until(() => !prompts.open.includes(prompt), DISMISS_MS)))
    throw new ToolError(
      'NEEDS_USER',
      `The prompt in tab ${id} is still open. Reload the page, or ask the person.`,
    );
}
