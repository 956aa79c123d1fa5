import { type CallMeta, StepMeta } from '@nexus/protocol';
import * as z from 'zod';

const LONGEST_FIELD = 300;
const MOST_STEPS = 1000;

/** One line of the audit log. A reader passes on the fields that it does not know. */
export const AuditEntry = z.looseObject({
  format: z.literal(1),
  /** When the call ended. */
  time: z.iso.datetime({ offset: true }),
  client: z.string(),
  ...StepMeta.shape,
  durationMs: z.number(),
  steps: z.array(StepMeta.loose()).optional(),
  stepsLeftOut: z.int().optional(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

/** All that is kept of a call. Arguments, results and messages may hold what a page said or what was typed. */
export interface EndedCall {
  client: string;
  tool: string;
  /** `ok`, or the error's code. */
  outcome: string;
  durationMs: number;
  meta: CallMeta;
}

/** Every text comes from a client or an extension, so each is bounded and has the token masked. */
export function entryOf(call: EndedCall, redact: (text: string) => string): AuditEntry {
  const field = (text: string) => redact(text).slice(0, LONGEST_FIELD);
  const facts = ({ tool, site, outcome, approvedBy }: StepMeta) => ({
    tool: field(tool),
    site: site && field(withoutPath(site)),
    outcome: field(outcome),
    approvedBy: approvedBy && field(approvedBy),
  });
  const { steps } = call.meta;
  return {
    format: 1,
    time: new Date().toISOString(),
    client: field(call.client),
    ...facts({ ...call.meta, tool: call.tool, outcome: call.outcome }),
    durationMs: call.durationMs,
    steps: steps?.slice(0, MOST_STEPS).map(facts),
    stepsLeftOut: steps && steps.length > MOST_STEPS ? steps.length - MOST_STEPS : undefined,
  };
}

/** The entry on a line, or why there is none. */
export function parseEntry(line: string): AuditEntry | string {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return 'it is not JSON';
  }
  const { data, error } = AuditEntry.safeParse(value);
  if (data) return data;
  const field = error.issues[0]?.path.join('.');
  if (field === 'format') return 'it is not in format 1, the one that this version reads';
  return field ? `its field "${field}" is missing or wrong` : 'it is not an object';
}

/** Should an extension report a whole address, its query could hold what was typed. */
function withoutPath(site: string): string {
  return (URL.canParse(site) && new URL(site).host) || site.replace(/[/?#].*/s, '');
}
