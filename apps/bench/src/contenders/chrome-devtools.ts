import { Peer } from '../tasks/peer.js';
import { chromeDevtoolsSolutions } from '../tasks/peers.js';
import { Connection } from './connection.js';
import { type Contender, type ContenderSetup, findRef, peerBrowserArgs, VIEWPORT } from './contender.js';
import { peerProgram } from './peer-packages.js';

export async function startChromeDevtools(setup: ContenderSetup): Promise<Contender> {
  const mcp = await Connection.open({
    command: process.execPath,
    cwd: setup.folder,
    args: [
      peerProgram('chrome-devtools-mcp'),
      ...['--headless', '--isolated', '--executablePath', setup.browser],
      ...['--viewport', `${VIEWPORT.width}x${VIEWPORT.height}`],
      ...['--no-usage-statistics', '--no-performance-crux'],
      ...peerBrowserArgs(setup).map((arg) => `--chromeArg=${arg}`),
    ],
    // Downloads go to the home folder.
    env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1', HOME: setup.folder },
  });
  const call = (name: string, args = {}) => mcp.text(name, { pageId: 1, ...args });
  const refOf: Contender['refOf'] = (control, pageText) =>
    findRef(pageText, control, (title) => `uid=(\\S+) ${title}`);
  const click = (uid: string) => call('click', { uid, includeSnapshot: true });
  return {
    resultLog: mcp.resultLog,
    toolList: () => mcp.toolList(),
    refOf,
    open: (url) => call('navigate_page', { url }).then(() => call('take_snapshot')),
    async submit(pageText, fields, button) {
      await call('fill_form', {
        elements: fields.map((field) => ({ uid: refOf(field, pageText), value: field.value })),
      });
      return click(refOf(button, pageText));
    },
    click,
    fill: (uid, value) => call('fill', { uid, value, includeSnapshot: true }),
    evaluate: (expression) =>
      call('evaluate_script', { function: `() => (${expression})`, waitForStableDom: false }),
    screenshot: () => mcp.image('take_screenshot', { pageId: 1, format: 'jpeg' }),
    outline: async () => ({ text: await call('take_snapshot') }),
    solutions: (request) => chromeDevtoolsSolutions(new Peer(mcp, setup.folder, request)),
    close: () => mcp.close(),
  };
}
