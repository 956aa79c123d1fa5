// @module-tag slow
import { expect, test } from 'vitest';
import { Dice } from '../soak/dice.js';
import { judge } from '../soak/judge.js';
import { FAULT_KINDS } from '../soak/ledger.js';
import { shortPlan } from '../soak/plan.js';
import { Run } from '../soak/run.js';

test('five clients work on through each kind of fault, and are told the truth', async () => {
  const run = new Run(shortPlan(new Dice('1')), 1);
  await run.play();
  expect(judge(run.ledger)).toEqual([]);
  expect(run.ledger.faults.map(({ kind }) => kind).sort()).toEqual([...FAULT_KINDS].sort());
  const struck = run.ledger.calls.filter(({ id }) => run.ledger.faults.some(({ call }) => call === id));
  expect(struck.filter(({ tool }) => tool === 'browser_run')).toHaveLength(2);
}, 120_000);
