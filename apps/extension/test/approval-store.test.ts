import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { ApprovalRequest } from '../src/shared/approvals.js';
import { Activity } from '../src/worker/policy/activity.js';
import { ApprovalStore } from '../src/worker/policy/approval-store.js';

/** Like the browser's, it gives objects back with their keys sorted. */
function storageArea() {
  const items: Record<string, unknown> = {};
  const sorted = (_key: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return {
    items,
    get: async (key: string) => ({ [key]: items[key] }),
    set: async (changes: object) => void Object.assign(items, JSON.parse(JSON.stringify(changes, sorted))),
  };
}

let storage: Record<'local' | 'session', ReturnType<typeof storageArea>>;
let approvals: ApprovalStore;

async function startWorker(): Promise<void> {
  approvals = new ApprovalStore();
  await approvals.ready;
}

beforeEach(() => {
  storage = { local: storageArea(), session: storageArea() };
  vi.stubGlobal('chrome', { storage });
  vi.stubGlobal('navigator', {
    locks: { request: (_name: string, _options: object, read: () => unknown) => read() },
  });
  vi.stubGlobal('reportError', console.error);
  return startWorker();
});
afterEach(() => vi.useRealTimers());

const site = 'shop.test';
const ask = (request: Partial<ApprovalRequest> = {}) =>
  approvals.questions.ask({
    kind: 'site',
    client: { id: 'a', name: 'A' },
    site,
    tool: 'browser_javascript',
    args: {},
    ...request,
  });
const other = { id: 'b', name: 'B' };
const answerTo = (id: string) => approvals.questions.get(id)?.answer;

describe('questions', () => {
  test('a site is asked about once for each client, whatever the call', () => {
    expect(ask({ tool: 'browser_click' })).toBe(ask());
    expect(ask({ client: other })).not.toBe(ask());
  });

  test('a repeated call rejoins its question in a new worker, and one with other arguments does not', async () => {
    // What is shown of the arguments may be masked, so their fingerprint decides.
    const id = ask({ kind: 'tool', fingerprint: 'a' });
    await startWorker();
    expect(ask({ kind: 'tool', fingerprint: 'a' })).toBe(id);
    expect(ask({ kind: 'tool', fingerprint: 'b' })).not.toBe(id);
  });

  test('only the first answer counts, and only one that was offered', () => {
    const id = ask({ kind: 'control' });
    for (const answer of ['always', 'no', 'yes'] as const) approvals.answer(id, answer);
    expect(answerTo(id)).toBe('no');
    expect(approvals.choices.sites).toEqual([]);
  });

  test('an answer that no call fetches lapses after five minutes', () => {
    vi.useFakeTimers();
    const id = ask({ kind: 'control' });
    approvals.answer(id, 'yes');
    vi.advanceTimersByTime(299_000);
    expect(answerTo(id)).toBe('yes');
    vi.advanceTimersByTime(1000);
    expect(ask({ kind: 'control' })).not.toBe(id);
  });

  test('past twenty open questions, the oldest go', () => {
    const ids = Array.from({ length: 25 }, (_, index) => ask({ site: `${index}.test` }));
    expect(approvals.questions.open.map(({ id }) => id)).toEqual(ids.slice(5));
  });

  test('Stop withdraws questions and unused answers, and outlives the browser', async () => {
    const ids = [ask(), ask({ kind: 'control' })] as const;
    approvals.answer(ids[1], 'yes');
    approvals.stop();
    expect(ids.map((id) => approvals.questions.get(id))).toEqual([undefined, undefined]);
    storage.session = storageArea();
    await startWorker();
    expect(approvals.choices.stopped).toBe(true);
  });
});

describe('choices', () => {
  test('"this time" holds for one client until the browser closes', async () => {
    const ofOther = ask({ client: other });
    approvals.answer(ask(), 'yes');
    await startWorker();
    expect(approvals.choices.visits).toEqual([{ site, clientId: 'a', clientName: 'A' }]);
    expect(answerTo(ofOther)).toBeUndefined();
    storage.session = storageArea();
    await startWorker();
    expect(approvals.choices.visits).toEqual([]);
  });

  test('"always" answers other clients about the site, but allows no risky action', () => {
    const ids = [ask({ client: other }), ask({ kind: 'control' }), ask({ site: 'other.test' })];
    approvals.answer(ask(), 'always');
    expect(ids.map(answerTo)).toEqual(['always', undefined, undefined]);
  });

  test('"never" refuses all that is open on the site, and ends what was allowed there', () => {
    approvals.answer(ask(), 'yes');
    approvals.answer(ask({ kind: 'tool' }), 'always');
    const ids = [ask({ client: other }), ask({ kind: 'control' })];
    approvals.setAccess(site, 'never');
    expect(ids.map(answerTo)).toEqual(['never', 'no']);
    expect(approvals.choices.sites).toEqual([{ site, access: 'never', tools: [] }]);
    expect(approvals.choices.visits).toEqual([]);
  });

  test.each([
    ['a site', 'site', 'always', () => approvals.setAccess(site, undefined)],
    ['a visit', 'site', 'yes', () => approvals.endVisit({ site, clientId: 'a' })],
    ['a tool', 'tool', 'always', () => approvals.disallowTool(site, 'browser_javascript')],
  ] as const)(
    'taking back %s also takes back the answer that allowed it',
    (_what, kind, answer, takeBack) => {
      approvals.answer(ask({ kind }), answer);
      takeBack();
      expect(answerTo(ask({ kind }))).toBeUndefined();
      expect([...approvals.choices.sites, ...approvals.choices.visits]).toEqual([]);
    },
  );

  test('stored choices of format version 1 open', async () => {
    const sites = [
      { site: 'shop.test', access: 'always', tools: ['browser_upload'] },
      { site: 'localhost:3000', tools: ['browser_javascript'] },
      { site: 'bank.test', access: 'never', tools: [] },
    ];
    storage.local.items.choices = { version: 1, mode: 'risky', stopped: true, sites };
    await startWorker();
    expect(approvals.choices).toMatchObject({ unreadable: false, mode: 'risky', stopped: true, sites });
  });

  test('choices of a newer format are reported, and never overwritten', async () => {
    storage.local.items.choices = { version: 2 };
    await startWorker();
    approvals.setAccess(site, 'always');
    expect(approvals.choices.unreadable).toBe(true);
    expect(storage.local.items.choices).toEqual({ version: 2 });
  });
});

test('the activity keeps the latest hundred calls, newest first, and tells of each change', () => {
  const activity = new Activity();
  const rows = Array.from({ length: 101 }, (_, index) =>
    activity.begin({ client: { id: 'a', name: 'A' }, tool: `t${index}` }),
  );
  const listener = vi.fn();
  activity.watch(listener);
  rows[100]?.update({ outcome: 'ok' });
  expect(listener).toHaveBeenCalledOnce();
  expect(activity.entries).toHaveLength(100);
  expect(activity.entries.slice(0, 2)).toMatchObject([
    { tool: 't100', outcome: 'ok' },
    { tool: 't99', outcome: 'running' },
  ]);
});
