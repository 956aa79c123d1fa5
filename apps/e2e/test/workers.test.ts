import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { ok, site } = usePilot();

const script = (path: string, code: string) =>
  site.route(path, (_, response) => response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(code));

test('a click that starts a worker reports what it computed, and waits for no request', async () => {
  const worker = script('/sum.js', 'postMessage(6 * 7)');
  const start = `new Worker('${worker}').onmessage = ({ data }) => this.after('Sum: ' + data)`;
  await ok('browser_navigate', { url: site.page(`<button onclick="${start}">Compute</button>`) });
  const { text } = await ok('browser_click', { target: 'Compute' });
  expect(text).toContain('Sum: 42');
  expect(text).not.toContain('still waiting');
});

test('a page that starts workers as it loads is not taken to be still loading', async () => {
  const worker = script('/ready.js', `import './part.js'; postMessage('ready')`);
  script('/part.js', '');
  const shared = script('/shared.js', `onconnect = ({ ports }) => ports[0].postMessage('ready')`);
  const url = site.page(`<h1>Editor</h1><script>
    new Worker('${worker}', { type: 'module' }).onmessage = ({ data }) => record(data);
    new SharedWorker('${shared}').port.onmessage = ({ data }) => record(data);
  </script>`);
  expect((await ok('browser_navigate', { url })).text).not.toContain('still loading');
  expect([await site.next(), await site.next()]).toEqual(['ready', 'ready']);
});
