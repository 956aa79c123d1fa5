import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Bridge } from './harness/bridge-process.js';
import { Installation } from './harness/installation.js';
import { callTool, http } from './harness/requests.js';
import { connectExtension, openSocket } from './harness/scripted-extension.js';
import { spawnStdio, stdioSandbox, theBridge } from './harness/stdio-client.js';

function install() {
  const installation = new Installation();
  onTestFinished(() => installation.dispose());
  const sandbox = stdioSandbox();
  sandbox.program = [process.execPath, installation.cli];
  return { installation, sandbox };
}

const unpacked = (bridge: Pick<Bridge, 'brokerUrl'>, build: string) =>
  connectExtension(bridge, { build, profileId: 'one', capabilities: ['policy', 'update'] });
const health = async (bridge: Pick<Bridge, 'port' | 'token'>) => (await http(bridge, 'GET /health')).json;

describe('an extension of another build', () => {
  test('is reloaded once: if it comes back as it was, it keeps working and each client is told once', async () => {
    const { installation, sandbox } = install();
    const bridge = await sandbox.startBridge();
    const first = await unpacked(bridge, 'old');
    expect(await health(bridge)).toMatchObject({ extensionBuild: 'old', needsReload: false });
    const calls = [callTool(bridge)];
    expect(await first.next('update')).toMatchObject({ build: installation.extensionBuild });
    first.send({ type: 'update_answer', outcome: 'reloading' });
    await first.close();
    const second = await unpacked(bridge, 'old');
    await second.answer('# page');
    await calls[0];

    for (const expected of [/^# page\n# .*could not update itself.*Load unpacked/, /^# page$/]) {
      const [{ text }] = await Promise.all([callTool(bridge), second.answer('# page')]);
      expect(text).toMatch(expected);
    }
    expect([...first.unread, ...second.unread]).toEqual([]);
    expect(await health(bridge)).toMatchObject({ needsReload: true });
  });

  test('gets no files from a build that is still being written', async () => {
    const { installation, sandbox } = install();
    const bridge = await sandbox.startBridge();
    const extension = await unpacked(bridge, installation.extensionBuild);
    const worker = `worker-${installation.changeExtension('next')}.js`;
    appendFileSync(join(installation.extension, worker), '// not what its stamp says');
    const call = callTool(bridge);
    await extension.next('update');
    expect(existsSync(join(sandbox.home, 'extension', worker))).toBe(false);
    extension.send({ type: 'update_answer', outcome: 'unavailable' });
    await extension.answer('page');
    expect((await call).isError).toBe(false);
    expect((await sandbox.run(['doctor'])).stdout).toMatch(
      /FAIL +Program +Files in .*extension are missing or changed/,
    );
  });

  test("works if it is a store's copy, and a tool that it lacks says why", async () => {
    const bridge = await install().sandbox.startBridge();
    const extension = await connectExtension(bridge, { build: 'store', capabilities: ['policy'] });
    expect((await Promise.all([callTool(bridge), extension.answer('# page')]))[0].text).toBe('# page');
    const lacks = { code: 'UNKNOWN_TOOL', message: 'No such tool.' };
    const [{ text }] = await Promise.all([callTool(bridge), extension.answer(undefined, lacks)]);
    expect(text).toMatch(/^UNKNOWN_TOOL: No such tool.\n# .*store's copy.*update the older one/);
    expect(extension.unread).toEqual([]);
    expect(await health(bridge)).toMatchObject({
      needsReload: false,
      notice: expect.stringContaining('store'),
    });
  });

  test("gets no call if it is ours and tells no build, while another's extension does", async () => {
    const bridge = await install().sandbox.startBridge();
    const ours = await openSocket(bridge.brokerUrl, {
      origin: 'chrome-extension://bbbfihgnekgogjacjhpbcgohmnonigfc',
    });
    ours.send({ type: 'hello', version: (await health(bridge)).version });
    await ours.next('welcome');
    expect((await callTool(bridge)).text).toMatch(
      /^EXTENSION_OUTDATED: Nothing was done.*Reload the extension/,
    );
    expect(ours.unread).toEqual([]);

    const other = await connectExtension(bridge);
    expect((await Promise.all([callTool(bridge), other.answer('# page')]))[0].text).toBe('# page');
    expect(other.welcome.updateKey).toBeUndefined();
  });
});

describe('a bridge whose files are replaced', () => {
  test('restarts in the background with its own limits and port, but not during a call', async () => {
    const { installation, sandbox } = install();
    const [limited, plain] = [spawnStdio(sandbox, ['--block-sites=bank.test']), spawnStdio(sandbox)];
    await limited.initialize();
    const before = await theBridge(sandbox);
    await plain.initialize();
    const extension = await connectExtension(before, { capabilities: ['policy'] });
    const long = limited.call();
    const { id } = await extension.next('tool_call');

    const build = installation.changeBridge();
    const failure = { code: 'UNKNOWN_TOOL', message: 'No such tool.' };
    const [meanwhile] = await Promise.all([plain.call(), extension.answer(undefined, failure)]);
    expect(meanwhile).toMatch(new RegExp(`^error # The bridge runs build \\w+, and ${build} is installed`));
    extension.send({ type: 'tool_result', id, ok: true, result: 'first' });
    expect(await long).toBe('first');

    const calls = Promise.all([plain.call(), limited.call()]);
    expect(await extension.closed).toBe(1001);
    await expect.poll(async () => (await theBridge(sandbox)).pid, { timeout: 20_000 }).not.toBe(before.pid);
    const again = await connectExtension(before, { capabilities: ['policy'] });
    await again.answer('second');
    await again.answer('second');
    expect(await calls).toEqual(['second', 'second']);
    expect(await health(before)).toMatchObject({ build, policy: { blockSites: ['bank.test'] } });
  });

  test('stays in a terminal, where status says so, and runs no script with newer code', async () => {
    const { installation, sandbox } = install();
    const bridge = await sandbox.startBridge();
    const build = installation.changeBridge('sandbox.js');
    expect((await http(bridge, 'POST /shutdown?for-update')).json).toEqual({ status: 'staying' });
    expect((await sandbox.run(['status'])).stdout).toContain(
      `${build} is installed here. Stop it and start it again.`,
    );
    expect((await callTool(bridge, 'browser_run', { code: 'return 1' })).text).toMatch(
      /^BRIDGE_MISMATCH.*restart the bridge/s,
    );
  });
});
