import { afterEach, beforeEach, expect, test } from 'vitest';
import { readSettings } from '../src/settings/read.js';
import { Sandbox } from './harness/bridge-process.js';
import { callTool, http } from './harness/requests.js';
import { connectExtension, openSocket } from './harness/scripted-extension.js';

let sandbox: Sandbox;
beforeEach(() => {
  sandbox = new Sandbox();
});
afterEach(() => sandbox.dispose());

test('the limits reach the extension, the banner and /health in their normal form', async () => {
  const bridge = await sandbox.startBridge(
    { NEXUS_ALLOW_SITES: 'https://Shop.example/cart, localhost:3000\r\nshop.example,' },
    ['--block-sites', 'pay.shop.example', '--block-sites', 'bücher.example', '--read-only'],
  );
  const policy = {
    allowSites: ['shop.example', 'localhost:3000'],
    blockSites: ['pay.shop.example', 'xn--bcher-kva.example'],
    readOnly: true,
    approvals: 'ask',
    approvalsByDefault: true,
  };
  expect((await connectExtension(bridge, { capabilities: ['policy'] })).welcome.policy).toEqual(policy);
  expect((await http(bridge, 'GET /health')).json.policy).toEqual(policy);
  expect(bridge.output.stdout).toContain(
    'only shop.example, localhost:3000; never pay.shop.example, xn--bcher-kva.example; read-only\n',
  );
});

test.for([
  ['NEXUS_ALLOW_SITES', 'a.example'],
  ['NEXUS_BLOCK_SITES', 'a.example'],
  ['NEXUS_READ_ONLY', '1'],
] as const)(
  'with %s, an extension that cannot enforce it gets 1008 and displaces nobody',
  async ([name, value]) => {
    const bridge = await sandbox.startBridge({ [name]: value });
    expect((await callTool(bridge)).text).toMatch(/^NO_EXTENSION.*limits set/s);
    const able = await connectExtension(bridge, { capabilities: ['policy'] });
    const call = callTool(bridge);
    const unable = await openSocket(bridge.brokerUrl);
    unable.send({ type: 'hello', version: '0.0.1', capabilities: ['other'] });

    expect(await unable.closed).toBe(1008);
    expect(unable.unread).toEqual([]);
    await able.answer('still here');
    expect((await call).text).toBe('still here');
  },
);

test('with no limit, the capability is not needed', async () => {
  const bridge = await sandbox.startBridge({ NEXUS_READ_ONLY: '0', NEXUS_BLOCK_SITES: '' });
  expect((await connectExtension(bridge)).welcome.policy).toMatchObject({ readOnly: false, blockSites: [] });
  expect(bridge.output.stdout).toMatch(/Limits: +none/);
});

test.for([
  ['NEXUS_ALLOW_SITES', ',,', 'cannot be ",,". It accepts a comma-separated list of 1 to'],
  ['NEXUS_ALLOW_SITES', '*', 'cannot be "*"'],
  ['NEXUS_BLOCK_SITES', 'localhost:3000,8080', 'because of "8080"'],
  ['NEXUS_BLOCK_SITES', 'a.example;b.example', 'cannot be "a.example;b.example"'],
  ['NEXUS_READ_ONLY', 'ja', 'cannot be "ja"'],
] as const)('%s=%s is refused', ([name, value, message]) => {
  expect(() => readSettings({ env: { [name]: value }, flags: {} }, false)).toThrow(message);
});

test('a list past its limit is refused in a short message', () => {
  const env = { NEXUS_BLOCK_SITES: 'a.example,'.repeat(100_000) };
  expect(() => readSettings({ env, flags: {} }, false)).toThrow(/^.{0,300}1 to 5000 sites.{0,100}$/);
});
