import { ToolError } from '@nexus/protocol';
import { act } from '../../acting/action.js';
import type { Handler } from '../../calls/dispatcher.js';
import { vetDialog } from '../../policy/input-risks.js';
import { isSecretName } from '../../secrets/masking.js';

export const dialog: Handler<'browser_dialog'> = ({ accept, text, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId }, (page) =>
    act(page, async (action) => {
      const { tab } = page;
      const { dialog } = tab;
      page.admit();
      if (!dialog)
        throw new ToolError(
          'NO_DIALOG',
          `Tab ${tab.id} shows no alert, confirm, prompt or leave-page dialog.`,
        );
      if (accept) await vetDialog(page, dialog, text);
      if (tab.dialog !== dialog)
        throw new ToolError('NO_DIALOG', `The dialog in tab ${tab.id} was answered by the person meanwhile.`);
      action.summary = `${accept ? 'accepted' : 'dismissed'} the ${dialog.type} dialog`;
      call.trace.typed({ title: 'prompt "answer"', secret: isSecretName(dialog.message) }, text);
      action.resume();
      // A page whose load the dialog held up is still new to the caller.
      action.baseline?.loads.set(page.top, tab.reportedLoads);
      if (accept && dialog.type === 'beforeunload') tab.navigation.expect();
      await tab.cdp.send('Page.handleJavaScriptDialog', { accept, promptText: text ?? dialog.defaultPrompt });
      await tab.pulse.until(() => tab.dialog !== dialog, 1000, call.signal);
    }),
  );
