// @module-tag slow
import { type CallResult, Panel, useOwnBrowser } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';

const { call, ok, site, backDoor } = useOwnBrowser();
const QUESTION = 'Read this response?';

let panel: Panel;
let remote: string;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
  remote = site.route(
    '/data',
    (_, response) => response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('Private'),
    { host: 'api.test' },
  );
  const html = `<button onclick="Promise.all(['/data', '${remote}'].map((url) => fetch(url).then((r) => r.text()))).then(record)">Load</button>`;
  await answering(ok('browser_navigate', { url: site.page(html, { host: 'app.test' }) }), 'Always');
});

async function answering(result: Promise<CallResult>, answer: string, about?: string): Promise<string> {
  return (await Promise.all([result, panel.answer(answer, about)]))[0].text;
}

async function load() {
  const { text } = await ok('browser_click', { target: 'Load' });
  return { text, got: await site.next() };
}

test("a response's body needs the person's yes, and that of another site needs the site too", async () => {
  await load();
  const { text } = await ok('browser_network');
  const [own, other] = [/(r\d+) GET \/data/, /(r\d+) GET http:\/\/api/].map((line) => ({
    id: line.exec(text)?.[1],
  }));
  const denied = await answering(call('browser_network', own), 'Deny', QUESTION);
  expect(denied).toMatch(/^DENIED/);
  expect(denied).not.toContain('Private');
  expect(await answering(ok('browser_network', own), 'Allow', QUESTION)).toContain('Private');
  expect(await answering(call('browser_network', other), 'Not now', 'api.test')).toMatch(
    /^DENIED: .*use of api\.test/,
  );
});

test('a question about a mock shows its body without the secrets', async () => {
  const body = JSON.stringify({ user: 'ada', password: 'Okapi-77x', access_token: 'f3a91c0de4b7a2258c6d' });
  const result = call('browser_mock', { pattern: '/login', body });
  await panel.shows('ada');
  const shown = await panel.text();
  expect(await answering(result, 'Deny')).toMatch(/^DENIED/);
  expect(shown).not.toMatch(/Okapi|f3a91c/);
});

test('a mock speaks only for the sites that the person approved it for', async () => {
  await answering(ok('browser_mock', { pattern: '/data', body: 'mocked' }), 'Always on this site');
  const { text, got } = await load();
  expect(got).toEqual(['mocked', 'Private']);
  expect(text + (await ok('browser_mock')).text).toContain('not approved for http://api.test');

  const named = ok('browser_mock', { pattern: remote, body: 'mocked too' });
  await panel.answer('This time', 'api.test');
  await answering(named, 'Allow', 'api.test');
  expect((await load()).got).toEqual(['mocked', 'mocked too']);
});
