import { connectStdioClient, tabOf, usePilot } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';

const { site, bridge, connect } = usePilot();

test('two stdio clients and one HTTP client work at once, each in its own tab', async () => {
  const overStdio = await Promise.all([connectStdioClient(bridge), connectStdioClient(bridge)]);
  onTestFinished(async () => {
    await Promise.all(overStdio.map((client) => client.close()));
  });
  const clients = [...overStdio, await connect()];
  const form = (page: number) =>
    site.page(`<h1>Form ${page}</h1>
      <form onsubmit="record('form ${page}: ' + this.note.value); this.after('Sent'); return false">
        <label>Note <input name="note"></label> <button>Send</button>
      </form>`);
  // Each step starts only when all have finished the last, so a shared "current tab" could not pass by luck.
  const together = (tool: string, input: (index: number) => Record<string, unknown>) =>
    Promise.all(clients.map((client, index) => client.ok(tool, input(index))));

  const tabs = (await together('browser_navigate', (index) => ({ url: form(index) }))).map(tabOf);
  await together('browser_type', (index) => ({ target: 'Note', text: `typed by client ${index}` }));
  await together('browser_click', () => ({ target: 'Send' }));
  const pages = await together('browser_read_page', () => ({}));

  expect(new Set(tabs).size).toBe(3);
  expect(pages.map(tabOf)).toEqual(tabs);
  expect((await site.records()).sort()).toEqual([0, 1, 2].map((n) => `form ${n}: typed by client ${n}`));
}, 60_000);
