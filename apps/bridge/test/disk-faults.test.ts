import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Bridge, CLI, type Sandbox } from './harness/bridge-process.js';
import { callTool, http } from './harness/requests.js';
import { connectExtension, PNG } from './harness/scripted-extension.js';
import { spawnStdio, theBridge } from './harness/stdio-client.js';
import { put, useUserHome } from './harness/user-home.js';

const TOO_LARGE = 'the file is larger than the system allows';
const DENIED = 'the system denies access';
const BLOCK = 512;
/** Permissions do not stop root, so its child becomes `nobody`. */
const GIVE_UP_ROOT = 'if (process.getuid() === 0) { process.setgid(65534); process.setuid(65534); }';
const isPosix = process.platform !== 'win32';
const canBeRefused = isPosix && spawnSync(process.execPath, ['-e', GIVE_UP_ROOT]).status === 0;

function pathsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
}

function contentOf(folder: string): Record<string, string> {
  const files = pathsIn(folder).filter((path) => statSync(path).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(path, 'latin1')]));
}

/** Like a disk that fills up, the limit lets the first part of a write through and fails the rest. */
function limitFiles(sandbox: Sandbox, blocks: number): void {
  sandbox.program = ['sh', '-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath, CLI];
}

function makeReadOnly(sandbox: Sandbox): void {
  // The checkout may be closed to other users.
  const copy = join(sandbox.folder, 'program');
  cpSync(dirname(CLI), join(copy, 'dist'), { recursive: true });
  put(join(copy, 'package.json'), { type: 'module' });
  put(join(copy, 'user.cjs'), GIVE_UP_ROOT);
  sandbox.program = [process.execPath, '--require', join(copy, 'user.cjs'), join(copy, 'dist', 'cli.js')];
  const paths = [sandbox.folder, ...pathsIn(sandbox.folder)];
  for (const path of paths) chmodSync(path, 0o555);
  onTestFinished(() => {
    for (const path of paths) chmodSync(path, 0o755);
  });
}

/** Each way for the extension to write, during one call, which still gets its result. */
async function writeThrough(bridge: Bridge): Promise<string[]> {
  const extension = await connectExtension(bridge);
  const answered = callTool(bridge);
  const { id: callId } = await extension.next('tool_call');
  const text = 'x'.repeat(4 * BLOCK);
  const outcomes = [];
  for (const operation of [
    { action: 'save', area: 'files', name: 'kept.txt', data: text },
    { action: 'store', area: 'workflows', name: 'kept', text, overwrite: true },
    { action: 'store', area: 'workflows', name: 'new', text, overwrite: false },
  ]) {
    extension.send({ type: 'file_request', id: 'a', callId, operation });
    const result = await extension.next('file_result');
    outcomes.push(result.ok ? 'written' : `${result.error.code}: ${result.error.message}`);
  }
  extension.send({ type: 'tool_result', id: callId, ok: true, result: 'done' });
  expect((await answered).text).toBe('done');
  return outcomes;
}

describe.for([
  {
    fault: 'a full disk',
    cause: TOO_LARGE,
    possible: isPosix,
    bringAbout: (sandbox: Sandbox) => limitFiles(sandbox, 0),
  },
  { fault: 'a read-only folder', cause: DENIED, possible: canBeRefused, bringAbout: makeReadOnly },
])('with $fault', ({ cause, possible, bringAbout }) => {
  test.runIf(possible)('each command names the place and the cause, and changes no file', async () => {
    const { sandbox, run, cursorFile } = useUserHome();
    const [fresh, schemas] = [join(sandbox.folder, 'fresh'), join(sandbox.folder, 'schemas')];
    mkdirSync(fresh);
    put(join(sandbox.home, '.token'), 'old-token\n');
    put(join(sandbox.home, 'extension', 'manifest.json'), 'an older build');
    put(join(sandbox.home, 'profile', 'Default', 'Preferences'), { mine: 1 });
    put(join(schemas, 'browser_ask_user.json'), 'edited');
    put(cursorFile, { mcpServers: {} });
    bringAbout(sandbox);
    const before = contentOf(sandbox.folder);

    const commands: [string[], string][] = [
      [['token', '--home', fresh], join(fresh, '.token')],
      [['token', '--rotate'], join(sandbox.home, '.token')],
      [['setup', 'cursor'], cursorFile],
      [['setup', 'extension', '--no-reveal'], join(sandbox.home, 'extension')],
      [['tools', '--export', schemas, '--force'], schemas],
      [['--launch', '--browser', process.execPath], `files in ${sandbox.home}`],
    ];
    for (const [args, place] of commands) {
      const { code, stderr } = await run(args);
      expect([code, stderr]).toEqual([1, expect.stringContaining(`${place}: ${cause}.`)]);
    }
    // A blank token file counts as none.
    const { [join(fresh, '.token')]: token = '', ...after } = contentOf(sandbox.folder);
    expect(token).toBe('');
    expect(after).toEqual(before);
  });

  test.runIf(possible)('a bridge serves calls, says what it cannot write, and changes no file', async () => {
    const { sandbox } = useUserHome();
    for (const name of ['.token', 'files/kept.txt', 'workflows/kept.json', 'audit.jsonl'])
      put(join(sandbox.home, name), 'kept\n');
    bringAbout(sandbox);
    const before = contentOf(sandbox.home);

    const bridge = await sandbox.startBridge();
    const refusal = expect.stringMatching(`^DISK_ERROR: Could not save .*${cause}`);
    expect(await writeThrough(bridge)).toEqual([refusal, refusal, refusal]);
    expect((await http(bridge, 'GET /health')).json.auditProblem).toContain(cause);
    const { code, stderr } = await bridge.stop();
    expect([code, stderr]).toEqual([0, expect.stringMatching(`run file .*${cause}`)]);
    expect(contentOf(sandbox.home)).toEqual(before);
  });

  test.runIf(possible)('a stdio client that cannot start a bridge is told why', async () => {
    const { sandbox } = useUserHome();
    mkdirSync(sandbox.home);
    bringAbout(sandbox);
    expect(await spawnStdio(sandbox).call()).toMatch(new RegExp(`^error BRIDGE_UNAVAILABLE: .*${cause}`));
  });
});

describe.runIf(isPosix)('a disk that fills up in the middle of a write', () => {
  test("leaves a client's file whole, although its backup fitted", async () => {
    const { sandbox, run, user, cursorFile } = useUserHome();
    put(cursorFile, { other: 'x'.repeat(BLOCK - 20) });
    const before = contentOf(user);
    limitFiles(sandbox, 1);
    expect(await run(['setup', 'cursor'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(TOO_LARGE),
    });
    expect(contentOf(user)).toEqual(before);
  });

  test('leaves no part of a paired copy for a launch', async () => {
    const { sandbox, run } = useUserHome();
    // Room for the token and the profile's settings, but not for the extension.
    limitFiles(sandbox, 8);
    const { code, stderr } = await run(['--launch', '--browser', process.execPath]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`files in ${sandbox.home}: ${TOO_LARGE}`)]);
    expect(readdirSync(join(sandbox.home, 'launched'))).toEqual([]);
  });

  test('leaves no start of a token to serve as one', async () => {
    const { sandbox, run } = useUserHome();
    const file = join(sandbox.home, '.token');
    put(file, '\n'.repeat(BLOCK - 2));
    limitFiles(sandbox, 1);
    expect((await run(['token'])).code).toBe(1);
    expect(readFileSync(file, 'utf8').trim()).toBe('');
  });

  test('stops no background bridge that logs to it, and leaves no part of an image', async () => {
    const { sandbox, run } = useUserHome();
    put(join(sandbox.home, 'bridge.log'), 'x'.repeat(BLOCK - 10));
    limitFiles(sandbox, 1);
    expect(await spawnStdio(sandbox).call()).toMatch(/^error NO_EXTENSION/);
    const extension = await connectExtension(await theBridge(sandbox));
    const image = Buffer.concat([Buffer.from(PNG, 'base64'), Buffer.alloc(BLOCK)]).toString('base64');
    const [{ code, stderr }] = await Promise.all([
      run(['call', 'browser_screenshot']),
      extension.answer(`data:image/png;base64,${image}`),
    ]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(`save image-.*${TOO_LARGE}`)]);
    expect(readdirSync(join(sandbox.home, 'files'))).toEqual([]);
  });
});
