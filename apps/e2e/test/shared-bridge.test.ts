import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Bridge, connectStdioClient, tabOf, until, usePilot } from '@nexus/testkit';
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

test('stdio --launch opens its browser at the first call, and closes it when idle without a page', async () => {
  const background = new Bridge();
  const client = await connectStdioClient(background, ['--idle-exit-ms', '3000']);
  const events = () =>
    readFileSync(join(background.home, 'bridge.log'), 'utf8').match(/browser (opened|closed)/g) ?? [];
  onTestFinished(async () => {
    await client.close();
    const [runFile = ''] = readdirSync(join(background.home, 'run'));
    const { port } = JSON.parse(readFileSync(join(background.home, 'run', runFile), 'utf8'));
    await fetch(`http://127.0.0.1:${port}/shutdown?token=${background.token}`, { method: 'POST' });
    await until('the browser to close', () => readdirSync(join(background.home, 'launched')).length === 0);
    await background.dispose();
  });
  const url = site.page(`<form onsubmit="record(this.note.value); this.after('Sent'); return false">
    <label>Note <input name="note"></label> <button>Send</button></form>`);
  await client.sdk.listTools();
  expect(existsSync(join(background.home, 'profile'))).toBe(false);
  await client.ok('browser_navigate', { url: 'about:blank' });
  await until('the idle browser to close', () => events().includes('browser closed'));

  await client.ok('browser_navigate', { url });
  // That nothing happens can only be seen by letting the time pass.
  await delay(4000);
  await client.ok('browser_fill_form', { fields: [{ target: 'Note', value: 'Hello' }], submit: 'Send' });
  expect(await site.next()).toBe('Hello');
  expect(events()).toEqual(['browser opened', 'browser closed', 'browser opened']);
}, 60_000);
