import type { CallRecord } from './ledger.js';

/** The ways in which an error owns up to a deed. */
export const ADMISSION = /may have happened|Before that: /;

type Claim = 'done' | 'perhaps done' | 'not done';

/** What the report of a script that failed says of each of its deeds. Nothing if no such report reached the client. */
export function claimsOf({ steps = [], outcome, account }: CallRecord): Map<string, Claim> | undefined {
  const text = account ?? ('text' in outcome ? outcome.text : '');
  const count = /^# the script ended after (\d+) step/m.exec(text)?.[1];
  if (count === undefined) return undefined;
  const [headline = ''] = text.split('\n');
  const claimOf = (number: number): Claim => {
    const line = new RegExp(String.raw`^# step ${number}, line \S+, \w+(?:: ([A-Z_]+)\b)?(.*)`, 'm').exec(
      text,
    );
    if (!line || number > Number(count)) return 'not done';
    const [, code, message] = line;
    if (!code) return 'done';
    // A step's line does not repeat the message with which the script ended.
    return ADMISSION.test(message || headline) ? 'perhaps done' : 'not done';
  };
  return new Map(steps.flatMap((deeds, index) => deeds.map((id) => [id, claimOf(index + 1)] as const)));
}
