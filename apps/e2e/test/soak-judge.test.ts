import { expect, test } from 'vitest';
import { DEADLINE_MS, type Finding, IN_FLIGHT_MS, judge, RESUME_MS, SLACK } from '../soak/judge.js';
import type { CallRecord, FaultRecord, Ledger, Outcome } from '../soak/ledger.js';

const LOST = error('EXTENSION_DISCONNECTED', 'The action may have happened.');

function error(code: string, message: string): Outcome {
  return { kind: 'error', code, text: `${code}: ${message}` };
}

function click(id: string, began: number): CallRecord {
  const text = `did ${id}.`;
  const task = { tool: 'browser_click', deeds: [id], proofs: [text], usesPage: true };
  return {
    ...task,
    id,
    client: 'a',
    began,
    ended: began + 50,
    outcome: { kind: 'result', text },
    answers: 1,
  };
}

/** A run with nothing wrong: a click, one that lands while the socket is cut, and a third after that. */
function soundRun() {
  const first = click('first', 0);
  const struck = { ...click('struck', 100), outcome: LOST };
  const next = click('next', 5000);
  const fault: FaultRecord = {
    kind: 'cutSocket',
    call: 'struck',
    began: 120,
    done: 130,
    clients: ['a'],
    tabless: [],
  };
  const deed = { id: 'struck', at: 110 };
  const ledger: Ledger = {
    clients: ['a'],
    calls: [first, struck, next],
    deeds: [{ id: 'first', at: 10 }, deed, { id: 'next', at: 5010 }],
    faults: [fault],
    samples: [],
  };
  return { ledger, first, struck, next, fault, deed };
}

/** Makes the struck call a script, whose first step is the deed that the page saw. */
function asScript(call: CallRecord, count: number, ...lines: string[]): void {
  const account = [
    'CANCELLED: The script was cancelled.',
    `# the script ended after ${count} steps`,
    ...lines,
  ].join('\n');
  Object.assign(call, {
    tool: 'browser_run',
    deeds: ['struck', 'later'],
    steps: [['struck'], ['later']],
    account,
  });
}

function failedChecks(ledger: Ledger): string[] {
  return [...new Set(judge(ledger).map(({ check }) => check))];
}

type Flaw = [name: string, spoil: (run: ReturnType<typeof soundRun>) => unknown];

const FLAWS: Record<Exclude<Finding['check'], 'flat'>, Flaw[]> = {
  'one answer': [
    ['a second answer', ({ first }) => first.answers++],
    ['no answer', ({ struck }) => struck.answers--],
  ],
  'in time': [['a late answer', ({ first }) => (first.began -= DEADLINE_MS)]],
  'own result, or a true error': [
    ["another call's result", ({ first, next }) => (first.outcome = next.outcome)],
    ['an error before the fault', ({ first }) => (first.outcome = LOST)],
    ['an error of another fault', ({ fault }) => (fault.kind = 'crashTab')],
    [
      'an error after work resumed',
      ({ ledger }) => ledger.calls.push({ ...click('x', 6000), outcome: LOST }),
    ],
    [
      'a lost tab that the fault spares',
      ({ struck }) => (struck.outcome = error('TAB_NOT_FOUND', 'The action may have happened.')),
    ],
  ],
  'success happened': [['a success that the page never saw', ({ ledger }) => ledger.deeds.shift()]],
  'nothing twice, or unasked': [
    ['a repeated deed', ({ ledger }) => ledger.deeds.push({ id: 'first', at: 20 })],
    ['a stray deed', ({ ledger }) => ledger.deeds.push({ id: 'stray', at: 20 })],
  ],
  'no deed denied': [
    [
      'an error that hides its deed',
      ({ struck }) => (struck.outcome = error('EXTENSION_DISCONNECTED', 'Lost.')),
    ],
  ],
  'true account of a script': [
    ['a step that is left out', ({ struck }) => asScript(struck, 0)],
    ['a step shown as failed', ({ struck }) => asScript(struck, 1, '# step 1, line 1, click: CANCELLED')],
    [
      'a step that the page never saw',
      ({ struck }) =>
        asScript(struck, 2, '# step 1, line 1, click: clicked', '# step 2, line 1, click: clicked'),
    ],
  ],
  'nothing after failure': [
    ['a deed long after its failure', ({ deed, struck }) => (deed.at = struck.ended + IN_FLIGHT_MS + 1)],
    [
      'a deed after the client has looked again',
      ({ deed, next }) => {
        Object.assign(next, { began: 200, ended: 250 });
        deed.at = 251;
      },
    ],
  ],
  'work resumes': [
    ['a slow recovery', ({ next }) => (next.ended += RESUME_MS)],
    ['a client that never works again', ({ fault }) => fault.clients.push('b')],
  ],
};

test('a sound run has no findings', () => {
  expect(judge(soundRun().ledger)).toEqual([]);
});

test("a script's report may leave open whether its last step happened", () => {
  const { ledger, struck } = soundRun();
  asScript(
    struck,
    2,
    '# step 1, line 1, click: clicked',
    '# step 2, line 1, click: CANCELLED: It may have happened.',
  );
  expect(judge(ledger)).toEqual([]);
});

test.for(
  Object.entries(FLAWS).flatMap(([check, flaws]) => flaws.map(([name, spoil]) => ({ check, name, spoil }))),
)('$name fails $check, and nothing else', ({ check, spoil }) => {
  const run = soundRun();
  spoil(run);
  expect(failedChecks(run.ledger)).toEqual([check]);
});

test.for(Object.entries(SLACK))(
  '%s may have one odd sample, but may not grow or go unmeasured',
  ([gauge, slack]) => {
    const checksWith = (...values: (number | undefined)[]) =>
      failedChecks({
        ...soundRun().ledger,
        samples: values.map((value, calls) => ({ calls, gauges: { ...SLACK, [gauge]: value } })),
      });
    expect(checksWith(0, 0, slack, slack + 1)).toEqual([]);
    expect(checksWith(0, 0, slack + 1, slack + 1)).toEqual(['flat']);
    expect(checksWith(0, 0, 0, undefined)).toEqual(['flat']);
  },
);
