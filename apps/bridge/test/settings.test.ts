import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SETTINGS, type Setting } from '../src/settings/definitions.js';
import { type Flags, readSettings } from '../src/settings/read.js';

const read = (env: NodeJS.ProcessEnv, flags: Flags = {}, hasDisplay = true) =>
  readSettings({ env, flags }, hasDisplay);

test('empty values give the defaults', () => {
  expect(read({ MCP_PORT: '', NEXUS_MCP_TOKEN: ' ', NEXUS_HOME: '' }, { toolTimeoutMs: '' })).toEqual({
    port: 9224,
    home: join(homedir(), '.nexus-bridge'),
    toolTimeoutMs: 60_000,
    allowedOrigins: [],
    allowedHosts: [],
    fileRoots: [],
    strictSession: false,
    limits: { allowSites: [], blockSites: [], readOnly: false },
    approvals: 'ask',
    approvalsByDefault: true,
  });
});

test('a flag wins over its variable, even over a bad one', () => {
  const env = { MCP_PORT: 'x', MCP_STRICT_SESSION: '1', NEXUS_MCP_TOKEN: 'a' };
  expect(read(env, { port: '0', strictSession: '0', token: 'b' })).toMatchObject({
    port: 0,
    strictSession: false,
    token: { value: 'b', source: '--token' },
  });
  expect(read({}, { strictSession: true }).strictSession).toBe(true);
});

test('values are read as people type them', () => {
  const env = {
    MCP_PORT: ' 9300\r',
    MCP_STRICT_SESSION: 'True',
    MCP_ALLOWED_ORIGIN: 'HTTPS://App.Example/ , http://localhost:3000,',
    NEXUS_HOME: '~/nexus',
  };
  expect(read(env)).toMatchObject({
    port: 9300,
    strictSession: true,
    allowedOrigins: ['https://app.example', 'http://localhost:3000'],
    home: join(homedir(), 'nexus'),
  });
});

test.for([
  ['MCP_PORT', '65536'],
  ['MCP_PORT', '80abc'],
  ['MCP_TOOL_TIMEOUT_MS', '0'],
  ['MCP_TOOL_TIMEOUT_MS', '2147483648'],
  ['MCP_STRICT_SESSION', 'maybe'],
  ['MCP_ALLOWED_ORIGIN', 'https://app.example,*'],
  ['MCP_ALLOWED_HOST', 'http://docker.example'],
] as const)('%s=%s is refused, naming the setting, the value and what is accepted', ([name, value]) => {
  expect(() => read({ [name]: value })).toThrow(`${name} cannot be "${value}". It accepts `);
});

test('a bad token is refused without being shown', () => {
  expect(() => read({ NEXUS_MCP_TOKEN: 'pässword' })).toThrow(
    /^NEXUS_MCP_TOKEN cannot be the given value\. /,
  );
});

test.for([
  [{ launch: true }, true, false, 'risky'],
  [{ launch: true }, false, true, 'auto'],
  [{ launch: true, headless: true }, true, true, 'auto'],
  [{ launch: true, headless: true, approvals: 'ASK' }, true, true, 'ask'],
] as const)('%j with display %s is headless: %s, approvals: %s', ([flags, display, headless, approvals]) => {
  expect(read({}, flags, display)).toMatchObject({ launch: { headless }, approvals });
});

test('a mode that was named, or that of a launched browser, is not left to the person', () => {
  expect(read({}, { approvals: 'ask' }).approvalsByDefault).toBeUndefined();
  expect(read({}, { launch: true }).approvalsByDefault).toBeUndefined();
});

test('a flag for the launched browser is refused without --launch', () => {
  expect(() => read({}, { headless: true })).toThrow('Add --launch');
});

test('the manual lists every flag and variable', () => {
  const manual = readFileSync(new URL('../../../docs/configuration.md', import.meta.url), 'utf8');
  for (const { flag, variable = '' } of Object.values<Setting<unknown>>(SETTINGS)) {
    expect(manual).toMatch(new RegExp(`\`${flag.split(' ')[0]}\\b.*${variable}`));
  }
});
