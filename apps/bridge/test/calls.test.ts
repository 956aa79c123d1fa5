import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc, sdkClient } from './harness/requests.js';
import { connectExtension, openSocket, PNG } from './harness/scripted-extension.js';

const sandbox = new Sandbox();
const schemaDir = join(sandbox.folder, 'schema');
let bridge: Bridge;
let extension: Awaited<ReturnType<typeof connectExtension>>;

beforeAll(async () => {
  cpSync(new URL('../node_modules/@nexus/protocol/schema', import.meta.url), schemaDir, { recursive: true });
  bridge = await sandbox.startBridge({ MCP_SCHEMA_DIR: schemaDir });
  extension = await connectExtension(bridge);
});
afterAll(() => sandbox.dispose());

test('a call reaches the extension with its client and flags, and its result returns', async () => {
  const client = await sdkClient(bridge);
  const [result, call] = await Promise.all([
    client.callTool({ name: 'browser_read_page' }),
    extension.answer({ a: [1] }),
  ]);
  expect(call).toMatchObject({
    args: {},
    timeoutMs: 60_000,
    client: { name: 'sdk-test' },
    confirm: false,
    readOnly: true,
  });
  expect(result.content).toEqual([{ type: 'text', text: '{"a":[1]}' }]);
});

test('a failure starts with its code and keeps its partial result', async () => {
  const error = { code: 'STALE_REF', message: 'e12 is gone.' };
  const [result] = await Promise.all([callTool(bridge), extension.answer('step 1 ran', error)]);
  expect(result).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^STALE_REF: e12 is gone\.\s+step 1 ran$/),
  });
});

test('a call with wrong arguments reaches the browser only as a refusal to list', async () => {
  const { text } = await callTool(bridge, 'browser_click', { target: 'Save', count: 'two' });
  expect(text).toMatch(/^INVALID_ARGUMENTS: .*count/s);
  await extension.drain();
  expect(extension.unread.splice(0)).toMatchObject([{ type: 'call_refused', name: 'browser_click' }]);
});

test('an image at any depth becomes image content before the text', async () => {
  const steps = [{ result: { shots: [`data:image/png;base64,${PNG}`] } }];
  const [{ content, text }] = await Promise.all([callTool(bridge), extension.answer({ steps })]);
  expect(content).toEqual([
    { type: 'image', mimeType: 'image/png', data: PNG },
    { type: 'text', text },
  ]);
  expect(text).toMatch(/"shots":\["\[image #1 attached/);
  expect(text).not.toContain(PNG);
});

test('progress reaches the client, and its cancellation reaches the extension', async () => {
  const client = await sdkClient(bridge);
  const abort = new AbortController();
  const call = client.callTool({ name: 'browser_read_page' }, undefined, {
    signal: abort.signal,
    onprogress: ({ message }) => abort.abort(`saw ${message}`),
  });
  const { id } = await extension.next('tool_call');
  extension.send({ type: 'progress', id, message: 'loading' });
  await expect(call).rejects.toThrow('saw loading');
  expect(await extension.next('cancel')).toEqual({ type: 'cancel', id });
});

test('a call past the timeout names the limit and the last progress; its late result is dropped', async () => {
  const hasty = await sandbox.startBridge({ MCP_TOOL_TIMEOUT_MS: '1500' });
  const slow = await connectExtension(hasty);
  const call = callTool(hasty);
  const { id } = await slow.next('tool_call');
  slow.send({ type: 'progress', id, message: 'waiting for Pay' });
  expect((await call).text).toMatch(
    /^TIMEOUT: .*1500 ms.*waiting for Pay.*side panel.*dialog.*no tab.*may have happened/s,
  );
  expect((await slow.next('cancel')).id).toBe(id);

  slow.send({ type: 'tool_result', id, ok: true, result: 'late' });
  const [{ text }] = await Promise.all([callTool(hasty), slow.answer('fresh')]);
  expect(text).toBe('fresh');
});

test('the 257th open call is refused as BUSY, and the others get their own results', async () => {
  const targets = Array.from({ length: 256 }, (_, index) => `e${index}`);
  const open = targets.map((target) => callTool(bridge, 'browser_click', { target }));
  const received = [];
  for (const _ of targets) received.push(await extension.next('tool_call'));
  expect((await callTool(bridge)).text).toMatch(/^BUSY: .*256/);
  for (const { id, args } of received.reverse())
    extension.send({ type: 'tool_result', id, ok: true, result: args.target });
  expect((await Promise.all(open)).map(({ text }) => text)).toEqual(targets);
});

test('a schema file is served as soon as it is added, changed or removed', async () => {
  const file = join(schemaDir, 'greet.json');
  const schema = { name: 'greet', description: 'Greets.', inputSchema: { type: 'object' } };
  const listed = async () => {
    const { tools } = (await rpc(bridge, 'tools/list')).json.result;
    return tools.find(({ name }: { name: string }) => name === 'greet');
  };

  writeFileSync(file, JSON.stringify({ ...schema, requires_confirmation: true }));
  const [, call] = await Promise.all([callTool(bridge, 'greet'), extension.answer('hi')]);
  expect(call).toMatchObject({ name: 'greet', confirm: true, readOnly: false });
  expect(call).not.toHaveProperty('tools');
  const actions = [{ name: 'greet' }];
  const [, batch] = await Promise.all([
    callTool(bridge, 'browser_batch', { actions }),
    extension.answer('hi'),
  ]);
  expect(batch).toMatchObject({
    tools: expect.arrayContaining([
      { name: 'greet', confirm: true },
      { name: 'browser_click', confirm: false },
    ]),
  });
  expect(await listed()).toMatchObject({ ...schema, annotations: { destructiveHint: true } });

  writeFileSync(file, JSON.stringify({ ...schema, description: 'Waves.' }));
  expect((await listed()).description).toBe('Waves.');

  writeFileSync(file, '{"name":');
  expect(JSON.stringify((await http(bridge, 'GET /health')).json.schemaProblems)).toMatch(
    /greet\.json.*JSON/,
  );
  await bridge.logged(/greet\.json.*JSON/);

  rmSync(file);
  expect(await listed()).toBeUndefined();
});

test('the log has a timestamped line for each event, and no secret', async () => {
  const own = await sandbox.startBridge();
  await http(own, `GET /${own.token}?token=${own.token}`, { Origin: 'https://evil.example' });
  await expect(openSocket(own.brokerUrl, { origin: `https://${own.token}.example` })).rejects.toThrow();
  const peer = await connectExtension(own, { version: '1.2\nforged line', sessionSecret: 'hush-hush' });
  const type = () => callTool(own, 'browser_type', { target: 'Note', text: 'typed words' });
  await Promise.all([type(), peer.answer(`data:image/png;base64,${PNG}`)]);
  await Promise.all([
    type(),
    peer.answer(null, { code: 'NOT_ACTIONABLE', message: 'Refused "typed words".' }),
  ]);
  await peer.close();
  await own.logged(/extension lost/);

  const { stderr } = await own.stop();
  for (const line of stderr.trimEnd().split('\n')) expect(line).toMatch(/^\d{4}-\d\d-\d\dT[\d:.]+Z \S/);
  expect(stderr).toMatch(/socket connected \(Origin: chrome-extension:\/\/scripted\)/);
  expect(stderr).toMatch(/hello from extension 1\.2.*session secret present/);
  expect(stderr).toMatch(
    /call browser_type .*: ok in \d+ ms\n.*call browser_type .*: NOT_ACTIONABLE in \d+ ms/,
  );
  for (const secret of [own.token, 'hush-hush', PNG, 'typed words']) expect(stderr).not.toContain(secret);
});
