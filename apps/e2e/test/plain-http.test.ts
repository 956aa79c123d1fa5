// @module-tag slow
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Panel, useOwnBrowser } from '@nexus/testkit';
import { afterAll, expect, test } from 'vitest';

// The browser asks only about a public name on the default port, so that name is led to a server here.
const plain = createServer((_, response) => response.end('Plain page')).listen(0, '127.0.0.1');
await once(plain, 'listening');
afterAll(() => void plain.close());
const { port } = plain.address() as AddressInfo;
const ADDRESS = 'http://plain.example.com/';

const { backDoor, call, ok, site } = useOwnBrowser({
  browserArgs: [
    '--enable-features=HttpsFirstBalancedModeAutoEnable',
    `--host-resolver-rules=MAP plain.example.com 127.0.0.1:${port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
});

test("the browser's question before plain HTTP is left to the person, after a call and after a link", async () => {
  const asks = /^NEEDS_USER: http:\/\/plain.example.com\/ has no secure connection/;
  const panel = await Panel.open(backDoor);
  const [opened] = await Promise.all([
    call('browser_navigate', { url: ADDRESS }),
    panel.answer('This time', 'plain.example.com'),
  ]);
  expect(opened.text).toMatch(asks);
  expect((await call('browser_read_page')).text).toMatch(asks);

  const url = site.page(`<a href="${ADDRESS}">Go</a>`);
  await Promise.all([ok('browser_navigate', { url }), panel.answer('This time', '127.0.0.1')]);
  expect((await call('browser_click', { target: 'Go' })).text).toMatch(asks);
});
