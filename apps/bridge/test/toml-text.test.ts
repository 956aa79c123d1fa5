import { expect, test } from 'vitest';
import { TomlText } from '../src/client-configs/toml-text.js';

const ENTRY = { command: 'C:\\Program Files\\"n".exe', env: { 'A B': '1' } };
const COMMAND = String.raw`command = "C:\\Program Files\\\"n\".exe"`;
const toml = (text: string) => new TomlText(text, 'mcp_servers');
const edit = (text: string) => toml(text).withServer('browser', ENTRY);

test("a new entry goes at the end, with the file's line ends, and no character before it changes", () => {
  const text = '\uFEFF# mine\r\nid=9007199254740993\r\nnote="""\r\n[mcp_servers.browser]\r\n""" # last';
  expect(edit(text)).toBe(
    [text, '', '[mcp_servers.browser]', COMMAND, 'env = { "A B" = "1" }', ''].join('\r\n'),
  );
});

test('in an earlier entry only the keys that differ change, and every comment stays', () => {
  const before = `[mcp_servers.browser] # mine
# why
command = 'old' # the program
url = "u"

[mcp_servers.browser.http_headers]
A = "b" # secret

# about the screen
[tui]
`;
  expect(edit(before)).toBe(`[mcp_servers.browser] # mine
env = { "A B" = "1" }
# why
${COMMAND} # the program

# secret

# about the screen
[tui]
`);
});

test.for([
  '',
  '\uFEFF',
  '# nothing yet',
  '[mcp_servers]',
  'mcp_servers = {}',
  'mcp_servers = { a = { command = "a" } }',
  'mcp_servers = { a.command = "a", browser = { url = "u" } }',
  'mcp_servers.a.command = "a"\nmcp_servers.browser.url = "u"\n[tui]',
  '[mcp_servers]\nbrowser = { url = "u" }\na.command = "a"',
  '[ "mcp_servers" . \'browser\' ]\nurl = "u"',
  '[mcp_servers.browser]\nenv.X = "1"\nargs = [\n"a",\n]',
  '[mcp_servers.browser.env]\nX = "1"\n[[hooks]]\nwhen = 2030-01-31\n[mcp_servers.browser-2]\nurl = "u"',
])('%j gets the entry, keeps all else, and has no change the second time', (text) => {
  const { value } = toml(text);
  expect(toml(edit(text)).value).toEqual({
    ...value,
    mcp_servers: { ...Object(value.mcp_servers), browser: ENTRY },
  });
  expect(edit(edit(text))).toBe(edit(text));
});

test.for([
  ['a = 1\r\nb = "C:\\Users"', /^line 2, column \d+: Invalid character in escape/],
  ['[a]\n[a]', /^line 2, column 2: Defining a key multiple times/],
  ['[[mcp_servers]]', /"mcp_servers" must be a table/],
] as const)('%j is refused with its cause', ([text, message]) => {
  expect(() => toml(text)).toThrow(message);
});
