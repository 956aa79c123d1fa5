import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Peer } from '../tasks/peer.js';
import { playwrightSolutions } from '../tasks/peers.js';
import { Connection } from './connection.js';
import { type Contender, type ContenderSetup, findRef, peerBrowserArgs, VIEWPORT } from './contender.js';
import { peerProgram } from './peer-packages.js';

export async function startPlaywright(setup: ContenderSetup, flags: string[] = []): Promise<Contender> {
  const { browser, folder } = setup;
  const config = join(folder, 'config.json');
  await writeFile(config, JSON.stringify({ browser: { launchOptions: { args: peerBrowserArgs(setup) } } }));
  const mcp = await Connection.open({
    command: process.execPath,
    cwd: folder,
    args: [
      peerProgram('@playwright/mcp'),
      ...['--headless', '--isolated', '--executable-path', browser, '--config', config],
      ...['--viewport-size', `${VIEWPORT.width}x${VIEWPORT.height}`],
      // By default each result repeats the call as Playwright code, which costs tokens.
      ...['--codegen', 'none'],
      ...flags,
    ],
  });

  /** An action's result links to a file with the snapshot, which a model has to read. */
  async function see(result: string): Promise<string> {
    const file = /\[Snapshot\]\((.+?)\)/.exec(result)?.[1];
    return file ? mcp.resultLog.add(await readFile(resolve(folder, file), 'utf8')) : result;
  }

  const refOf: Contender['refOf'] = (control, pageText) =>
    findRef(pageText, control, (title) => `${title}.*?\\[ref=(\\w+)\\]`);
  const click = async (target: string) => see(await mcp.text('browser_click', { target }));
  return {
    resultLog: mcp.resultLog,
    toolList: () => mcp.toolList(),
    refOf,
    open: async (url) => see(await mcp.text('browser_navigate', { url })),
    async submit(pageText, fields, button) {
      await mcp.text('browser_fill_form', {
        fields: fields.map((field) => ({
          target: refOf(field, pageText),
          name: field.name,
          type: field.role,
          value: field.value,
        })),
      });
      return click(refOf(button, pageText));
    },
    click,
    async fill(target, text) {
      const result = await mcp.text('browser_type', { target, text });
      return see(result.includes('[Snapshot]') ? result : await mcp.text('browser_snapshot'));
    },
    evaluate: (expression) => mcp.text('browser_evaluate', { function: `() => (${expression})` }),
    screenshot: () => mcp.image('browser_take_screenshot', { type: 'jpeg' }),
    outline: async () => ({ text: await see(await mcp.text('browser_snapshot')) }),
    solutions: (request) => playwrightSolutions(new Peer(mcp, folder, request)),
    close: () => mcp.text('browser_close').then(() => mcp.close()),
  };
}
