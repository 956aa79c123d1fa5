// @module-tag slow
import { tabOf, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { call, ok, site } = usePilot({ args: ['--tool-timeout-ms', '12000'] });

test('a long script outlives its call, keeps its tab, and runs no step twice', async () => {
  const own = tabOf(
    await ok('browser_navigate', { url: site.page(`<button onclick="record('before')">Add</button>`) }),
  );
  let isOpen = false;
  const gate = site.route('/gate', (_, response) => response.end(isOpen ? 'Open' : 'Shut'));
  const code = `await browser.click({ target: 'Add' });
    while (!(await browser.navigate({ url: args.gate })).text.includes('Open')) await browser.wait({ timeoutMs: 300 });
    return (await browser.read_page()).data.tabId`;
  const { text } = await call('browser_run', { code, args: { gate } });
  const id = /^STILL_RUNNING.*id="(\w+)"/.exec(text)?.[1];
  await ok('browser_tabs', { action: 'open', url: site.page('Another tab') });
  isOpen = true;
  expect((await ok('browser_run', { id })).text).toMatch(new RegExp(`steps\\n${own}$`));
  expect(await site.records()).toEqual(['before']);
  expect((await call('browser_run', { id })).text).toMatch(/^INVALID_ARGUMENTS: You have no such script/);
});
