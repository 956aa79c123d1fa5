import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Choices } from '../src/profiles/choices.js';
import { Sandbox } from './harness/bridge-process.js';
import { callTool, http } from './harness/requests.js';
import { connectExtension } from './harness/scripted-extension.js';

const folder = mkdtempSync(join(tmpdir(), 'nexus-choices-'));
afterAll(() => rmSync(folder, { recursive: true }));
const noLog = (line: string) => expect.fail(line);

test('the only profile keeps all its refs, however many it gives out', () => {
  const choices = new Choices(undefined, noLog);
  const choice = choices.set('client', 'work', 'id');
  for (const nextRef of [10, 99_999, 350_000]) {
    choices.note(choice, { nextRef });
    expect(choices.minRefOf(choice)).toBe(0);
  }
});

test('busy profiles never give out the same ref', () => {
  const choices = new Choices(undefined, noLog);
  const profiles = ['a', 'b', 'c'].map((id) => ({ choice: choices.set(id, id, id), nextRef: 1 }));
  const given = new Set<number>();
  for (let round = 0; round < 100; round++) {
    for (const [index, profile] of profiles.entries()) {
      const first = Math.max(profile.nextRef, choices.minRefOf(profile.choice));
      profile.nextRef = first + 2000 * (index + 1);
      for (let ref = first; ref < profile.nextRef; ref++) given.add(ref);
      choices.note(profile.choice, profile);
    }
  }
  expect(given.size).toBe(100 * (2000 + 4000 + 6000));
});

test("a client's profile, its tabs and its refs outlast a restart, also after an editor has saved the file", () => {
  const file = join(folder, 'clients.json');
  const before = new Choices(file, noLog);
  before.set('first', 'work', 'a');
  const choice = before.set('second', 'private', 'b');
  for (const tabId of [7, 8]) before.note(choice, { tabId });
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8')}\r\n`);

  const after = new Choices(file, noLog);
  expect(after.get('second')).toMatchObject({ profile: 'private', tabs: [7, 8] });
  expect(after.minRefOf(choice)).toBe(100_000);
});

test('after a restart, a new client does not end up in the profile that reconnects first', async () => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.dispose());
  const before = await sandbox.startBridge();
  const params = { name: 'browser_read_page', arguments: {} };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  for (const profile of ['work', 'private']) {
    const extension = await connectExtension(before, { profile, profileId: profile });
    await Promise.all([http(before, `POST /mcp?profile=${profile}`, {}, body), extension.answer('page')]);
  }
  await before.stop();

  const bridge = await sandbox.startBridge({ MCP_PORT: String(before.port) });
  await connectExtension(bridge, { profile: 'private', profileId: 'private' });
  const call = callTool(bridge);
  await bridge.logged(/waits for the extension/);
  await connectExtension(bridge, { profile: 'work', profileId: 'work' });
  expect((await call).text).toMatch(/^PROFILE_REQUIRED/);
});
