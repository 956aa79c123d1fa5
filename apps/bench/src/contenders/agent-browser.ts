import * as z from 'zod';
import type { Field } from '../pages.js';
import { Peer } from '../tasks/peer.js';
import { agentBrowserSolutions } from '../tasks/peers.js';
import { Connection } from './connection.js';
import { type Contender, type ContenderSetup, findRef, peerBrowserArgs, VIEWPORT } from './contender.js';
import { peerProgram } from './peer-packages.js';

const BatchResults = z.array(z.object({ result: z.object({ snapshot: z.string().optional() }) }));

/**
 * @param batched Sends an action and its snapshot as one batch, which is quicker but costs more tokens.
 * A form is filled in a batch either way.
 */
export async function startAgentBrowser(setup: ContenderSetup, batched: boolean): Promise<Contender> {
  const connect = (...flags: string[]) =>
    Connection.open({
      command: process.execPath,
      cwd: setup.folder,
      args: [peerProgram('agent-browser'), 'mcp', ...flags],
      env: {
        // Its daemon, settings and screenshots are kept under the home folder.
        HOME: setup.folder,
        USERPROFILE: setup.folder,
        AGENT_BROWSER_EXECUTABLE_PATH: setup.browser,
        AGENT_BROWSER_ARGS: peerBrowserArgs(setup).join(','),
        AGENT_BROWSER_NO_VERSION_CHECK: '1',
        // The daemon would outlive a run that is killed.
        AGENT_BROWSER_IDLE_TIMEOUT_MS: '900000',
      },
    });
  const mcp = await connect('--tools', 'all');
  const call = (name: string, args = {}) => mcp.text(`agent_browser_${name}`, args);
  const snapshot = () => call('snapshot', { interactive: false });

  async function runAndSee(...commands: string[][]): Promise<string> {
    const text = await call('batch', {
      commands: [...commands, ['snapshot']],
      bail: true,
      omitCommand: true,
    });
    return BatchResults.parse(JSON.parse(text)).at(-1)?.result.snapshot ?? '';
  }

  const refOf: Contender['refOf'] = (control, pageText) =>
    `@${findRef(pageText, control, (title) => `${title}.*?ref=(e\\d+)`)}`;
  await call('set_viewport', VIEWPORT);
  return {
    resultLog: mcp.resultLog,
    /** Its default list, which lacks the batch tool but is a fifth as long. */
    async toolList() {
      const plain = await connect();
      return plain.toolList().finally(() => plain.close());
    },
    refOf,
    open: (url) => (batched ? runAndSee(['open', url]) : call('open', { url }).then(snapshot)),
    load: (url) => call('open', { url }),
    submit: (pageText, fields, button, expectedText) =>
      runAndSee(
        ...fields.map((field) => commandFor(field, refOf(field, pageText))),
        ['click', refOf(button, pageText)],
        ['wait', '--text', expectedText],
      ),
    click: (selector) =>
      batched ? runAndSee(['click', selector]) : call('click', { selector }).then(snapshot),
    fill: (selector, text) =>
      batched ? runAndSee(['fill', selector, text]) : call('fill', { selector, text }).then(snapshot),
    evaluate: (script) => call('eval', { script }),
    screenshot: () => mcp.image('agent_browser_screenshot', { format: 'jpeg' }),
    outline: async () => ({ text: await snapshot() }),
    solutions: (request) => agentBrowserSolutions(new Peer(mcp, setup.folder, request), batched),
    close: () => call('close').then(() => mcp.close()),
  };
}

function commandFor({ role, value }: Field, ref: string): string[] {
  return role === 'checkbox' ? ['check', ref] : [role === 'combobox' ? 'select' : 'fill', ref, value];
}
