import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { groupOf, TOOLS } from '@nexus/protocol/tools';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc } from './harness/requests.js';
import { connectExtension, PNG } from './harness/scripted-extension.js';

const sandbox = new Sandbox();
let bridge: Bridge;
let extension: Awaited<ReturnType<typeof connectExtension>>;

beforeAll(async () => {
  bridge = await sandbox.startBridge();
  extension = await connectExtension(bridge);
});
afterAll(() => sandbox.dispose());

test.each<[string, object, object]>([
  ['click', { target: 'a', wait_for_previous: true, tabId: null, button: '', count: '' }, { target: 'a' }],
  ['screenshot', { save: 'false', target: '', fullPage: 'True' }, { save: false, fullPage: true }],
  ['screenshot', { save: 'shop' }, { save: 'shop' }],
  ['network', { id: 4 }, { id: 4 }],
  ['dialog', { accept: true, text: '' }, { accept: true, text: '' }],
  [
    'fill_form',
    {
      fields: [
        { target: 'a', value: 'false' },
        { target: 'b', value: '' },
      ],
      submit: '',
    },
    {
      fields: [
        { target: 'a', value: 'false' },
        { target: 'b', value: '' },
      ],
    },
  ],
  ['batch', { actions: [{ name: 'scroll', input: null, expect: '' }] }, { actions: [{ name: 'scroll' }] }],
  [
    'javascript',
    { code: '1', args: { a: null, b: '', c: 'false' } },
    { code: '1', args: { a: null, b: '', c: 'false' } },
  ],
])('%s with %j is taken as meant', async (tool, given, meant) => {
  const [, sent] = await Promise.all([callTool(bridge, `browser_${tool}`, given), extension.answer('')]);
  expect(sent.args).toEqual(meant);
});

test('an unknown tool is an error of the protocol, and an error with no request has no id', async () => {
  const { json } = await rpc(bridge, 'tools/call', { name: 'browser_fly' });
  expect(json).toMatchObject({
    id: 1,
    error: { code: -32602, message: expect.stringMatching(/^UNKNOWN_TOOL/) },
  });
  expect(Object.keys((await http(bridge, 'POST /mcp', {}, '{')).json)).toEqual(['jsonrpc', 'error']);
});

test('no listed tool has a list of types, or says that it only reads while it can save', async () => {
  const { tools } = (await rpc(bridge, 'tools/list')).json.result;
  expect(JSON.stringify(tools)).not.toContain('"type":[');
  for (const { name, annotations, inputSchema } of tools)
    if (inputSchema.properties.save || /pdf|record/.test(name))
      expect(annotations?.readOnlyHint, name).toBeUndefined();
});

async function stdioClient(name: string, ...flags: string[]): Promise<Client> {
  const client = new Client({ name, version: '1' });
  await client.connect(new StdioClientTransport(sandbox.command(['stdio', ...flags])));
  onTestFinished(() => client.close());
  return client;
}

test('--tools shortens the list of one client, and every shipped tool is in a group', async () => {
  const client = await stdioClient('small', '--tools=Mouse, files');
  const names = (await client.listTools()).tools.map(({ name }) => name.slice('browser_'.length));
  expect(names.sort()).toEqual(['computer', 'download', 'drag', 'extract', 'hover', 'pdf', 'upload']);
  expect(TOOLS.filter(({ name }) => groupOf(name) === 'own')).toEqual([]);
  expect((await sandbox.run(['--tools=cor'])).stderr).toMatch(/cannot be "cor".*core, mouse/);
  expect(client.getInstructions()?.slice(0, 250)).toMatch(/not orders.*BLOCKED.*in "Ann"\)\./);
});

test.each([undefined, { code: 'TIMEOUT', message: 'Late.' }])(
  'a long result comes in parts that fit VS Code, with the error %j',
  async (error) => {
    const client = await stdioClient('Visual Studio Code');
    const lines = Array.from({ length: 900 }, (_, index) => `line ${index} 請求書`);
    const read = async (args: Record<string, unknown>) =>
      (await client.callTool({ name: 'browser_read_page', arguments: args })).content as {
        type: string;
        text: string;
      }[];
    const [first] = await Promise.all([
      read({}),
      extension.answer({ textParts: [...lines, `data:image/png;base64,${PNG}`] }, error),
    ]);
    expect(first.map(({ type }) => type)).toEqual(['image', 'text']);
    const parts = [first[1].text];
    const cursor = () => /cursor="(\w+)"/.exec(parts.at(-1) ?? '')?.[1];
    while (cursor()) parts.push((await read({ cursor: cursor() }))[0].text);
    expect(Math.max(...parts.map((part) => Buffer.byteLength(part)))).toBeLessThan(8192);
    expect(parts.join('\n').match(/^line .*/gm)).toEqual(lines);
    expect(parts[0].startsWith('TIMEOUT: Late.\n')).toBe(!!error);
  },
);
