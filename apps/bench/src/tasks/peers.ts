import { setTimeout } from 'node:timers/promises';
import { read, type Solutions } from '@nexus/tasks';
import { type Evaluate, inPageSolutions } from './page-code.js';
import type { Peer } from './peer.js';

// No peer's snapshot has the text of a PDF. Each selects all of it in the viewer, and copies it.
// Only Playwright can try again within a call, so the others pause for the viewer.
const VIEWER_MS = 3000;
const SELECTION_MS = 500;
/** A place to paste into, for a peer that may not read the clipboard. */
const SCRATCH_PAGE = 'data:text/html,<textarea/autofocus>';
const around = (invoice: string) => `/${invoice}[^]{0,40}/`;
const AMOUNT = /due: (\d+)/;

export function playwrightSolutions(peer: Peer): Solutions {
  const run = (statements: string) =>
    peer.call('browser_run_code_unsafe', { code: `async p=>{${statements}}` });
  const evaluate: Evaluate = (expression, url) =>
    url
      ? run(`await p.goto('${url}');return p.evaluate(()=>${expression})`)
      : peer.call('browser_evaluate', { function: `()=>${expression}` });
  return {
    ...inPageSolutions(peer, evaluate),

    async notebook({ url, source, label }) {
      await run(
        `await p.goto('${url}');await p.getByText('Idle').last().waitFor({timeout:6e4});return p.getByRole('textbox').ariaSnapshot()`,
      );
      const output = await run(
        `let t=p.getByRole('textbox');await t.fill(${JSON.stringify(source)});await t.press('Shift+Enter');` +
          `let r=await p.getByText('${label}').innerText();await p.keyboard.press('Control+s');return r`,
      );
      return read(output, /sold: (\d+)/);
    },

    async pdf({ url, invoice }) {
      const found = await run(
        `await p.context().grantPermissions(['clipboard-read']);await p.goto('${url}');for(let i=999;i--;){` +
          `await p.mouse.click(700,400);for(let k of['a','c'])await p.keyboard.press('Control+'+k);` +
          `let r=(await p.evaluate(()=>navigator.clipboard.readText().catch(String))).match(${around(invoice)});if(r)return r[0]}`,
      );
      return read(found, AMOUNT);
    },
  };
}

export function chromeDevtoolsSolutions(peer: Peer): Solutions {
  const call = (tool: string, args = {}) => peer.call(tool, { pageId: 1, ...args });
  const evaluate: Evaluate = async (expression, url) => {
    if (url) await call('navigate_page', { url });
    return call('evaluate_script', { function: `()=>${expression}` });
  };
  return {
    ...inPageSolutions(peer, evaluate),

    async pdf({ url, invoice }) {
      await call('navigate_page', { url });
      // The pauses cost no call, because a model's turns would take longer.
      await setTimeout(VIEWER_MS);
      await call('click', { uid: read(await call('take_snapshot'), /uid=(\S+) Iframe/) });
      for (const key of ['Control+a', 'Control+c']) {
        await call('press_key', { key });
        await setTimeout(SELECTION_MS);
      }
      await call('navigate_page', { url: SCRATCH_PAGE });
      await call('press_key', { key: 'Control+v' });
      return read(await evaluate(`document.activeElement.value.match(${around(invoice)})[0]`), AMOUNT);
    },
  };
}

/** @param batched Opens a page and runs code in one call, which costs more tokens than two calls do. */
export function agentBrowserSolutions(peer: Peer, batched: boolean): Solutions {
  const batch = (...commands: string[][]) =>
    peer.call('agent_browser_batch', { commands, omitCommand: true });
  const evaluate: Evaluate = async (script, url) => {
    if (url && batched) return batch(['open', url], ['eval', script]);
    if (url) await peer.call('agent_browser_open', { url });
    return peer.call('agent_browser_eval', { script });
  };
  return {
    ...inPageSolutions(peer, evaluate),

    async pdf({ url, invoice }) {
      const found = await batch(
        ['open', url],
        ['wait', String(VIEWER_MS)],
        ['click', 'body'],
        ['press', 'Control+a'],
        ['wait', String(SELECTION_MS)],
        ['press', 'Control+c'],
        ['wait', String(SELECTION_MS)],
        ['open', SCRATCH_PAGE],
        ['press', 'Control+v'],
        ['eval', `document.activeElement.value.match(${around(invoice)})[0]`],
      );
      return read(found, AMOUNT);
    },
  };
}
