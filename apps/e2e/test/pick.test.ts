// @module-tag slow
// @module-tag window
import { setTimeout as delay } from 'node:timers/promises';
import {
  type CallResult,
  HAS_DESKTOP,
  Panel,
  Person,
  type Session,
  tabOf,
  until,
  usePilot,
} from '@nexus/testkit';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { frontTab } from './every-tool.js';

const { backDoor, call, ok, site } = usePilot({
  args: ['--block-sites', 'bank.test'],
  env: { MCP_TOOL_TIMEOUT_MS: '10000' },
});

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
});

const BUTTON = `<style>body { margin: 0 } button { position: fixed; inset: 0; width: 100px; height: 40px }</style>`;
const listening = (name: string) =>
  `<script>for (const type of ['pointerdown', 'mouseup', 'click']) document.addEventListener(type, () => record('${name} ' + type))</script>`;
const frameAt = (top: number, url: string) =>
  `<iframe src="${url}" style="position: fixed; left: 0; top: ${top}px; height: 60px; border: 0"></iframe>`;

async function personOpens(html: string) {
  const page = await backDoor.openPage(site.page(html, { host: 'shop.test' }));
  onTestFinished(() => page.close());
  const { tabId } = await frontTab({ ok });
  const pick = (signal?: AbortSignal) =>
    call('browser_ask_user', { message: 'Which one?', pick: true, tabId }, { signal });
  return { page, pick };
}

const mouse = (
  page: Session,
  type: 'mouseMoved' | 'mousePressed' | 'mouseReleased',
  y: number,
  clickCount = 1,
) =>
  page.send('Input.dispatchMouseEvent', {
    type,
    x: 20,
    y,
    ...(type !== 'mouseMoved' && { button: 'left', clickCount }),
  });

async function press(page: Session, y: number, clickCount = 1): Promise<void> {
  await mouse(page, 'mousePressed', y, clickCount);
  await mouse(page, 'mouseReleased', y, clickCount);
}

/** Whether a picture is blue at a point, as the highlight is. */
async function isBlue(data: string, x: number, y: number): Promise<boolean> {
  const pixel = await panel.page.evaluate(`(async () => {
    const bytes = Uint8Array.fromBase64('${data}');
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), -${x}, -${y});
    return [...canvas.getImageData(0, 0, 1, 1).data];
  })()`);
  const [red = 0, , blue = 0] = z.array(z.number()).parse(pixel);
  return blue > red + 30;
}

/** Moves the pointer until the element under it is highlighted or, given false, is not. */
const highlights = (page: Session, y: number, wanted = true) =>
  until(`the highlight to be ${wanted}`, async () => {
    await mouse(page, 'mouseMoved', y);
    return (await isBlue((await page.send('Page.captureScreenshot', {})).data, 6, y)) === wanted;
  });

const refIn = ({ text }: CallResult) => /picked .*?\[(e\d+)\]/.exec(text)?.[1];

test('the picked element comes with its ref, styles, picture and note, and the page gets no click', async () => {
  const { page, pick } = await personOpens(`${BUTTON}<button id=buy>Look</button>${listening('page')}`);
  const picking = pick();
  await panel.fill('Note for the agent (optional, before you click)', 'Too "grey"');
  await highlights(page, 20);
  await page.evaluate(`buy.dispatchEvent(new PointerEvent('pointerdown', { clientX: 20, clientY: 200 }))`);
  await press(page, 20);
  await press(page, 20, 2);
  const result = await picking;
  expect(result.text).toMatch(
    /the person picked button "Look" \[e\d+\] "button#buy"\ntheir note: "Too \\"grey\\""\nbox: 100×40/,
  );
  expect(result.text).toContain('"position: fixed; inset: 0; width: 100px; height: 40px"');
  expect(result.images).toHaveLength(1);
  expect(await isBlue(result.images[0]?.data ?? '', 6, 20)).toBe(false);
  expect(await site.records()).toEqual([]);
  await ok('browser_click', { target: refIn(result), tabId: tabOf(result) });
  expect(await site.records()).toEqual(['page pointerdown', 'page mouseup', 'page click']);
});

test('a pick works in frames, closed shadow roots and pseudo-elements, and reveals no frame that is off limits', async () => {
  const framed = (name: string, host: string) =>
    site.page(`${BUTTON}<button>${name}</button>${listening(name)}`, { host });
  const { page, pick } = await personOpens(`<div id=host></div>
    <script>host.attachShadow({ mode: 'closed' }).innerHTML = '${BUTTON}<button>Shadowed</button>'</script>
    <style>i::before { content: ''; position: fixed; left: 0; top: 50px; width: 40px; height: 40px }</style><i id=icon></i>
    ${frameAt(100, framed('Near', 'shop.test'))}${frameAt(200, framed('Far', 'other.test'))}
    ${frameAt(300, framed('Private', 'bank.test'))}`);
  const texts: string[] = [];
  for (const y of [20, 70, 120, 220, 320]) {
    const picking = pick();
    await highlights(page, y);
    await press(page, y);
    texts.push((await picking).text.split('\n')[0]?.replace(/^# tab \d+: | \[e\d+\]/g, '') ?? '');
  }
  expect(texts).toEqual([
    'the person picked button "Shadowed" "button"',
    'the person picked i "" "i#icon"',
    'the person picked button "Near" "button"',
    'the person picked button "Far" "button"',
    'BLOCKED: The person picked something in a frame that is off limits.',
  ]);
  expect(await site.records()).toEqual([]);
});

test('not even a capturing listener on the window sees a double click that picks', async () => {
  const { page, pick } = await personOpens(`${BUTTON}<button>Twice</button><script>
    for (const type of ['pointerdown', 'mouseup', 'click']) addEventListener(type, () => record(type), true)</script>`);
  const picking = pick();
  await highlights(page, 20);
  await press(page, 20);
  // A quick hand's pause between the two clicks.
  await delay(120);
  await press(page, 20, 2);
  expect((await picking).text).toContain('picked button "Twice"');
  expect(await site.records()).toEqual([]);
  await press(page, 20);
  expect(await site.records()).toEqual(['pointerdown', 'mouseup', 'click']);
});

test('a click before the pointer has moved is a pick too', async () => {
  const { page, pick } = await personOpens(`${BUTTON}<button>Still</button>${listening('page')}`);
  const picking = pick();
  await panel.shows('Point at an element');
  await press(page, 20);
  expect((await picking).text).toContain('picked button "Still"');
  expect(await site.records()).toEqual([]);
});

test.each(['Escape', 'Decline', 'a cancellation', 'a timeout', 'Stop'])(
  '%s ends it, and gives the page back',
  async (how) => {
    const { page, pick } = await personOpens(
      `${BUTTON}<button onclick="window.clicked = true">Go</button><script>document.onkeydown = () => record('key')</script>`,
    );
    const cancel = new AbortController();
    const picking = pick(cancel.signal).then(
      ({ text }) => text,
      () => 'CANCELLED',
    );
    await highlights(page, 20);
    if (how === 'Escape')
      await page.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'Escape',
        windowsVirtualKeyCode: 27,
      });
    if (how === 'Decline') await panel.answer('Decline');
    if (how === 'a cancellation') cancel.abort();
    if (how === 'Stop') await panel.click('Stop');
    const code =
      { 'a cancellation': 'CANCELLED', 'a timeout': 'NOT_ANSWERED', Stop: 'STOPPED' }[how] ?? 'DENIED';
    expect((await picking).split(':')[0]).toBe(code);
    await highlights(page, 20, false);
    await until('a click to reach the page', () =>
      press(page, 20).then(() => page.evaluate('window.clicked')),
    );
    if (how === 'a timeout') await panel.shows('Paused until the agent asks again');
    else await panel.shows('Point at an element', false);
    if (how === 'Stop') await panel.click('Resume');
    expect(await site.records()).toEqual([]);
  },
);

test.skipIf(!HAS_DESKTOP)('a real mouse picks', async () => {
  const { page, pick } = await personOpens(
    `<button style="position: fixed; inset: 0; width: 100vw">Real</button>${listening('page')}`,
  );
  const picking = pick();
  await panel.shows('Point at an element');
  await new Person(backDoor, site).click(page, 'button');
  expect((await picking).text).toContain('picked button "Real"');
  expect(await site.records()).toEqual([]);
});
