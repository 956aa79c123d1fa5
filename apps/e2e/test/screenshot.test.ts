// @module-tag window
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type CallResult, usePilot } from '@nexus/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';

const RED = '#f00';
const block = (style: string, more = '') => `<div style="background: ${RED}; ${style}" ${more}></div>`;
const PLAIN = '<style>body { margin: 0 }</style>';

function useCamera(pixelRatio: number) {
  const pilot = usePilot({ browserArgs: [`--force-device-scale-factor=${pixelRatio}`] });
  const { inWorker } = pilot.backDoor;
  return {
    ...pilot,
    inWorker,
    open: (html: string) => pilot.ok('browser_navigate', { url: pilot.site.page(PLAIN + html) }),
    async shoot(args: Record<string, unknown> = {}) {
      const { text, images } = await pilot.ok('browser_screenshot', args);
      return { ...JSON.parse(text), images };
    },
    /** The image's size, and the box around its red pixels. */
    async redIn(image: Pick<CallResult['images'][number], 'data'> | undefined) {
      const found = await inWorker(`(async () => {
        const bitmap = await createImageBitmap(await (await fetch('data:;base64,${image?.data}')).blob());
        const { width, height } = bitmap;
        const canvas = new OffscreenCanvas(width, height).getContext('2d');
        canvas.drawImage(bitmap, 0, 0);
        const { data } = canvas.getImageData(0, 0, width, height);
        let [left, top, right, bottom, count] = [width, height, 0, 0, 0];
        for (let at = 0; at < width * height; at++) {
          if (data[at * 4] < 215 || data[at * 4 + 1] > 60 || data[at * 4 + 2] > 60) continue;
          count++;
          const [x, y] = [at % width, Math.floor(at / width)];
          [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
        }
        return JSON.stringify({ width, height, left, top, right, bottom, count });
      })()`);
      const box: Record<'width' | 'height' | 'left' | 'top' | 'right' | 'bottom' | 'count', number> =
        JSON.parse(String(found));
      const margin = Math.max(box.left, box.top, box.width - box.right, box.height - box.bottom);
      return { ...box, margin };
    },
  };
}

describe.each([1, 2])('at pixel ratio %i', (pixelRatio) => {
  const { call, ok, site, bridge, inWorker, open, shoot, redIn } = useCamera(pixelRatio);

  describe.each([1, 1.5])('and zoom %f', (zoom) => {
    async function openZoomed(html: string) {
      const tabId = /tab (\d+)/.exec((await open(html)).text)?.[1];
      await inWorker(`chrome.tabs.setZoom(${tabId}, ${zoom})`);
      onTestFinished(async () => void (await inWorker(`chrome.tabs.setZoom(${tabId}, 1)`)));
    }

    test('a coordinate read off the screenshot hits that spot', async () => {
      const spot = block(
        'position: absolute; left: 90%; top: 1120px; width: 8px; height: 8px',
        'onclick="record(devicePixelRatio)"',
      );
      await openZoomed(`<div style="height: 3000px"></div>${spot}<script>scrollTo(0, 1000)</script>`);
      const { left, top, right, bottom, width, height, count } = await redIn((await shoot()).images[0]);
      expect(count).toBeGreaterThan(0);
      expect(Math.max(width, height)).toBeLessThanOrEqual(1400);
      expect(width * height).toBeLessThanOrEqual(1_150_000);
      const coordinate = [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
      await ok('browser_computer', { action: 'left_click', coordinate });
      expect(await site.records()).toEqual([pixelRatio * zoom]);
    });

    test('a target fills its image, be it taller than the viewport or in a cross-site frame', async () => {
      const frame = site.page(block('margin: 400px 30px; width: 90px; height: 60px', 'id="framed"'), {
        host: 'other.test',
      });
      await openZoomed(`${block('margin: 900px auto; width: 300px; height: 1300px', 'id="tall"')}
        <iframe style="margin-left: 70px; border: 9px solid" src="${frame}"></iframe>`);
      const tall = await redIn((await shoot({ target: 'css=#tall', format: 'png' })).images[0]);
      expect(tall).toMatchObject({ width: 300, height: 1300 });
      expect(tall.count).toBeGreaterThanOrEqual(298 * 1298);
      const framed = await redIn((await shoot({ target: 'css=#framed', format: 'png' })).images[0]);
      expect(framed.width / framed.height).toBeCloseTo(1.5, 1);
      expect(framed.margin).toBeLessThanOrEqual(2);
    });
  });

  if (pixelRatio !== 1) return;

  const lines = (count: number) =>
    `<title>Long</title>${Array.from({ length: count - 1 }, (_, line) => `<div style="height: 20px">Line ${line} of a long page</div>`).join('')}${block('height: 20px')}`;

  test('a page of 30,000 px comes as unscaled images, with a note that leads to the rest', async () => {
    await open(`${lines(1500)}<script>scrollTo(0, 700)</script>`);
    const start = await shoot({ fullPage: true });
    const heights: number[] = [start, ...start.below].map(({ height }) => height);
    const shown = heights.reduce((sum, height) => sum + height);
    expect(start.images).toHaveLength(heights.length);
    expect(start.notes).toEqual([
      `0 to ${shown} of 30000 px; the rest is left out: repeat with offset ${shown}`,
    ]);
    const end = await shoot({ fullPage: true, offset: 29_500, format: 'png' });
    expect(end.notes).toBeUndefined();
    expect(await redIn(end.images[0])).toMatchObject({ height: 500, top: 480, bottom: 500 });
    expect((await call('browser_screenshot', { fullPage: true, offset: 30_000 })).text).toMatch(
      /^INVALID_ARGUMENTS/,
    );
    await ok('browser_javascript', { code: 'record(scrollY)' });
    expect(await site.records()).toEqual([700]);
  });

  test('a saved full page is one image down to the last line', async () => {
    await open(lines(300));
    const { path } = await shoot({ fullPage: true, save: true, format: 'png' });
    expect(path).toBe(join(bridge.home, 'files', 'Long.png'));
    expect(await redIn({ data: await readFile(path, 'base64') })).toMatchObject({ height: 6000, top: 5980 });
  });

  test('a saved screenshot is the image shown, under a name that stays in files/', async () => {
    await open(block('width: 50px; height: 50px'));
    const { path, images } = await shoot({ save: '../shot.PNG' });
    expect(path).toBe(join(bridge.home, 'files', '_shot.png'));
    expect(images).toMatchObject([{ mimeType: 'image/png', data: await readFile(path, 'base64') }]);
  });

  test('a PNG too large for a result is shown as JPEG', async () => {
    await open(`<canvas width="900" height="500"></canvas><script>
      const noise = new ImageData(900, 500);
      for (let at = 0, seed = 1; at < noise.data.length; at++) noise.data[at] = at % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256;
      document.querySelector('canvas').getContext('2d').putImageData(noise, 0, 0)</script>`);
    expect(await shoot({ format: 'png' })).toMatchObject({
      images: [{ mimeType: 'image/jpeg' }],
      notes: [expect.stringContaining('JPEG')],
    });
  });

  test('a target is shown whole through the pane that scrolls it, in both directions', async () => {
    await open(
      `<div style="width: 700px; height: 70vh; overflow: auto; border: 5px solid">${block('width: 800px; height: 1200px', 'id="inner"')}</div>`,
    );
    const inner = await shoot({ target: 'css=#inner', format: 'png' });
    expect(await redIn(inner.images[0])).toMatchObject({ width: 800, height: 1200, count: 800 * 1200 });
    expect((await shoot({ fullPage: true })).notes).toEqual([expect.stringContaining('a pane scrolls')]);
  });

  test('a target that the page cuts off is shown as far as it is drawn, and the result says so', async () => {
    await open(
      `<div style="height: 100px; overflow: hidden">${block('width: 200px; height: 900px', 'id="inner"')}</div>`,
    );
    const inner = await shoot({ target: 'css=#inner', format: 'png' });
    expect(await redIn(inner.images[0])).toMatchObject({ height: 100, count: 200 * 100 });
    expect(inner.notes).toEqual([expect.stringContaining('cuts a part off')]);
  });

  test('fixed and sticky bars are in a full page once, and are back afterwards', async () => {
    await open(`${block('position: fixed; right: 0; width: 10px; height: 10px')}
      ${block('position: sticky; top: 0; width: 20px; height: 20px')}<div style="height: 2000px"></div>`);
    const { path } = await shoot({ fullPage: true, save: 'bars.png' });
    expect(await redIn({ data: await readFile(path, 'base64') })).toMatchObject({ height: 2020, count: 500 });
    await ok('browser_javascript', { code: 'scrollTo(0, 500)' });
    expect(await redIn((await shoot({ format: 'png' })).images[0])).toMatchObject({ count: 500 });
  });

  test('annotate marks the controls that can be seen with refs that work, and leaves the page alone', async () => {
    const frame = site.page(`<button onclick="record('framed')">Framed</button>`, { host: 'other.test' });
    await open(`<h1>Orders</h1><p><a href="#">A</a> <a href="#">B</a> <input aria-label="Search">
      <label><input type="checkbox" hidden> Paid</label> <span style="cursor: pointer">More</span> <button hidden>Hidden</button>
      <p style="position: relative"><button>Covered</button><span style="position: absolute; inset: 0"></span></p>
      <iframe src="${frame}"></iframe><p style="margin-top: 1000px"><button>Far</button>
      <iframe src="${site.page(block('height: 99px'), { host: 'far.test' })}"></iframe>
      <script>onload = () => new MutationObserver(() => record('changed')).observe(document, { subtree: true, childList: true, attributes: true })</script>`);
    const names = (marked: string) =>
      marked
        .split(', ')
        .map((title) => /"(.*?)"/.exec(title)?.[1])
        .sort();
    const plain = await shoot();
    const { marked, images } = await shoot({ annotate: true });
    expect(names(marked)).toEqual(['A', 'B', 'Framed', 'More', 'Paid', 'Search']);
    expect(images).not.toEqual(plain.images);
    await ok('browser_click', { target: /Framed" \[(e\d+)/.exec(marked)?.[1] });
    const whole = await shoot({ annotate: true, fullPage: true });
    expect(names(whole.marked)).toContain('Far');
    const far = await redIn(whole.images.at(-1));
    expect(far.bottom - far.top).toBeGreaterThan(90);
    expect(await site.records()).toEqual(['framed']);
  });
});
