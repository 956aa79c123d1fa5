// @module-tag window
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { until, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { backDoor, bridge, site } = usePilot();

test('records arrive complete and in order, also from a page that leaves at once', async () => {
  const last = site.page('<script>for (let n = 0; n < 200; n++) record(n)</script>');
  await backDoor.openPage(site.page(`<script>record('leaving'); location = '${last}'</script>`));
  await site.next();
  await site.next();
  const records = await site.records();
  expect(records.filter((value) => value !== 'leaving')).toEqual([...Array(200).keys()]);
  expect(records).toHaveLength(201);
});

test('a frame on a .test host runs as another site, and records too', async () => {
  const frame = site.page('<script>record(location.hostname)</script>', { host: 'shop.test' });
  await backDoor.openPage(site.page(`<iframe src="${frame}"></iframe>`));
  expect(await site.records()).toEqual(['shop.test']);
  expect(await backDoor.targets()).toContainEqual(expect.objectContaining({ type: 'iframe', url: frame }));
});

test('the log of input tells trusted from scripted', async () => {
  const page = await backDoor.openPage(site.page('<input id="name">'));
  await page.evaluate(`document.querySelector('input').focus(); document.activeElement.click()`);
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  await page.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'a' });
  expect(await site.inputs()).toEqual([
    { type: 'click', trusted: false, target: '#name' },
    { type: 'keydown', trusted: true, target: '#name', key: 'a' },
  ]);
});

test('a page does not see the launched browser as automated, and has a laptop-sized viewport', async () => {
  await backDoor.openPage(
    site.page('<script>record({ robot: navigator.webdriver, innerWidth, innerHeight })</script>'),
  );
  const size =
    process.env.NEXUS_TEST_WINDOW === '1' ? {} : { innerWidth: 1280, innerHeight: expect.closeTo(750, -2) };
  expect(await site.next()).toMatchObject({ robot: false, ...size });
});

test("a download lands in the bridge's files folder without a prompt", async () => {
  const file = site.route('/report.csv', (_, response) => response.end('a,b'));
  await backDoor.openPage(
    site.page(`<a href="${file}" download></a><script>document.links[0].click()</script>`),
  );
  const read = () => readFile(join(bridge.home, 'files/report.csv'), 'utf8').catch(() => '');
  expect(await until('the download', read)).toBe('a,b');
});
