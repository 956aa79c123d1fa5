import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as z from 'zod';
import type { BackDoor, Session } from './back-door.js';
import type { Site } from './site.js';
import { until } from './until.js';

/** The tests have a display of their own, where real keys and clicks can reach nothing else. */
export const HAS_DESKTOP = !!process.env.NEXUS_TEST_DESKTOPS && process.env.NEXUS_TEST_WINDOW === '1';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const Point = z.tuple([z.number(), z.number()]);

async function xdotool(...args: (string | number)[]): Promise<void> {
  if (!HAS_DESKTOP) throw new Error('Real input needs the desktop of npm run test:window.');
  await promisify(execFile)('xdotool', args.map(String));
}

/** Someone at the keyboard and the mouse. Their input goes through the window system, to whatever has the focus. */
export class Person {
  constructor(
    private readonly backDoor: BackDoor,
    private readonly site: Site,
  ) {}

  type(text: string, msPerKey = 30): Promise<void> {
    return xdotool('type', '--delay', msPerKey, '--', text);
  }

  /** @param keys As xdotool names them, such as `Return` or `ctrl+l`. */
  press(...keys: string[]): Promise<void> {
    return xdotool('key', ...keys);
  }

  /**
   * Moves the pointer until it is on an element, and clicks. It follows the page's own view of the pointer, so it also
   * works beside the side panel and while the page still moves.
   */
  async aimAndClick(page: Session, selector: string): Promise<void> {
    const element = `document.querySelector(${JSON.stringify(selector)})`;
    let tries = 0;
    await until(`the pointer to be on ${selector}`, async () => {
      const aim = `{
        onpointermove = (event) => (window.pageOrigin = [event.screenX - event.clientX, event.screenY - event.clientY]);
        const [left, top] = window.pageOrigin ?? [screenX, screenY + outerHeight - innerHeight];
        ${element}.scrollIntoView({ block: 'nearest', behavior: 'instant' });
        const box = ${element}.getBoundingClientRect();
        [left + box.x + box.width / 2, top + box.y + box.height / 2]
      }`;
      // The element or its document may not be there yet.
      const point = Point.safeParse(await page.evaluate(aim).catch(() => undefined)).data;
      if (!point) return false;
      // A pointer that does not move sends no event.
      await xdotool('mousemove', Math.round(point[0]) + (tries++ % 2), Math.round(point[1]));
      const isOn = `document.readyState === 'complete' && ${element}.matches(':hover') && !!window.pageOrigin`;
      return tries > 1 && page.evaluate(isOn).catch(() => false);
    });
    await xdotool('click', 1);
  }

  /**
   * Locates an element of the page in front. The returned function clicks there, and works even while the
   * page is busy.
   */
  async prepareClick(page: Session, selector: string): Promise<() => Promise<void>> {
    const [x, y] = Point.parse(
      await page.evaluate(`{
        const box = document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect();
        const border = (outerWidth - innerWidth) / 2;
        [screenX + border + box.x + box.width / 2, screenY + outerHeight - innerHeight - border + box.y + box.height / 2]
      }`),
    );
    return () => xdotool('mousemove', Math.round(x), Math.round(y), 'click', 1);
  }

  async click(page: Session, selector: string): Promise<void> {
    await (await this.prepareClick(page, selector))();
  }

  /**
   * Opens a tab with a text area, and types the alphabet there over and over while `work` runs.
   * Returns what was typed, and what the text area holds.
   */
  async typeDuring(work: () => Promise<unknown>, msPerKey = 30): Promise<{ typed: string; arrived: string }> {
    const page = await this.backDoor.openPage(
      this.site.page('<title>Draft</title><textarea style="width: 90vw; height: 80vh"></textarea>', {
        host: 'person.test',
      }),
    );
    const draft = async () => String(await page.evaluate(`document.querySelector('textarea').value`));
    await page.send('Page.bringToFront');
    await until('the draft to have the focus', async () => {
      await this.click(page, 'textarea');
      return page.evaluate(`document.hasFocus() && document.activeElement.localName === 'textarea'`);
    });
    let [typed, typing] = ['', true];
    const keys = (async () => {
      for (; typing; typed += LETTERS) await this.type(LETTERS, msPerKey);
    })();
    try {
      await until('the first key', draft);
      await work();
    } finally {
      typing = false;
      await keys;
    }
    // Keys arrive in order, so none is still on its way once this one is there.
    await this.type('.');
    await until('the last key', async () => (await draft()).endsWith('.'), 5000).catch(() => {});
    const arrived = await draft();
    await page.close();
    return { typed: `${typed}.`, arrived };
  }
}
