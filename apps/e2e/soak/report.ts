import { claimsOf } from './account.js';
import {
  deedsOfFailures,
  type Finding,
  failureOf,
  recoveryOf,
  SLACK,
  scriptsCutOff,
  trends,
} from './judge.js';
import { FAULT_KINDS, type Ledger } from './ledger.js';

const MAX_SHOWN = 8;

/** What a run did and found, for a person to read. */
export function report(ledger: Ledger, findings: Finding[]): string {
  const { calls, deeds, faults, samples } = ledger;
  const outcomes = calls.map((call) => failureOf(call) ?? 'ok');
  const count = (outcome: string) => `${outcomes.filter((each) => each === outcome).length} ${outcome}`;
  const longest = (times: number[]) => `${Math.round(times.reduce((a, b) => Math.max(a, b), 0))} ms`;
  const ends = new Map(calls.map(({ id, ended }) => [id, ended]));
  const lags = deedsOfFailures(ledger).map(({ call, at }) => at - call.ended);
  const cutOff = scriptsCutOff(ledger);
  return [
    `${calls.length} calls: ${[...new Set(outcomes)].map(count).join(', ')}`,
    `The longest took ${longest(calls.map(({ began, ended }) => ended - began))}.`,
    `${deeds.length} deeds, ${lags.length} of them by calls that failed, the latest ${longest(lags)} after the failure.`,
    `${calls.filter(({ steps }) => steps).length} scripts, ${cutOff.length} of them cut off midway, ${cutOff.filter(claimsOf).length} of those with a report.`,
    '',
    row('fault', 'struck', 'in mid-call', 'slowest recovery'),
    ...FAULT_KINDS.map((kind) => {
      const struck = faults.filter((fault) => fault.kind === kind);
      const midCall = struck.filter(({ call, began }) => began < (ends.get(call) ?? 0));
      return row(
        kind,
        struck.length,
        midCall.length,
        longest(struck.map((fault) => recoveryOf(fault, ledger))),
      );
    }),
    ...(samples.length > 0
      ? ['', row('after call', ...samples.map(({ calls }) => calls), 'growth', 'allowed')]
      : []),
    ...trends(samples).map(({ gauge, values, growth }) => row(gauge, ...values, growth, SLACK[gauge])),
    '',
    ...[...new Set(findings.map(({ check }) => check))].flatMap((check) => {
      const texts = findings.filter((finding) => finding.check === check).map(({ text }) => `  ${text}`);
      return [`FAILED "${check}" (${texts.length}):`, ...texts.slice(0, MAX_SHOWN)];
    }),
  ].join('\n');
}

function row(name: string, ...cells: (string | number)[]): string {
  return name.padEnd(16) + cells.map((cell) => ` ${String(cell).padStart(11)}`).join('');
}
