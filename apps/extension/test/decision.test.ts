import { TOOLS } from '@nexus/protocol/tools';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Risk } from '../src/shared/approvals.js';
import {
  changes,
  type Decision,
  decideCall,
  decideRisk,
  decideSite,
  type Rules,
} from '../src/worker/policy/decision.js';

type Facts = Partial<Omit<Rules, 'limits'> & Rules['limits']>;

function rules({ allowSites = [], blockSites = [], readOnly = false, ...rest }: Facts = {}): Rules {
  const plain = { mode: 'ask' as const, stopped: false, unreadable: false, sites: [], visits: [] };
  return {
    bridge: new URL('ws://127.0.0.1:9224'),
    limits: { allowSites, blockSites, readOnly },
    ...plain,
    ...rest,
  };
}

const word = (decision: Decision) => (decision.verdict === 'refuse' ? decision.code : decision.verdict);
const always = (site: string, tools: string[] = []) => ({
  sites: [{ site, access: 'always' as const, tools }],
});
const never = (site: string) => ({ sites: [{ site, access: 'never' as const, tools: [] }] });
const visited = (site: string, clientId = 'me') => ({ visits: [{ site, clientId, clientName: '' }] });
const SHOP = 'https://shop.test/cart';

test.each<[string, string, Facts, string]>([
  ['a new site', 'ask', {}, SHOP],
  ['a new site on loopback', 'ask', {}, 'http://localhost:3000/'],
  ['a blank page', 'allow', { allowSites: ['other.test'] }, 'about:blank'],
  ['a new site in risky mode', 'allow', { mode: 'risky' }, SHOP],
  ['a new site in auto mode', 'allow', { mode: 'auto' }, SHOP],
  ['a site allowed always', 'allow', always('shop.test'), SHOP],
  ['that site on another port', 'allow', always('shop.test'), 'http://SHOP.test.:8080/'],
  ['a subdomain of that site', 'ask', always('shop.test'), 'https://www.shop.test/'],
  ['another port of a loopback site', 'ask', always('localhost:3000'), 'http://localhost:3001/'],
  ['a site allowed this time', 'allow', visited('shop.test'), SHOP],
  ['a site allowed to another client', 'ask', visited('shop.test', 'other'), SHOP],
  ['a site with only a tool allowed', 'ask', { sites: [{ site: 'shop.test', tools: ['t'] }] }, SHOP],
  ['a never site in auto mode', 'BLOCKED', { ...never('shop.test'), mode: 'auto' }, SHOP],
  ['a never site that was visited', 'BLOCKED', { ...never('shop.test'), ...visited('shop.test') }, SHOP],
  ['a never site on the allow list', 'BLOCKED', { ...never('shop.test'), allowSites: ['shop.test'] }, SHOP],
  ['a blocked site allowed always', 'BLOCKED', { ...always('shop.test'), blockSites: ['shop.test'] }, SHOP],
  ['a site on both lists', 'BLOCKED', { allowSites: ['test'], blockSites: ['shop.test'] }, SHOP],
  ['a subdomain of a blocked site', 'BLOCKED', { blockSites: ['shop.test'] }, 'https://a.b.shop.test./'],
  ['a name that ends like a blocked one', 'ask', { blockSites: ['shop.test'] }, 'https://myshop.test/'],
  ['an unlisted site', 'BLOCKED', { allowSites: ['other.test'], mode: 'auto' }, SHOP],
  ['an unlisted loopback site', 'BLOCKED', { allowSites: ['shop.test'] }, 'http://localhost:3000/'],
  ['a listed site', 'ask', { allowSites: ['shop.test'] }, SHOP],
  ['a listed name as a prefix', 'BLOCKED', { allowSites: ['shop.test'] }, 'https://shop.test.evil.test/'],
  ['a listed name as a user', 'BLOCKED', { allowSites: ['shop.test'] }, 'https://shop.test@evil.test/'],
  ['a listed name in Cyrillic', 'BLOCKED', { allowSites: ['shop.test'] }, 'https://sh\u043ep.test/'],
  [
    'the bridge, even if listed',
    'BLOCKED',
    { allowSites: ['localhost'], mode: 'auto' },
    'http://localhost:9224/',
  ],
  ['no address', 'BLOCKED', { mode: 'auto' }, ''],
])('%s gives %s', (_, expected, facts, address) => {
  expect(word(decideSite(rules(facts), 'me', address))).toBe(expected);
});

test.each<[string, string, Facts, Risk, string]>([
  ['in ask mode', 'ask', always('shop.test'), 'control', SHOP],
  ['in ask mode on loopback', 'ask', {}, 'tool', 'http://localhost:3000/'],
  ['in risky mode', 'ask', { mode: 'risky' }, 'paste', SHOP],
  ['in risky mode on a blank page', 'ask', { mode: 'risky' }, 'tool', 'about:blank'],
  ['in risky mode on loopback', 'allow', { mode: 'risky' }, 'tool', 'http://127.0.0.1:3000/'],
  ['in risky mode beside loopback', 'ask', { mode: 'risky' }, 'tool', 'http://localhost.evil.test/'],
  ['in auto mode', 'allow', { mode: 'auto' }, 'closeTab', SHOP],
  ['in auto mode on a blocked site', 'BLOCKED', { mode: 'auto', blockSites: ['test'] }, 'closeTab', SHOP],
  ['of a tool allowed there', 'allow', always('shop.test', ['script']), 'tool', SHOP],
  ['of a tool allowed elsewhere', 'ask', always('other.test', ['script']), 'tool', SHOP],
  ['of another tool than is allowed', 'ask', always('shop.test', ['upload']), 'tool', SHOP],
  ['of another kind than the allowed tool', 'ask', always('shop.test', ['script']), 'control', SHOP],
])('a risky action %s gives %s', (_, expected, facts, kind, address) => {
  expect(word(decideRisk(rules(facts), { kind, tool: 'script' }, address))).toBe(expected);
});

test.each<[string, string, Facts, boolean]>([
  ['that changes something', 'allow', {}, true],
  ['that changes something, when read-only', 'BLOCKED', { readOnly: true }, true],
  ['that reads, when read-only', 'allow', { readOnly: true }, false],
  ['after Stop', 'STOPPED', { stopped: true, mode: 'auto' }, false],
  ['while the choices are unreadable', 'BLOCKED', { unreadable: true, mode: 'auto' }, false],
])('a call %s gives %s', (_, expected, facts, changes) => {
  expect(word(decideCall(rules(facts), { changes }))).toBe(expected);
});

test('a tool that nobody has judged counts as changing something, and so does every confirmed one', () => {
  expect(changes({ name: 'browser_novel' }, { action: 'scroll', accept: false })).toBe(true);
  for (const tool of TOOLS.filter(({ confirm }) => confirm)) expect(changes(tool, {})).toBe(true);
});

describe('whatever the rules', () => {
  const SEED = { seed: 4711, numRuns: 500 };
  const host = fc.constantFrom('shop.test', 'www.shop.test', 'myshop.test', 'bank.test', 'localhost:3000');
  const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 2 });
  const anyFacts = fc.record({
    allowSites: few(host),
    blockSites: few(host),
    mode: fc.constantFrom('ask', 'risky', 'auto'),
    sites: few(
      fc.record({
        site: host,
        access: fc.constantFrom('always', 'never', undefined),
        tools: few(fc.constant('t')),
      }),
    ),
    visits: few(
      fc.record({ site: host, clientId: fc.constantFrom('me', 'other'), clientName: fc.constant('') }),
    ),
  });
  const LOOSEST_FIRST = ['allow', 'ask', 'BLOCKED'];

  /** Runs a check with how strictly the use of a site, or a risky action there, is decided under some facts. */
  function holds(check: (strictness: (more?: Facts) => number, facts: Facts, site: string) => void) {
    const kind = fc.constantFrom(undefined, ...Risk.options);
    const property = fc.property(anyFacts, host, fc.webPath(), kind, (facts, site, path, kind) => {
      const address = `http://${site}${path}`;
      const strictness = (more: Facts = {}) => {
        const all = rules({ ...facts, ...more });
        const decision = kind
          ? decideRisk(all, { kind, tool: 't' }, address)
          : decideSite(all, 'me', address);
        return LOOSEST_FIRST.indexOf(word(decision));
      };
      check(strictness, facts, site);
    });
    fc.assert(property, SEED);
  }

  test('a block wins, and so does never', () =>
    holds((strictness, _, site) => {
      expect([strictness({ blockSites: [site] }), strictness(never(site))]).toEqual([2, 2]);
    }));

  test("no choice or mode lifts an operator's limit", () =>
    holds((strictness) => {
      if (strictness({ sites: [], visits: [] }) === 2) expect(strictness()).toBe(2);
    }));

  test('a limit never loosens anything', () =>
    holds((strictness) => {
      expect(strictness()).toBeGreaterThanOrEqual(strictness({ allowSites: [], blockSites: [] }));
    }));

  test('the modes differ only in their questions, of which auto has none', () =>
    holds((strictness) => {
      const [auto, risky, ask] = [
        strictness({ mode: 'auto' }),
        strictness({ mode: 'risky' }),
        strictness({ mode: 'ask' }),
      ];
      expect(auto).toBe(ask === 2 ? 2 : 0);
      expect([auto <= risky, risky <= ask]).toEqual([true, true]);
    }));

  test('choices for other sites and clients make no difference', () =>
    holds((strictness, { sites = [], visits = [] }, site) => {
      const own = {
        sites: sites.filter((choice) => choice.site === site),
        visits: visits.filter((visit) => visit.site === site && visit.clientId === 'me'),
      };
      expect(strictness(own)).toBe(strictness());
    }));
});
