import { readFile } from 'node:fs/promises';
import { tabOf, until, usePilot } from '@nexus/testkit';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';

const { ok, call, site, backDoor } = usePilot({ env: { NEXUS_BLOCK_SITES: 'bank.test' } });

const open = (html: string, host = 'shop.test') => ok('browser_navigate', { url: site.page(html, { host }) });
const blockedAddress = (path: string) => site.page('', { host: 'bank.test', path });

describe('browser_performance', () => {
  /** A banner arrives late and pushes the page down, and a button blocks the page. It measures itself as well. */
  function faultyApp() {
    site.route('/banner', (_, response) => void setTimeout(() => response.end('Sale'), 600));
    return `<!doctype html><title>Faulty</title><header>Shop</header><div id="slot"></div><h1 style="font-size:80px">Winter boots</h1>
      <button onclick="sortAll()">Sort</button><script>
      function sortAll() { for (const end = Date.now() + 300; Date.now() < end; ); }
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => value > 0.01 && record(value))).observe({ type: 'layout-shift' });
      new PerformanceObserver(() => fetch('/banner?token=abcdef123456').then((reply) => reply.text()).then(() => { slot.style.height = '200px' }))
        .observe({ type: 'largest-contentful-paint' });
      </script>`;
  }

  test('finds the layout shift, the largest paint and the slow request of a faulty app', async () => {
    await open(faultyApp());
    await site.next();
    const { text } = await ok('browser_performance', { reload: true });
    // A page that is painted before it is parsed adds a tiny shift of its own.
    expect(Number(/CLS ([\d.]+) \(/.exec(text)?.[1])).toBeCloseTo(Number(await site.next()), 2);
    expect(text).toMatch(/ at \d+ ms: .*"Winter boots[^;]* moved \d+ px down/);
    expect(text).toMatch(/LCP \d+ ms \(.*\): heading "Winter boots" \[e\d+\]/);
    expect(text).toMatch(/\n (?:[6-9]\d\d|\d{4,}) ms "http:.*\/banner\?token=<hidden>"/);
    expect(text).toContain('INP not measured');
  });

  test('names the slow click and its long task', async () => {
    await open(faultyApp());
    await ok('browser_click', { target: 'Sort' });
    const measure = async () => (await ok('browser_performance', {})).text;
    await expect
      .poll(measure, { timeout: 10_000 })
      .toMatch(/INP (?:29\d|[3-9]\d\d|\d{4,}) ms .*: a click on button "Sort"/);
    expect(await measure()).toMatch(/\n (?:29\d|[3-9]\d\d|\d{4,}) ms at \d+ ms "onclick" in "http/);
  });

  test('says what a page that loaded in a hidden tab could not measure, until it is reloaded', async () => {
    const url = site.page('<h1>Unseen</h1><script>onload = () => record(document.hidden)</script>', {
      host: 'unseen.test',
    });
    await backDoor.send('Target.createTarget', { url, background: true });
    expect(await site.next()).toBe(true);
    const line = await until('the tab', async () =>
      (await ok('browser_tabs', { action: 'list' })).text.split('\n').find((each) => each.includes(url)),
    );
    const tabId = Number(/\d+/.exec(line)?.[0]);
    const { text } = await ok('browser_performance', { tabId });
    expect(text).toMatch(/LCP not measured\nCLS not measured.*loaded in a hidden tab/s);
    expect(text).not.toContain('first paint');
    expect((await ok('browser_performance', { tabId, reload: true })).text).toMatch(/LCP \d+ ms.*"Unseen"/);
  });

  test("a trace holds the tab's load, and nothing of another tab, a blocked site or a secret", {
    tags: 'slow',
  }, async () => {
    const neighbour = site.page(
      `<script>setInterval(function neighbourWork() { fetch('/neighbour-poll'); console.timeStamp('neighbour'); performance.mark('neighbour') }, 50)</script>`,
      { host: 'shop.test', path: '/neighbour' },
    );
    site.route('/api', (_, response) => void response.setHeader('x-session', 'header-value').end('{}'));
    const tabId = tabOf(
      await open(`<h1>Shop</h1><input type="password" value="hunter2-hunter2"><button onclick="window.open('${neighbour}')">Open</button>
        <img src="${blockedAddress('/pixel')}"><iframe src="${blockedAddress('/frame')}"></iframe>
        <script>fetch('/api?api_key=abcdef123456&q=hunter2-hunter2'); setTimeout(function ownWork() {})</script>`),
    );
    // A popup of the same site shares the process.
    await ok('browser_click', { target: 'Open' });
    const { text } = await ok('browser_performance', { tabId, reload: true, save: true });
    const trace = await readFile(/DevTools: (.*)/.exec(text)?.[1] ?? text, 'utf8');
    const names = JSON.parse(trace).traceEvents.map(({ name }: { name: string }) => name);
    expect(
      ['TracingStartedInBrowser', 'thread_name', 'navigationStart', 'RunTask', 'Layout'].filter(
        (name) => !names.includes(name),
      ),
    ).toEqual([]);
    for (const own of ['ownWork', '/api?api_key=<hidden>']) expect(trace).toContain(own);
    for (const foreign of ['neighbour', 'bank.test', 'abcdef123456', 'hunter2', 'header-value'])
      expect((text + trace).match(new RegExp(`.{0,300}${foreign}.{0,100}`))?.[0]).toBeUndefined();
    await (await backDoor.attach(neighbour)).close();
  });
});

describe('browser_record', () => {
  async function stop() {
    const result = JSON.parse((await ok('browser_record', { action: 'stop' })).text);
    const gif = new GifReader(await readFile(result.path));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
      gif.decodeAndBlitFrameRGBA(index, pixels);
      return pixels.slice();
    });
    /** Where a colour is in a frame. */
    const placesOf = (colour: number[], frame: Uint8Array | undefined = new Uint8Array()) => {
      const places: { x: number; y: number }[] = [];
      for (let at = 0; at < frame.length; at += 4)
        if (colour.every((value, channel) => Math.abs((frame[at + channel] ?? 0) - value) < 12))
          places.push({ x: (at / 4) % gif.width, y: Math.floor(at / 4 / gif.width) });
      return places;
    };
    return { result, frames, placesOf };
  }
  const [MARK, GREEN] = [
    [0xf4, 0x3f, 0x5e],
    [0, 255, 0],
  ];
  async function startSmall(html: string) {
    await ok('browser_tabs', { action: 'open', url: site.page(html, { host: 'shop.test' }) });
    await ok('browser_emulate', { width: 400, height: 300 });
    await ok('browser_record', { action: 'start' });
  }

  test('the GIF marks a click where it landed, in a frame too, and then shows its effect', async () => {
    const inner = site.page(
      `<button style="position:absolute;left:50px;top:30px;width:100px;height:40px" onclick="record('go'); document.body.style.background = '#0f0'">Go</button>`,
      { host: 'widget.test' },
    );
    await startSmall(
      `<iframe src="${inner}" style="position:absolute;left:60px;top:100px;border:0"></iframe>`,
    );
    expect((await ok('browser_click', { target: 'Go' })).text).toContain('active: recording');
    const { result, frames, placesOf } = await stop();
    expect(await site.records()).toEqual(['go']);
    expect(result).toMatchObject({
      frames: frames.length,
      width: 400,
      path: expect.stringMatching(/files.recording.*\.gif$/),
    });
    const marked = frames.findIndex((frame) => placesOf(MARK, frame).length > 0);
    const ring = placesOf(MARK, frames[marked]);
    expect(ring.length).toBeGreaterThan(100);
    expect(ring.filter(({ x, y }) => Math.hypot(x - 160, y - 150) > 22)).toEqual([]);
    expect(placesOf(GREEN, frames[marked])).toEqual([]);
    expect(placesOf(GREEN, frames.at(-1)).length).toBeGreaterThan(10_000);
    expect((await ok('browser_read_page', {})).text).not.toContain('recording');
  });

  test('a blocked site is in no frame, whether framed or visited', async () => {
    const bank = site.page('<body style="background:#0f0">', { host: 'bank.test' });
    // The person's own tab loads what the agent's would not.
    const url = site.page(`<h1>Shop</h1><iframe src="${bank}"></iframe>`, { host: 'shop.test' });
    const person = await backDoor.openPage(url);
    const list = (await ok('browser_tabs', { action: 'list' })).text;
    const tabId = Number(/\d+/.exec(list.split('\n').find((line) => line.includes(url)) ?? '')?.[0]);
    await ok('browser_record', { action: 'start', tabId });
    const go = async (address: string) => {
      await person.send('Page.navigate', { url: address });
      await until(address, () =>
        person
          .evaluate(`location.href === '${address}' && document.readyState === 'complete'`)
          .catch(() => false),
      );
    };
    await go(bank);
    expect((await call('browser_screenshot', {})).text).toContain('BLOCKED');
    await go(site.page('<h1>Back</h1>', { host: 'shop.test' }));
    const { frames, placesOf } = await stop();
    expect(frames.map((frame) => placesOf(GREEN, frame).length)).toEqual([0, 0]);
  });

  test('a full recording says how many frames it dropped', { tags: 'slow', timeout: 90_000 }, async () => {
    await startSmall(`<p id="count">0</p><script>onkeydown = () => count.textContent++</script>`);
    await ok('browser_emulate', { width: 100, height: 100 });
    const step = {
      name: 'javascript',
      input: { code: 'count.textContent++; await new Promise(requestAnimationFrame)' },
    };
    for (let round = 0; round < 5; round++) await ok('browser_batch', { actions: Array(21).fill(step) });
    const { result, frames } = await stop();
    expect(frames).toHaveLength(100);
    expect(result.notes.join('\n')).toMatch(/frames dropped: \d+, at the end, when the recording was full/);
  });

  test('a dialog neither hangs a recorded call nor goes untold', async () => {
    await startSmall(`<button onclick="alert('Hi')">Greet</button>`);
    await ok('browser_click', { target: 'Greet' });
    await ok('browser_dialog', { accept: true });
    expect((await stop()).result.notes.join('\n')).toMatch(/frames dropped: \d, .*behind a dialog/);
  });

  test('stopping what was never started is an error', async () => {
    await open('Shop');
    expect((await call('browser_record', { action: 'stop' })).text).toContain('is not being recorded');
  });
});

test('browser_page_tools says plainly that this browser lacks WebMCP', async () => {
  await open('Shop', 'localhost');
  expect((await call('browser_page_tools', {})).text).toMatch(
    /UNSUPPORTED.*lacks WebMCP.*enable-webmcp-testing/,
  );
});
