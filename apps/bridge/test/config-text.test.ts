import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLIENTS } from '../src/client-configs/clients.js';
import { JsonText } from '../src/client-configs/json-text.js';
import { inRunnerCache, stableNode } from '../src/client-configs/program.js';
import { put, useUserHome } from './harness/user-home.js';

const ENTRY = { url: 'u' };
const json = (text: string) => new JsonText(text, 'mcpServers');
const edit = (text: string) => json(text).withServer('browser', ENTRY);

test('comments stay with their servers, and the entry takes the BOM, tabs and line ends as they are', () => {
  const lines = (...middle: string[]) =>
    ['\uFEFF// mine', '{', '\t"mcpServers": {', ...middle, '\t}', '}'].join('\r\n');
  expect(edit(lines('\t\t"a": {"args": [1,2]} // about a', '\t\t/* "b": {} */'))).toBe(
    lines(
      '\t\t"a": {"args": [1,2]}, // about a',
      '\t\t/* "b": {} */',
      '\t\t"browser": {',
      '\t\t\t"url": "u"',
      '\t\t}',
    ),
  );
});

test.for([
  '',
  '\uFEFF',
  '// nothing yet',
  '{}',
  '{ // c\n}',
  '{"mcpServers":null}',
  '{"mcpServers":{"a":1,/* , */},}',
  '{"mcpServers":{"browser":{"command":"old"}}}',
])('%j gets the entry, and no change the second time', (text) => {
  expect(json(edit(text)).server('browser')).toEqual(ENTRY);
  expect(edit(edit(text))).toBe(edit(text));
});

test('of two members with one name, the one that clients read is changed', () => {
  const text = edit('{"mcpServers":{},"mcpServers":{"browser":1,"browser":2}}');
  expect(JSON.parse(text).mcpServers.browser).toEqual(ENTRY);
});

test('adding the entry to plain JSON deletes no character and changes no other value', () => {
  const members = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 });
  const indent = fc.constantFrom('', '  ', '\t');
  const check = fc.property(members, fc.option(members), indent, (rest, servers, space) => {
    const text = JSON.stringify({ ...(servers && { mcpServers: servers }), ...rest }, null, space);
    const [before, after] = [JSON.parse(text), edit(text)];
    expect(JSON.parse(after)).toEqual({ ...before, mcpServers: { ...before.mcpServers, browser: ENTRY } });
    let kept = 0;
    for (const unit of after.split('')) if (unit === text[kept]) kept++;
    expect(kept).toBe(text.length);
  });
  fc.assert(check, { seed: 1 });
});

test.for([
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: comma expected'],
  ['{\n"a": "C:\\Program Files"}', 'line 2, column 6: a backslash in text must be doubled'],
  ['{\n“a”: 1}', 'line 2, column 1: this is no JSON value'],
  ['{"mcpServers": {', 'line 1, column 17: close brace expected'],
  ['\uFEFF[]', 'line 1, column 1: expected an object'],
  ['{"mcpServers": []}', 'line 1, column 16: "mcpServers" must be an object'],
])('%j is refused with line and cause', ([text = '', message]) => {
  expect(() => json(text)).toThrow(message);
});

test("each client's file is where that system keeps it", () => {
  const { user: userHome, env } = useUserHome();
  const desktop = (platform: NodeJS.Platform) => CLIENTS['claude-desktop'].file({ platform, env, userHome });
  const below = (folder: string) => join(userHome, folder, 'Claude', 'claude_desktop_config.json');
  expect(desktop('darwin')).toBe(below('Library/Application Support'));
  expect(desktop('linux')).toBe(below('.config'));
  expect(desktop('win32')).toBe(below('Roaming'));

  const packaged = below('Local/Packages/Claude_abc/LocalCache/Roaming');
  mkdirSync(dirname(packaged), { recursive: true });
  expect(desktop('win32')).toBe(packaged);
  put(below('Roaming'), {});
  expect(desktop('win32')).toBe(below('Roaming'));
  put(packaged, {});
  expect(desktop('win32')).toBe(packaged);

  const vscode = (platform: NodeJS.Platform) => CLIENTS.vscode.file({ platform, env, userHome });
  expect(vscode('darwin')).toBe(join(userHome, 'Library/Application Support/Code/User/mcp.json'));
  expect(vscode('win32')).toBe(join(userHome, 'Roaming/Code/User/mcp.json'));
  expect(vscode('linux')).toBe(join(userHome, '.config/Code/User/mcp.json'));

  const moved = { platform: 'linux', env: { CLAUDE_CONFIG_DIR: join(userHome, 'work') }, userHome } as const;
  expect(CLIENTS['claude-code'].file(moved)).toBe(join(userHome, 'work', '.claude.json'));
});

test.for([
  ['/home/a/.npm/_npx/1f/node_modules/x', true],
  ['C:\\Users\\a\\AppData\\Local\\npm-cache\\_npx\\1f\\x', true],
  ['/home/a/.cache/pnpm/dlx/1f/x', true],
  ['/tmp/xfs-1f/dlx-42/x', true],
  ['/tmp/bunx-501-x@latest/x', true],
  ['/home/a/my_npx/dlx/x', false],
] as const)("whether %s is in a runner's cache: %s", ([path, expected]) => {
  expect(inRunnerCache(path)).toBe(expected);
});

test.skipIf(process.platform === 'win32')('the path to Node outlasts an upgrade and a cleared cache', () => {
  const { user } = useUserHome();
  const machine = (PATH: string) => ({ platform: process.platform, env: { PATH }, userHome: user });
  put(`${user}/opt/node@22/bin/node`, '');
  expect(stableNode(`${user}/Cellar/node@22/22.1.0/bin/node`, machine(''))).toBe(
    `${user}/opt/node@22/bin/node`,
  );
  const cached = `${user}/_npx/1f/node`;
  expect(stableNode(cached, machine(`${dirname(cached)}:${dirname(process.execPath)}`))).toBe(
    process.execPath,
  );
  expect(() => stableNode(cached, machine(dirname(cached)))).toThrow('Install Node');
});
