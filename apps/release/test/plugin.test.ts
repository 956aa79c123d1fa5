import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { replaceVariables } from '@anthropic-ai/mcpb';
import { connectToCommand, Site } from '@nexus/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../packages.js';
import { AWAY_FROM_THE_CHECKOUT, useScratch } from './scratch.js';
import { isolatedIn, unpack } from './unpacked.js';

const scratch = useScratch();

const row = (order: number, status: string) =>
  `<tr><td>Order ${order}<td>${status}<td><button onclick="record('archived ${order}'); this.after('Archived')">Archive</button>`;
const table = (rows: string) => `<table><thead><tr><th>Order<th>Status<th>Action<tbody>${rows}</table>`;
const ORDERS = `${table(row(7, 'Open') + row(8, 'Paid'))}
  <a href="/older">Next</a>
  <button onclick="record('refreshed'); this.after('Up to date')">Refresh</button>
  <form onsubmit="event.preventDefault(); record(Object.fromEntries(new FormData(this))); this.after('Added')">
    <label>Item <input name="item"></label>
    <label><input name="gift" type="checkbox"> Gift</label>
    <button>Add</button>
  </form>`;

/** Starts the plugin's server as its files describe it, with each option at its default. */
async function startServer(plugin: string, env: Record<string, string>) {
  const read = (file: string) => JSON.parse(readFileSync(join(plugin, file), 'utf8'));
  const options: Record<string, { default: unknown }> = read('.claude-plugin/plugin.json').userConfig;
  const defaults = Object.entries(options).map(([key, option]) => [
    `user_config.${key}`,
    `${option.default}`,
  ]);
  const variables = { CLAUDE_PLUGIN_ROOT: plugin, ...Object.fromEntries(defaults) };
  const { command, args } = Object(replaceVariables(read('.mcp.json').mcpServers.browser, variables));
  const client = await connectToCommand({ command, args, env });
  onTestFinished(() => client.close());
  return client;
}

test("every example in the skill does what it says, through the plugin's own server and command", async () => {
  const site = new Site();
  const cwd = scratch.folder();
  const [unpacked] = await Promise.all([unpack('plugin', scratch.folder()), site.start()]);
  onTestFinished(() => site.stop());
  const plugin = join(unpacked, 'nexus-plugin');
  const env = { ...isolatedIn(cwd), PATH: join(plugin, 'bin') + delimiter + AWAY_FROM_THE_CHECKOUT.PATH };
  const { ok, sdk } = await startServer(plugin, env);
  const url = site.page(ORDERS, { path: '/orders' });
  site.page(table(row(3, 'Sent') + row(4, 'Sent')), { path: '/older' });
  const skill = readFileSync(join(plugin, 'skills/browser/SKILL.md'), 'utf8').replaceAll(
    'https://shop.example/orders',
    url,
  );

  const results: Record<string, string> = {};
  for (const [, language, code = ''] of skill.matchAll(/^```(\w*)\n(.*?)\n```$/gms)) {
    if (language === 'js') {
      results.browser_run = (await ok('browser_run', { code, args: { url } })).text;
      writeFileSync(join(cwd, 'archive.js'), code);
    } else if (language === 'sh') {
      await execa({ cwd, env, extendEnv: false })`sh -ec ${code}`;
    } else {
      for (const line of code.split('\n')) {
        const [tool = ''] = line.split(' ');
        results[tool] = (await ok(tool, JSON.parse(line.slice(tool.length)))).text;
      }
    }
  }

  expect(await site.records()).toEqual([
    'archived 7',
    { item: 'Tea', gift: 'on' },
    'refreshed',
    'archived 8',
    'archived 8',
  ]);
  expect(results).toMatchObject({
    browser_find: expect.stringContaining('button "Archive"'),
    browser_get_page_text: expect.stringContaining('Order 8'),
    browser_extract: expect.stringMatching(/Order 7,Open.*Order 4,Sent/s),
    browser_run: expect.stringMatching(/"archived": ?1/),
  });
  expect(JSON.parse(readFileSync(join(cwd, 'orders.json'), 'utf8')).data.rows).toHaveLength(2);

  const tools = (await sdk.listTools()).tools.map(({ name }) => name);
  expect(tools).toEqual(expect.arrayContaining([...(skill.match(/browser_\w+/g) ?? [])]));
  const reference = readFileSync(join(root, 'docs/tools.md'), 'utf8');
  for (const code of skill.match(/`[A-Z_]{5,}`/g) ?? []) expect(reference).toContain(code);
  // Claude Code names a tool after its plugin and server, and the API takes 64 characters.
  expect(tools.filter((tool) => `mcp__plugin_nexus_browser__${tool}`.length > 64)).toEqual([]);
});
