import type { McpSession } from '../client/mcp-session.js';
import { broken, type Finding, ok, warn } from './finding.js';

const TOOL = 'browser_tabs';

/** Real tool calls. What they return is not shown: it names the person's tabs, and reports get pasted into tickets. */
export async function* checkCalls(session: McpSession, launched: boolean): AsyncGenerator<Finding> {
  if (!(await session.listTools()).some(({ name }) => name === TOOL)) {
    yield warn('Call', `Not tried: the tools lack ${TOOL}, and another might change something.`);
    return;
  }
  async function tabs(args: Record<string, unknown>) {
    const { isError, content } = await session.callTool(TOOL, args);
    return { isError, text: content.flatMap((part) => (part.type === 'text' ? part.text : [])).join(' ') };
  }

  const listed = await tabs({ action: 'list' });
  if (listed.isError) {
    const fix =
      launched && listed.text.startsWith('NO_EXTENSION')
        ? 'Set NEXUS_BROWSER to a browser that starts, run "nexus-bridge stop", and start the bridge again.'
        : 'Open the side panel, and resume or answer there if it asks. Otherwise reload the extension in chrome://extensions.';
    yield broken('Call', listed.text, fix);
    return;
  }
  yield ok('Call', `${TOOL} answered`);

  // Listing needs no debugger, so it also works in a managed browser where no other tool does.
  const opened = await tabs({ action: 'open' });
  if (opened.isError) {
    const fix =
      'Look in chrome://policy for rules against developer tools, screenshots or hosts, and ask your administrator.\n' +
      'If there are none, restart the browser. A blank tab may be left open.';
    yield broken('Debugger', opened.text, fix);
    return;
  }
  const tabId = Number(/^# tab (\d+)/m.exec(opened.text)?.[1]);
  const closed = tabId > 0 && !(await tabs({ action: 'close', tabId })).isError;
  yield closed
    ? ok('Debugger', 'opened, read and closed a blank tab')
    : warn('Debugger', 'A blank tab is left open.');
}
