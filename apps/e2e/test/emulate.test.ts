// @module-tag slow
import { Panel, tabOf, usePilot } from '@nexus/testkit';
import { afterEach, expect, test } from 'vitest';

const { ok, call, site, backDoor } = usePilot();

const open = (html: string, host = 'shop.test') => ok('browser_navigate', { url: site.page(html, { host }) });
const run = async (code: string) => JSON.parse((await ok('browser_javascript', { code })).text).value;
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';
const SURROUNDINGS = `[matchMedia('(prefers-color-scheme: dark)').matches, navigator.language,
  (1234.5).toLocaleString(), new Date(0).getHours(), navigator.maxTouchPoints, /Mobile/.test(navigator.userAgent)]`;
const TOKYO = { scale: 2, mobile: true, colorScheme: 'dark', locale: 'de_de', timezone: ' asia/tokyo' };
const IN_TOKYO = [true, 'de-DE', '1.234,5', 9, 5, true];

afterEach(() => call('browser_emulate', { reset: true }));

test('settings add up, are named in every result, and go with reset', async () => {
  await open(`${VIEWPORT}<p>Shop`);
  const real = await run(`[innerWidth, ${SURROUNDINGS}]`);
  await ok('browser_emulate', { width: 400, height: 700 });
  expect((await ok('browser_emulate', TOKYO)).text).toContain('the page sees 400×700 at scale 2');
  expect(await run(`[innerWidth, innerHeight, devicePixelRatio, ${SURROUNDINGS}]`)).toEqual([
    400,
    700,
    2,
    IN_TOKYO,
  ]);
  expect((await ok('browser_read_page', {})).text).toContain(
    '# active: emulating 400×700, scale 2, mobile, dark, de-DE, Asia/Tokyo',
  );
  await ok('browser_emulate', { reset: true });
  expect(await run(`[innerWidth, ${SURROUNDINGS}]`)).toEqual(real);
  expect((await ok('browser_read_page', {})).text).not.toContain('emulating');
});

test('a cross-process frame follows, whether it is there already or comes later', async () => {
  const inner = site.page(
    `<script>const tell = () => record(${SURROUNDINGS}); if (location.search) tell()</script><button onclick="tell()">Tell</button>`,
    { host: 'widget.test' },
  );
  await open(`${VIEWPORT}<iframe src="${inner}"></iframe>`);
  await ok('browser_emulate', TOKYO);
  await ok('browser_click', { target: 'Tell' });
  expect(await site.next()).toEqual(IN_TOKYO);
  await open(`${VIEWPORT}<iframe src="${inner}?now"></iframe>`, 'other.test');
  expect(await site.next()).toEqual(IN_TOKYO);
});

test('the server hears of the language and the device', async () => {
  const heard: unknown[] = [];
  const url = site.route('/hello', ({ headers }, response) => {
    heard.push(headers['accept-language'], headers['user-agent']);
    response.setHeader('content-type', 'text/html').end('Hello');
  });
  await open('Shop');
  await ok('browser_emulate', { locale: 'fr-CA', mobile: true });
  await ok('browser_navigate', { url });
  expect(heard).toEqual([expect.stringMatching(/^fr-CA/), expect.stringContaining('Android')]);
});

test('the network goes offline and slow, in a frame too', async () => {
  const probe = `<button onclick="const began = Date.now(); fetch('/ping').then(() => Date.now() - began > 500 ? 'slow' : 'fast', () => 'failed').then((how) => this.after(how))">`;
  site.route('/ping', (_, response) => void response.end('pong'));
  await open(
    `${probe}Top</button><iframe src="${site.page(`${probe}Inner</button>`, { host: 'widget.test' })}"></iframe>`,
  );
  for (const [network, outcome] of [
    ['offline', 'failed'],
    ['slow-4g', 'slow'],
  ]) {
    await ok('browser_emulate', { network });
    for (const target of ['Top', 'Inner']) await ok('browser_click', { target });
    await expect
      .poll(async () => (await ok('browser_read_page', {})).text.split(`${outcome}`).length - 1, {
        timeout: 10_000,
      })
      .toBe(network === 'offline' ? 2 : 3);
  }
});

test('a tab that failed to load while offline can be put online again', async () => {
  await open('Shop');
  await ok('browser_emulate', { network: 'offline' });
  expect((await call('browser_navigate', { url: 'reload' })).text).toMatch(
    /NAVIGATION_FAILED.*emulating offline/s,
  );
  await ok('browser_emulate', { network: 'online' });
  expect((await ok('browser_navigate', { url: 'reload' })).text).toContain('Shop');
});

test('a page gets the position without the permission, and follows it, until reset', async () => {
  const LOCATE = `navigator.geolocation.watchPosition(({ coords }) => record([coords.latitude, coords.longitude]))`;
  const STATE = `(await navigator.permissions.query({ name: 'geolocation' })).state`;
  await open('Map', 'localhost');
  await ok('browser_emulate', { geolocation: { latitude: 48.1, longitude: 11.6 } });
  expect(
    await run(
      'await new Promise((done) => navigator.geolocation.getCurrentPosition((at) => done(at.coords.latitude)))',
    ),
  ).toBe(48.1);
  await open(`<script>${LOCATE}</script>`, 'localhost');
  expect(await site.next()).toEqual([48.1, 11.6]);
  await ok('browser_emulate', { geolocation: { latitude: -33.9, longitude: 0 } });
  expect(await site.next()).toEqual([-33.9, 0]);
  expect(await run(STATE)).toBe('granted');
  await ok('browser_emulate', { reset: true });
  expect(await run(STATE)).not.toBe('granted');
});

test.each([
  ['a desktop at scale 2', { width: 900, height: 600, scale: 2 }, ''],
  ['a screen larger than the window', { width: 2400, height: 1500 }, ''],
  ['a phone', { mobile: true, scale: 3 }, VIEWPORT],
  ['a phone that shrinks a desktop page', { mobile: true, scale: 2 }, ''],
  [
    'a phone with a page too wide for it',
    { mobile: true },
    `${VIEWPORT}<div style="width:900px;height:2000px"></div>`,
  ],
])('on %s, clicks land by name and where the screenshot shows the control', async (_, device, head) => {
  const button = (name: string, colour: string, place: string) =>
    `<button aria-label="${name}" onclick="record('${name}')" style="position:absolute;${place};width:30px;height:30px;border:0;background:${colour}"></button>`;
  const inner = site.page(button('Inner', '#00f', 'left:150px;top:80px'), { host: 'widget.test' });
  await open('Shop');
  await ok('browser_screenshot', {});
  await ok('browser_emulate', device);
  await open(`<!doctype html>${head}${button('Top', '#f00', 'left:85%;top:450px')}
    <iframe src="${inner}" style="position:absolute;left:40px;top:200px"></iframe>`);
  const [image] = (await ok('browser_screenshot', { format: 'png' })).images;
  // The page only lends its canvas to find each colour in the picture.
  const centres = await run(`
    const bitmap = await createImageBitmap(await (await fetch('data:image/png;base64,${image?.data}')).blob());
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    canvas.drawImage(bitmap, 0, 0);
    const pixels = new Uint32Array(canvas.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer);
    [0xff0000ff, 0xffff0000].map((colour) => {
      const [from, to] = [pixels.indexOf(colour), pixels.lastIndexOf(colour)];
      return [(from % bitmap.width + to % bitmap.width) >> 1, Math.floor((from + to) / 2 / bitmap.width)];
    })`);
  for (const coordinate of centres) await ok('browser_computer', { action: 'left_click', coordinate });
  for (const target of ['Top', 'Inner']) await ok('browser_click', { target });
  expect(await site.records()).toEqual(['Top', 'Inner', 'Top', 'Inner']);
});

test.each([
  [{ timezone: 'Mars/Olympus' }, 'no timezone "Mars/Olympus"'],
  [{ locale: 'not a locale' }, 'no locale "not a locale"'],
  [{ width: 0 }, 'width is from 100 to 4000'],
  [{ geolocation: { latitude: 91, longitude: 0 } }, 'latitude is from -90 to 90'],
])('%j is refused, and nothing of the call applies', async (wish, cause) => {
  await open('Shop');
  expect((await call('browser_emulate', { colorScheme: 'dark', ...wish })).text).toContain(cause);
  expect(await run(`matchMedia('(prefers-color-scheme: dark)').matches`)).toBe(false);
});

test('it ends when the tab is let go, and the next result says so', async () => {
  const tabId = tabOf(await open('Shop'));
  const real = await run(`[innerWidth, ${SURROUNDINGS}]`);
  await ok('browser_emulate', TOKYO);
  const panel = await Panel.open(backDoor);
  await panel.click('Stop');
  await panel.click('Resume');
  await panel.shows('The agent is stopped', false);
  await panel.close();
  expect((await ok('browser_read_page', { tabId })).text).toContain(
    'ended when the tab was let go: emulating',
  );
  expect(await run(`[innerWidth, ${SURROUNDINGS}]`)).toEqual(real);
});
