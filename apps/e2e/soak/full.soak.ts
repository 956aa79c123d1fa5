import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Dice } from './dice.js';
import { judge } from './judge.js';
import { fullPlans } from './plan.js';
import { report } from './report.js';
import { Run } from './run.js';

const seed = Number(process.env.NEXUS_SOAK_SEED);
const calls = Number(process.env.NEXUS_SOAK_CALLS);

test.for(fullPlans(new Dice(`${seed}`), calls))(
  `seed ${seed}, $setting browser`,
  { timeout: 120_000 + calls * 100 },
  async (plan) => {
    const run = new Run(plan, seed);
    const breakdown = await run.play().catch((error: unknown) => error);
    const findings = judge(run.ledger);
    console.log(`\nSeed ${seed}, ${plan.setting} browser\n${report(run.ledger, findings)}`);
    if (breakdown || findings.length > 0) {
      const file = join(tmpdir(), `nexus-soak-${seed}-${plan.setting}.json`);
      await writeFile(file, JSON.stringify({ version: 1, ...run.ledger, log: run.log }));
      console.log(`Every call, deed and fault is in ${file}`);
    }
    if (breakdown) throw breakdown;
    expect(findings.length, 'findings').toBe(0);
  },
);
