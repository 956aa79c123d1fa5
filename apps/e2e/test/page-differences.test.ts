// @module-tag slow
import { readFile } from 'node:fs/promises';
import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { type Calls, differences, failures, type Position, runAsAgent, runPlain } from './probe/runs.js';
import type { Results } from './probe/server.js';

/** The checks that may differ from a plain tab, by cause. The table in the docs gives the reasons. */
const STAYING = {
  always: ['logged stack hook', 'wrapped functions'],
  inFront: ['prerendering'],
  inBackground: ['visibility', 'drawing'],
  mock: ['service worker answers a page and its requests', 'page from a service worker'],
  geolocation: ['added properties', 'replaced functions'],
};

/** Those of the functions that raise a prompt or a window which the probe looks at. */
const WRAPPED = [
  'alert',
  'confirm',
  'create',
  'get',
  'getCurrentPosition',
  'getDisplayMedia',
  'getScreenDetails',
  'getUserMedia',
  'open',
  'print',
  'prompt',
  'queryLocalFonts',
  'registerProtocolHandler',
  'requestMIDIAccess',
  'watchPosition',
];

/** Settings, with the checks that they are meant to change. */
const PHONE_IN_TOKYO = {
  settings: { mobile: true, timezone: 'Asia/Tokyo', geolocation: { latitude: 35.7, longitude: 139.7 } },
  changes: [
    'user agent',
    'user agent header',
    'platform',
    'touch',
    'screen',
    'time zone',
    'location permission',
  ],
};
const GERMAN_AND_DARK = {
  settings: { locale: 'de-CH', colorScheme: 'dark' },
  changes: ['languages', 'language header', 'number format', 'colour scheme'],
};
const UNRELATED_MOCK: Calls = [['browser_mock', { pattern: '/unrelated', body: 'mocked' }]];

const SLOW = { timeout: 180_000 };
const USUAL = { timeout: 180_000 };

type Pilot = ReturnType<typeof usePilot>;
let plainInFront: Promise<Results> | undefined;

/** A plain tab's outcomes, which must be the working ones: a probe that fails on both sides would prove nothing. */
async function working(run: Promise<Results>): Promise<Results> {
  const results = await run;
  expect(failures(results)).toEqual({});
  for (const place of ['worker', 'worker > nested worker', 'shared worker', 'service worker'])
    expect(results).toHaveProperty([`cross-site frame > ${place} > WebAssembly`, 'outcome'], 42);
  return results;
}

/** Names each check once, wherever it ran. Those that need drawing are one group. */
function expectDifferences(plain: Results, agent: Results, expected: string[]): void {
  const checkOf = (name: string) => name.replace(/^.* > /, '').replace(/:.*/, '');
  const found = Object.entries(differences(plain, agent));
  expect(Object.fromEntries(found.filter(([name]) => !expected.includes(checkOf(name))))).toEqual({});
  expect(new Set(found.map(([name]) => checkOf(name)))).toEqual(new Set(expected));
  expect(agent['wrapped functions']?.outcome).toEqual(WRAPPED);
  // A check that may differ must still have run to its end.
  expect(found.filter(([, { agent }]) => agent === undefined || /^failed/.test(String(agent)))).toEqual([]);
}

/** Wherever the agent's tab is, its page is compared with that of a plain tab in front. */
async function compare(pilot: Pilot, position: Position, setup: Calls, more: string[]): Promise<void> {
  plainInFront ??= working(runPlain(pilot, 'in front'));
  const plain = await plainInFront;
  const agent = await runAsAgent(pilot, position, setup);
  // No tab loads pages ahead while it is in the background.
  const { prefetching: _prefetching, prerendering: _prerendering, ...anywhere } = plain;
  if (position === 'in front')
    expectDifferences(plain, agent, [...STAYING.always, ...STAYING.inFront, ...more]);
  else expectDifferences(anywhere, agent, [...STAYING.always, ...more]);
}

describe("a page runs in the agent's tab as in a plain one", () => {
  const pilot = usePilot();

  test('in the background', USUAL, () => compare(pilot, 'in the background', [], []));

  test('in front, after mocks and emulation have been set and ended', SLOW, () => {
    const settings = { ...PHONE_IN_TOKYO.settings, ...GERMAN_AND_DARK.settings, network: 'offline' };
    const setup: Calls = [
      ...UNRELATED_MOCK,
      ['browser_emulate', settings],
      ['browser_emulate', { reset: true }],
      ['browser_mock', { clear: true }],
    ];
    return compare(pilot, 'in front', setup, []);
  });

  test('except that a plain tab in the background is hidden', SLOW, async () => {
    const plain = await working(runPlain(pilot, 'in the background'));
    const agent = await runAsAgent(pilot, 'in the background');
    expectDifferences(plain, agent, [...STAYING.always, ...STAYING.inBackground]);
  });
});

describe('with site limits', () => {
  const pilot = usePilot({ args: ['--block-sites', 'bank.test'] });

  test('in front, a mock and a phone change only what they are for', USUAL, () =>
    compare(
      pilot,
      'in front',
      [...UNRELATED_MOCK, ['browser_emulate', PHONE_IN_TOKYO.settings]],
      [...STAYING.mock, ...STAYING.geolocation, ...PHONE_IN_TOKYO.changes],
    ),
  );

  test('in the background, a language and a colour scheme change only what they are for', SLOW, () =>
    compare(
      pilot,
      'in the background',
      [['browser_emulate', GERMAN_AND_DARK.settings]],
      GERMAN_AND_DARK.changes,
    ),
  );
});

test('the docs list the same differences', async () => {
  const page = await readFile(new URL('../../../docs/page-differences.md', import.meta.url), 'utf8');
  const lastCells = page.split('\n').map((line) => /^\|.*\|(.*)\|$/.exec(line)?.[1] ?? '');
  const named = lastCells.flatMap((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, name]) => name));
  expect(new Set(named)).toEqual(new Set(Object.values(STAYING).flat()));
});
