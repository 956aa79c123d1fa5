import { ToolError } from '@nexus/protocol';
import { labelsSecretField } from '../../../shared/secret-names.js';
import { noteLines } from '../../../shared/text.js';
import type { Action } from '../../actions/action.js';
import { vetDialog } from '../../actions/approval/input.js';
import { hasStoredSecret, notSecretField, originOf } from '../../actions/fields/stored-secret.js';
import { runAction } from '../../actions/run-action.js';
import type { Dialog } from '../../browser/errors.js';
import { describePrompt } from '../../browser/prompts.js';
import type { Page } from '../../page/page.js';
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
      const origin = accept && hasStoredSecret(text) ? await checkPrompt(page, dialog, text) : undefined;
      if (accept) await vetDialog(page, dialog, text);
      const answer = origin && text ? await call.stored.expand(text, origin) : text;
      if (tab.dialog !== dialog)
        throw new ToolError('NO_DIALOG', `The dialog in tab ${tab.id} was answered by the person meanwhile.`);
      action.summary = `${accept ? 'accepted' : 'dismissed'} the ${dialog.type} dialog`;
      call.typed.entered({ label: 'answer', secret: labelsSecretField(dialog.message) }, text);
      action.resume();
      // If the dialog blocked a page load, the agent has not seen that page yet, so it is reported as new.
      action.baseline?.loads.set(page.top, tab.reportedLoads);
      if (accept && dialog.type === 'beforeunload') tab.navigation.expect();
      await tab.cdp.send('Page.handleJavaScriptDialog', {
        accept,
        promptText: answer ?? dialog.defaultPrompt,
      });
      await tab.changes.until(() => tab.dialog !== dialog, 1000, call.signal);
    }),
  );

/** Throws unless the dialog may get the text's stored secrets. Returns the origin of the frame that opened it. */
async function checkPrompt(page: Page, dialog: Dialog, text: string | undefined): Promise<string> {
  const frame = page.tab.frames.get(dialog.frameId);
  if (!frame || dialog.type !== 'prompt' || !labelsSecretField(dialog.message))
    throw notSecretField(text, `this ${dialog.type} dialog`);
  const origin = originOf(page, frame);
  await page.call.stored.check(text, origin);
  // A sandboxed frame has its site's address, but not its origin.
  if (frame.world?.origin !== origin)
    throw new ToolError('BLOCKED', `The prompt does not come from ${origin}. The secret was not entered.`);
  return origin;
}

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
