import { OwnBrowser } from '@nexus/testkit';
import * as z from 'zod';
import { findControl, loadedText, visibleContent } from '../in-page.js';
import { type Contender, VIEWPORT } from './contender.js';

const Point = z.object({ x: z.number(), y: z.number() });
export const Content = z.object({ texts: z.array(z.string()), controls: z.number() });
export type Content = z.infer<typeof Content>;

export interface Floor extends Contender {
  /** What is visible on a page, as the reference for outlines. */
  contentOf(url: string): Promise<Content>;
}

/**
 * The floor is the lower bound for each row. It sends bare DevTools commands, with no MCP, no checks and no
 * waiting, and reads the page with `innerText`.
 */
export async function startFloor(): Promise<Floor> {
  const browser = new OwnBrowser();
  await browser.start();
  const tab = await browser.backDoor.attach('about:blank');
  await tab.send('Emulation.setDeviceMetricsOverride', { ...VIEWPORT, deviceScaleFactor: 1, mobile: false });

  const run = <Args extends unknown[]>(code: (...args: Args) => unknown, ...args: Args) =>
    tab.evaluate(`(${code})(...${JSON.stringify(args)})`);
  const see = async () => String(await run(loadedText));
  const open = (url: string) => tab.send('Page.navigate', { url }).then(see);

  async function press(name: string): Promise<void> {
    const mouse = {
      ...Point.parse(await run(findControl, name, 'locate')),
      button: 'left',
      clickCount: 1,
    } as const;
    await Promise.all([
      tab.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...mouse }),
      tab.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...mouse }),
    ]);
  }

  async function fill(name: string, text: string): Promise<void> {
    await run(findControl, name, 'focus');
    await tab.send('Input.insertText', { text });
  }

  return {
    refOf: ({ name }) => name,
    open,
    async submit(_pageText, fields, button, expectedText) {
      for (const { role, name, value } of fields) {
        if (role === 'checkbox') await press(name);
        else if (role === 'combobox') await run(findControl, name, 'choose', value);
        else await fill(name, value);
      }
      await press(button.name);
      for (const deadline = Date.now() + 5000; ; ) {
        // The old document may vanish under the evaluation.
        const pageText = await see().catch(() => '');
        if (pageText.includes(expectedText) || Date.now() > deadline) return pageText;
      }
    },
    click: (name) => press(name).then(see),
    fill: (name, text) => fill(name, text).then(see),
    evaluate: async (expression) => JSON.stringify(await tab.evaluate(expression)),
    screenshot: async () =>
      Buffer.from((await tab.send('Page.captureScreenshot', { format: 'jpeg' })).data, 'base64'),
    outline: async () => ({ text: await see() }),
    contentOf: async (url) => Content.parse(await open(url).then(() => run(visibleContent))),
    close: () => browser.dispose(),
  };
}
