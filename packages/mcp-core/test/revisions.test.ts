import { once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { SESSION_REVISIONS } from '../src/index.js';
import { callOf, startServer } from './rig.js';

/** The official client, which tries revision 2026-07-28 first. */
async function connect(url: string): Promise<Client> {
  const client = new Client({ name: 'modern', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  onTestFinished(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return client;
}

async function whoami(client: Client): Promise<unknown> {
  const [part] = (await client.callTool({ name: 'whoami' })).content;
  return part?.type === 'text' && JSON.parse(part.text);
}

test('a named caller is served revision 2026-07-28, as that client and with the instructions', async () => {
  const { url } = await startServer();
  const client = await connect(`${url}?client=ada`);
  expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  expect(client.getInstructions()).toBe('Read first.');
  expect(client.getServerVersion()).toMatchObject({ name: 'test', version: '1.2.3' });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['echo']);
  expect(await whoami(client)).toEqual({ id: 'ada', name: 'ada' });
});

test('in revision 2026-07-28, progress reaches the caller and cancelling aborts the call', async () => {
  const { url, hang } = await startServer();
  const client = await connect(`${url}?client=ada`);
  const cancel = new AbortController();
  const heard: unknown[] = [];
  const onprogress = ({ message }: { message?: string }) => {
    heard.push(message);
    cancel.abort();
  };
  const { outcome, signal } = await hang(() =>
    client.callTool({ name: 'hang' }, { signal: cancel.signal, onprogress }).catch(() => 'cancelled'),
  );
  if (!signal.aborted) await once(signal, 'abort');
  expect([await outcome, heard]).toEqual(['cancelled', ['Working']]);
});

test('callers without a name fall back to sessions, which tell them apart', async () => {
  const { url } = await startServer();
  const [one, other] = await Promise.all([connect(url), connect(url)]);
  expect(one.getNegotiatedProtocolVersion()).toBe('2025-11-25');
  expect(one.getInstructions()).toBe('Read first.');
  expect(await whoami(one)).not.toEqual(await whoami(other));
});

test('where sessions are required, a named caller falls back too', async () => {
  const { url } = await startServer({ strictSession: true });
  const client = await connect(`${url}?client=ada`);
  expect(client.getNegotiatedProtocolVersion()).toBe('2025-11-25');
  expect(await whoami(client)).toEqual({ id: 'ada', name: 'ada' });
});

test('a stateless call without a name is refused with the way out, even without the header', async () => {
  const { post } = await startServer();
  const _meta = { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' };
  const response = await post({ ...callOf('whoami'), params: { name: 'whoami', _meta } });
  expect(response.status).toBe(400);
  expect(await response.text()).toContain('?client=NAME');
});

test('sessions with the same ?instance= are one client', async () => {
  const { url } = await startServer();
  const clients = await Promise.all(
    ['a', 'a', 'b'].map((instance) => connect(`${url}?instance=${instance}`)),
  );
  const [first, again, other] = await Promise.all(clients.map(whoami));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('the listed session revisions are those that the SDK speaks', () => {
  expect(SESSION_REVISIONS).toEqual(SUPPORTED_PROTOCOL_VERSIONS);
});
