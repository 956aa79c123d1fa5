import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { findProgram, thisMachine } from '../src/launch/find-browser.js';
import { ownCommand } from '../src/own-command.js';
import { CLI } from './harness/bridge-process.js';
import { connectExtension } from './harness/scripted-extension.js';
import { put, useUserHome } from './harness/user-home.js';

const exec = promisify(execFile);
const onPosix = test.skipIf(process.platform === 'win32');

test.for([
  ['sh', 'linux'],
  ['pwsh', 'win32'],
] as const)('%s runs the command, wherever the program is', async ([shell, platform], { skip }) => {
  skip(!findProgram(shell, thisMachine()));
  const { user } = useUserHome();
  const files = ['plain', 'Ann Lee (x86)', "O'Neil & 請", "a$b'c’`d!%e%"].map((name) =>
    join(user, name, 'cli.js'),
  );
  for (const file of files) put(file, 'console.log(process.argv.slice(1).join("|"))');
  const lines = files.map((file) => ownCommand('stop --all', { platform, env: {} }, file));
  const { stdout } = await exec(shell, ['-c', lines.join('\n')]);
  expect(stdout.trim().split(/\r?\n/)).toEqual(files.map((file) => `${file}|stop|--all`));
});

test('a Windows path is written so that PowerShell, cmd and Git Bash all read it', () => {
  expect(ownCommand('doctor', { platform: 'win32', env: {} }, 'C:\\Program Files\\n\\cli.js')).toBe(
    'node "C:/Program Files/n/cli.js" doctor',
  );
});

onPosix("the short name is used only if it leads to this program in the user's own shell", () => {
  const { user } = useUserHome();
  const spelled = (folder: string, target: string) => {
    mkdirSync(join(user, folder), { recursive: true });
    symlinkSync(target, join(user, folder, 'nexus-bridge'));
    return ownCommand('stop', { platform: 'linux', env: { PATH: join(user, folder) } }, CLI);
  };
  expect(spelled('bin', CLI)).toBe('nexus-bridge stop');
  expect(spelled('other', process.execPath)).toMatch(/^node .*cli\.js.? stop$/);
  expect(spelled('node_modules/.bin', CLI)).toMatch(/^node /);
});

test('no message spells the command by itself', () => {
  const src = fileURLToPath(new URL('../src', import.meta.url));
  const lines = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('declarations.ts'))
    .flatMap((file) => readFileSync(join(src, file), 'utf8').split('\n'));
  const spelled = /(?<!realm=)"nexus-bridge[" ]|nexus-bridge (--|setup|call|doctor|stop|token|secret|tools)/;
  expect(lines.filter((line) => spelled.test(line))).toEqual([]);
});

onPosix("the banner's first call works as printed, in another folder", async () => {
  const { sandbox, user } = useUserHome();
  const bridge = await sandbox.startBridge();
  const extension = await connectExtension(bridge);
  expect(bridge.output.stdout).toMatch(/pin Nexus Browser Pilot/);
  const line = /^ +(.* call .*)$/m.exec(bridge.output.stdout)?.[1] ?? '';
  const env = { PATH: dirname(process.execPath), NEXUS_HOME: sandbox.home };
  const [{ stdout }] = await Promise.all([
    exec('/bin/sh', ['-c', line], { env, cwd: user }),
    extension.answer('A page'),
  ]);
  expect(stdout).toBe('A page\n');
});

/** Runs the real npm with the arguments that PowerShell gives it. */
function useNpmStart() {
  const { sandbox, ...home } = useUserHome();
  put(join(sandbox.folder, 'package.json'), { type: 'module', scripts: { start: 'node scripts/start.js' } });
  put(join(sandbox.folder, 'scripts/start.js'), `await import(${JSON.stringify(CLI)});`);
  sandbox.program = ['npm', 'start', '-s'];
  return home;
}

onPosix.for([
  ['setup cursor --launch --read-only', '--launch, --read-only'],
  ['setup cursor --block-sites bank.test', '--block-sites'],
  ['--token=mine --port=0', '--port, --token'],
  ['setup extension --no-reveal', '--no-reveal'],
])('"npm start %s" does nothing, and gives a command that works', async ([line = '', lost]) => {
  const { run, cursorFile } = useNpmStart();
  const { code, stderr } = await run(line.split(' '));
  expect(stderr).toMatch(new RegExp(`npm kept ${lost} for itself.*\n  node .*scripts/start\\.js`));
  expect(code).toBe(1);
  expect(() => readFileSync(cursorFile)).toThrow('ENOENT');
});

onPosix('flags that npm passes on work, and a loss that cannot be seen is warned of', async () => {
  const { run, cursorFile } = useNpmStart();
  const powerShell = { PSModulePath: 'modules', npm_config_browser: 'firefox' };
  expect((await run(['setup', 'cursor', '--http'], powerShell)).stderr).toMatch(/^Note: no flag arrived/);
  expect(await run(['--', 'setup', 'cursor', '--read-only'], powerShell)).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(readFileSync(cursorFile, 'utf8')).toContain('--read-only');
});
