import { Connection } from './connection.js';
import { type Contender, findRef, peerBrowserArgs, type Setting, VIEWPORT } from './contender.js';
import { peerProgram } from './peer-packages.js';

export async function startChromeDevtools(setting: Setting): Promise<Contender> {
  const mcp = await Connection.open({
    command: process.execPath,
    cwd: setting.folder,
    args: [
      peerProgram('chrome-devtools-mcp'),
      ...['--headless', '--isolated', '--executablePath', setting.browser],
      ...['--viewport', `${VIEWPORT.width}x${VIEWPORT.height}`],
      ...['--no-usage-statistics', '--no-performance-crux'],
      ...peerBrowserArgs(setting).map((arg) => `--chromeArg=${arg}`),
    ],
    env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
  });
  const call = (name: string, args = {}) => mcp.text(name, { pageId: 1, ...args });
  const refOf: Contender['refOf'] = (control, seen) =>
    findRef(seen, control, (title) => `uid=(\\S+) ${title}`);
  const click = (uid: string) => call('click', { uid, includeSnapshot: true });
  return {
    ledger: mcp.ledger,
    toolList: () => mcp.toolList(),
    refOf,
    open: (url) => call('navigate_page', { url }).then(() => call('take_snapshot')),
    async submit(seen, fields, button) {
      await call('fill_form', {
        elements: fields.map((field) => ({ uid: refOf(field, seen), value: field.value })),
      });
      return click(refOf(button, seen));
    },
    click,
    fill: async (uid, value) => void (await call('fill', { uid, value })),
    evaluate: (expression) =>
      call('evaluate_script', { function: `() => (${expression})`, waitForStableDom: false }),
    screenshot: () => mcp.image('take_screenshot', { pageId: 1, format: 'jpeg' }),
    outline: async () => ({ text: await call('take_snapshot') }),
    close: () => mcp.close(),
  };
}
