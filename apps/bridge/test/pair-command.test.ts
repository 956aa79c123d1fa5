import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from './harness/bridge-process.js';

function useSandbox(): Sandbox {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

test("pair prints only the running bridge's address on stdout, and the token nowhere else", async () => {
  const sandbox = useSandbox();
  const bridge = await sandbox.startBridge();
  const { stdout, stderr } = await sandbox.run(['pair']);
  expect(stdout).toBe(`${bridge.brokerUrl}\n`);
  expect(stderr).not.toContain(bridge.token);

  const refused = await sandbox.run(['pair', '--token', 'another']);
  expect(refused).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('refused the token'),
  });
});

test('before any bridge has run, it prints the address that the first one will have', async () => {
  const sandbox = useSandbox();
  const { stdout, stderr } = await sandbox.run(['pair', '--port', '4321']);
  expect(stdout).toBe(`ws://127.0.0.1:4321/?token=${(await sandbox.run(['token'])).stdout}`);
  expect(stderr).toContain('once a bridge runs on port 4321');
});
