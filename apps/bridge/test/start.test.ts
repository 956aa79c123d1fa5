import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../package.json';
import { Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc } from './harness/requests.js';
import { connectExtension } from './harness/scripted-extension.js';

const posix = process.platform !== 'win32';
let sandbox: Sandbox;
beforeEach(() => {
  sandbox = new Sandbox();
});
afterEach(() => sandbox.dispose());

test('the banner and the run file say how to reach the bridge', async () => {
  const bridge = await sandbox.startBridge({ NEXUS_MCP_TOKEN: 'a+b/c=' }, ['start']);
  const { schemaDir, tools } = (await http(bridge, 'GET /health')).json;
  const host = `127.0.0.1:${bridge.port}`;
  const banner = bridge.output.stdout.replace(/ +/g, ' ');
  for (const fact of [
    `nexus-bridge ${version}`,
    `MCP: http://${host}/mcp`,
    `Health: http://${host}/health`,
    `brokerUrl: ws://${host}/?token=a%2Bb%2Fc%3D`,
    'Token: a+b/c= (from NEXUS_MCP_TOKEN)',
    `Tools: ${tools} in ${schemaDir}`,
    'Approvals: ask',
    `claude mcp add --transport http browser http://${host}/mcp --header "Authorization: Bearer a+b/c="`,
  ]) {
    expect(banner).toContain(fact);
  }
  expect(readdirSync(/Extension: (.*)/.exec(banner)?.[1] ?? '')).toContain('manifest.json');
  const runFile = JSON.parse(readFileSync(join(sandbox.home, 'run', `${bridge.port}.json`), 'utf8'));
  expect(runFile).toEqual({
    format: 1,
    background: false,
    port: bridge.port,
    pid: bridge.pid,
    version,
    mode: 'profile',
  });
});

// Linux routes all of 127.0.0.0/8 to this machine, so a wildcard listener would answer there.
test.runIf(process.platform === 'linux')('it listens on 127.0.0.1 alone', async () => {
  const { port } = await sandbox.startBridge({ HOST: '0.0.0.0', MCP_ALLOWED_HOST: '127.0.0.2' });
  await expect(once(connect(port, '127.0.0.2'), 'connect')).rejects.toThrow('ECONNREFUSED');
});

describe('the token', () => {
  test('is created once, for its owner alone, and survives a restart', async () => {
    const [first, second] = await Promise.all([
      sandbox.startBridge({ NEXUS_MCP_TOKEN: '' }),
      sandbox.startBridge(),
    ]);
    const file = join(sandbox.home, '.token');
    expect(first.token).toMatch(/^[\da-f-]{36}$/);
    expect(second.token).toBe(first.token);
    expect(readFileSync(file, 'utf8').trim()).toBe(first.token);
    if (posix)
      expect([sandbox.home, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

    await Promise.all([first.stop(), second.stop()]);
    const restarted = await sandbox.startBridge();
    expect(restarted.output.stdout).toContain(`${first.token} (from ${file})`);
    expect((await sandbox.run(['token'])).stdout).toBe(`${first.token}\n`);
  });

  test('comes from the variable before the file, and is not written there', async () => {
    const file = join(sandbox.home, '.token');
    mkdirSync(sandbox.home);
    writeFileSync(file, '\uFEFFfrom-file\r\n');
    const given = await sandbox.startBridge({ NEXUS_MCP_TOKEN: 'from-variable' });
    expect(given.token).toBe('from-variable');
    expect((await http(given, 'GET /health', { Authorization: 'Bearer from-file' })).status).toBe(401);
    expect((await sandbox.startBridge()).token).toBe('from-file');
  });
});

describe('a port that is taken', () => {
  test('by another bridge is reported as such, and that bridge goes on', async () => {
    const first = await sandbox.startBridge();
    const { code, stderr } = await sandbox.run([], { MCP_PORT: `${first.port}` });
    expect(code).toBe(1);
    expect(stderr).toMatch(
      new RegExp(`${first.port}.*another nexus-bridge \\(pid ${first.pid}\\).*MCP_PORT`),
    );
    expect((await http(first, 'GET /health')).status).toBe(200);
    expect(existsSync(join(sandbox.home, 'run', `${first.port}.json`))).toBe(true);
  });

  test('by another program is reported, and that program never sees the token', async () => {
    const seen: string[] = [];
    const other = createServer((request, response) => {
      seen.push(`${request.url} ${request.rawHeaders}`);
      response.end();
    });
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void other.close());
    const { port } = Object(other.address());
    const { code, stderr } = await sandbox.run([`--port=${port}`], { NEXUS_MCP_TOKEN: 'my-secret' });
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`${port}.*another program.*MCP_PORT`));
    expect(seen.join()).not.toContain('my-secret');
  });
});

test.for([
  [{ MCP_ALLOWED_ORIGIN: '*' }, [], /MCP_ALLOWED_ORIGIN cannot be "\*"/],
  [{ NEXUS_BLOCK_SITES: 'a.example,b example' }, [], /NEXUS_BLOCK_SITES.*because of "b example"/],
  [{}, ['--allow-sites', ' , '], /--allow-sites \(NEXUS_ALLOW_SITES\) cannot be ","/],
  [{}, ['--launch', '--browser', 'no-such-browser'], /no-such-browser.*NEXUS_BROWSER/],
  [{}, ['strat'], /strat/],
] as const)('%j %j stops the start and leaves no run file', async ([env, args, message]) => {
  const { code, stderr } = await sandbox.run([...args], env);
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  const run = join(sandbox.home, 'run');
  expect(existsSync(run) ? readdirSync(run) : []).toEqual([]);
});

test('a missing schema folder gives 0 tools, and the log and /health say why', async () => {
  const bridge = await sandbox.startBridge({ MCP_SCHEMA_DIR: 'nowhere' });
  expect((await rpc(bridge, 'tools/list')).json.result.tools).toEqual([]);
  const health = (await http(bridge, 'GET /health')).json;
  expect(health.tools).toBe(0);
  expect(JSON.stringify(health.schemaProblems)).toMatch(/nowhere/);
  await bridge.logged(/nowhere/);
});

const ways = posix ? (['POST /shutdown', 'SIGINT', 'SIGTERM'] as const) : (['POST /shutdown'] as const);
test.for(ways)('%s fails open calls, closes the socket with 1001 and exits 0', async (way) => {
  const bridge = await sandbox.startBridge();
  const extension = await connectExtension(bridge);
  const call = callTool(bridge);
  await extension.next('tool_call');
  // A client that never finishes its request must not hold the exit up.
  const stalled = connect(bridge.port, '127.0.0.1').on('error', () => {});
  stalled.write('POST /mcp HTTP/1.1\r\n');

  if (way === 'POST /shutdown') expect((await http(bridge, way)).status).toBe(200);
  else void bridge.stop(way);

  expect(await call).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^CANCELLED: The bridge stopped/),
  });
  expect(await extension.closed).toBe(1001);
  expect((await bridge.exited).code).toBe(0);
  expect(readdirSync(join(sandbox.home, 'run'))).toEqual([]);
});
