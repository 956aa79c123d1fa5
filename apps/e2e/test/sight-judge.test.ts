// @module-tag slow
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { wholeOutline } from './outline-reading.js';
import { GRID, paintedPage } from './painted-pages.js';

const { call, ok, site, backDoor } = usePilot();

/** Set `NEXUS_TEST_SEEDS` to judge more pages. */
const SEEDS = Array.from({ length: Number(process.env.NEXUS_TEST_SEEDS ?? 3) }, (_, index) => index + 7);

/** A person scrolls a pane to what it holds. This does so by trial, which is also right under a transform. */
const SCROLL_PANES = `for (const word of document.querySelectorAll('.word'))
  for (let pane = word; pane; pane = pane.parentElement) {
    if (getComputedStyle(pane).overflow !== 'auto') continue;
    const distance = () => {
      const [a, b] = [word, pane].map((element) => element.getBoundingClientRect());
      return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 3);
    };
    for (const axis of ['scrollTop', 'scrollLeft'])
      for (let best = distance(); ; best = distance()) {
        const before = pane[axis];
        pane[axis] += 10;
        if (distance() < best) continue;
        pane[axis] = before;
        break;
      }
  }`;
const REMOVE_WORDS = `for (const { firstChild } of document.querySelectorAll('.word'))
  firstChild.data = '\\u00A0'.repeat(firstChild.length)`;

/** For each cell, how many pixels differ clearly between two screenshots, and how many differ more than by rounding. */
const differences = (shots: string[]) => `(async () => {
  const [a, b] = await Promise.all(${JSON.stringify(shots)}.map(async (data) => {
    const bitmap = await createImageBitmap(await (await fetch('data:;base64,' + data)).blob());
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
    canvas.drawImage(bitmap, 0, 0);
    return canvas;
  }));
  const { columns, rows, width, height } = ${JSON.stringify(GRID)};
  return Array.from({ length: columns * rows }, (_, cell) => {
    const place = [(cell % columns) * width, Math.floor(cell / columns) * height, width, height];
    const [first, second] = [a, b].map((canvas) => canvas.getImageData(...place).data);
    const count = { clear: 0, faint: 0 };
    for (let at = 0; at < first.length; at += 4) {
      const difference = Math.max(...[0, 1, 2].map((channel) => Math.abs(first[at + channel] - second[at + channel])));
      if (difference > 16) count.clear++;
      if (difference > 4) count.faint++;
    }
    return count;
  });
})()`;

/** Whether removing each cell's word changes the screenshot. Undefined for a sliver or a shade, where people would differ. */
async function judge(url: string): Promise<(boolean | undefined)[]> {
  const page = await backDoor.attach(url);
  const clip = { x: 0, y: 0, width: GRID.columns * GRID.width, height: GRID.rows * GRID.height, scale: 1 };
  const shots: string[] = [];
  for (const script of [SCROLL_PANES, REMOVE_WORDS]) {
    await page.evaluate(script);
    shots.push((await page.send('Page.captureScreenshot', { format: 'png', clip })).data);
  }
  const counts = z
    .array(z.object({ clear: z.number(), faint: z.number() }))
    .parse(await page.evaluate(differences(shots)));
  await page.detach();
  return counts.map(({ clear, faint }) => (clear >= 60 ? true : faint === 0 ? false : undefined));
}

test.each(SEEDS)(
  'on generated page %i, text is read exactly when removing it changes the screenshot',
  async (seed) => {
    const { html, cells } = paintedPage(seed);
    const url = site.page(html);
    await ok('browser_navigate', { url });
    const outline = await wholeOutline(ok);
    const { text: markdown } = await ok('browser_get_page_text');
    const readings: Record<string, boolean>[] = [];
    for (const { word } of cells)
      readings.push({
        outline: outline.includes(word),
        pageText: markdown.includes(word),
        find: (await ok('browser_find', { query: word })).text.includes(`█${word}█`),
        wait: !(await call('browser_wait', { text: word, timeoutMs: 0 })).isError,
      });

    const verdicts = await judge(url);
    const wrong = cells.flatMap((cell, index) => {
      const seen = verdicts[index] ?? readings[index]?.outline;
      const readers = Object.entries(readings[index] ?? {}).flatMap(([reader, read]) =>
        read === seen ? [] : reader,
      );
      return readers.length > 0
        ? `${seen ? 'missed' : 'invented'} by ${readers.join(', ')}: ${cell.html}`
        : [];
    });
    expect(wrong).toEqual([]);
    for (const verdict of [true, false])
      expect(verdicts.filter((other) => other === verdict).length).toBeGreaterThan(cells.length / 10);
  },
  60_000,
);
