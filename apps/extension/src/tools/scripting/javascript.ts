import type { Handler } from '../../calls/dispatcher.js';
import { notesField, tabNotes } from '../../reading/notes.js';
import { runScript } from '../../scripting/run-script.js';

export const javascript: Handler<'browser_javascript'> = ({ code, args, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId }, async (page) => {
    const { value, notes } = await runScript(page, code, args);
    return { tabId: page.tab.id, value, ...notesField([...notes, ...tabNotes(page)]) };
  });
