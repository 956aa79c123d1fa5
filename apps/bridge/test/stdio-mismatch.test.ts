import { type Policy, ruleCovers } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Limits } from '../src/settings/limits.js';
import { differences, type RequestedSetup, type RunningSetup } from '../src/stdio/mismatch.js';

const NONE: Limits = { allowSites: [], blockSites: [], readOnly: false };
const PLAIN: RequestedSetup = { launch: undefined, limits: NONE, approvals: 'ask', approvalsNamed: false };
const browser = { browser: undefined, browserArgs: [] };
const WINDOW: RequestedSetup = { ...PLAIN, launch: { ...browser, headless: false }, approvals: 'risky' };
const HEADLESS: RequestedSetup = { ...PLAIN, launch: { ...browser, headless: true }, approvals: 'auto' };
const ASK: RequestedSetup = { ...PLAIN, approvalsNamed: true };

const limited = (limits: Partial<Limits>): RequestedSetup => ({ ...PLAIN, limits: { ...NONE, ...limits } });
const launched = (approvals: Policy['approvals']): RunningSetup => ({
  mode: 'launch',
  policy: { ...NONE, approvals },
});
const own = (policy: Partial<Policy> = {}): RunningSetup => ({
  mode: 'profile',
  policy: { ...NONE, approvals: 'ask', approvalsByDefault: true, ...policy },
});

test.each<[string, RequestedSetup, RunningSetup]>([
  ['no flags, with a launched browser', PLAIN, launched('auto')],
  ['no flags, with limits', PLAIN, own({ readOnly: true, allowSites: ['a.test'] })],
  ['headless, with a window', HEADLESS, launched('risky')],
  ['a window, with more questions', WINDOW, launched('ask')],
  ['named approvals, with the same', ASK, own({ approvalsByDefault: undefined })],
  [
    'an allow list, with a narrower one',
    limited({ allowSites: ['a.test', 'b.test'] }),
    own({ allowSites: ['x.a.test:80'] }),
  ],
  [
    'a block list, with a wider one',
    limited({ blockSites: ['x.a.test:80'] }),
    own({ blockSites: ['a.test'] }),
  ],
  [
    'a block list, with other sites allowed',
    limited({ blockSites: ['a.test'] }),
    own({ allowSites: ['b.test'] }),
  ],
])('a client fits a bridge: %s', (_, requested, running) => {
  expect(differences(requested, running)).toEqual([]);
});

test.each<[string, RequestedSetup, RunningSetup]>([
  ["--launch, but the bridge serves the person's own profile", HEADLESS, own()],
  ['means --approvals risky, but the bridge has --approvals auto', WINDOW, launched('auto')],
  ['--approvals ask, but the bridge has --approvals risky', ASK, launched('risky')],
  ['--approvals ask, but the bridge leaves approvals to the person', ASK, own()],
  [
    '--approvals auto, but the bridge has --approvals ask',
    { ...HEADLESS, approvalsNamed: true },
    launched('ask'),
  ],
  ['--allow-sites a.test, but the bridge has no such list', limited({ allowSites: ['a.test'] }), own()],
  ['also allows ba.test', limited({ allowSites: ['a.test'] }), own({ allowSites: ['a.test', 'ba.test'] })],
  [
    '--block-sites a.test, which',
    limited({ blockSites: ['a.test', 'b.test'] }),
    own({ blockSites: ['a.test:80', 'b.test'] }),
  ],
])('the difference is named: %s', (text, requested, running) => {
  expect(differences(requested, running)).toEqual([expect.stringContaining(text)]);
});

test('a bridge that fits never lets through an address that the client forbids', () => {
  const hosts = ['test', 'a.test', 'x.a.test', 'ba.test', '127.0.0.1', '[::1]'];
  const rules = fc.array(fc.constantFrom(...hosts.flatMap((host) => [host, `${host}:80`, `${host}:81`])), {
    maxLength: 3,
  });
  const lists = fc.record({ allowSites: rules, blockSites: rules });
  const addresses = [...hosts, 'y.x.a.test', 'z.a.test', 'c.test', 'other.example'].flatMap((host) =>
    [80, 81, 82].map((port) => new URL(`http://${host}:${port}`)),
  );
  const permits = ({ allowSites, blockSites }: Omit<Limits, 'readOnly'>, url: URL) =>
    !blockSites.some((rule) => ruleCovers(rule, url)) &&
    (allowSites.length === 0 || allowSites.some((rule) => ruleCovers(rule, url)));

  const property = fc.property(lists, lists, (wanted, running) => {
    expect(differences(limited(wanted), own(wanted))).toEqual([]);
    fc.pre(differences(limited(wanted), own(running)).length === 0);
    expect(addresses.filter((url) => permits(running, url) && !permits(wanted, url))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
