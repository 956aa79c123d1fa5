import { type CallMeta, StepMeta } from '@nexus/protocol';
import * as z from 'zod';

const MAX_FIELD_CHARS = 300;
const MAX_STEPS = 1000;

/** One line of the audit log. Unknown fields are kept, so that `log --json` prints them too. */
export const AuditEntry = z.looseObject({
  format: z.literal(1),
  /** When the call ended. */
  time: z.iso.datetime({ offset: true }),
  client: z.string(),
  /** Absent for a profile without a name. */
  profile: z.string().optional(),
  ...StepMeta.shape,
  durationMs: z.number(),
  steps: z.array(StepMeta.loose()).optional(),
  stepsLeftOut: z.int().optional(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

/**
 * What the audit log keeps of a call. Arguments, results and messages are left out, since they may hold page
 * content or typed text.
 */
export interface EndedCall {
  client: string;
  tool: string;
  /** `ok`, or the error's code. */
  outcome: string;
  durationMs: number;
  meta: CallMeta & { profile?: string };
}

/** Every string comes from a client or an extension, so each is truncated and has the token masked. */
export function entryOf(call: EndedCall, redact: (text: string) => string): AuditEntry {
  const field = (text: string) => redact(text).slice(0, MAX_FIELD_CHARS);
  const auditFields = ({ tool, site, outcome, approvedBy, afterwards }: StepMeta) => ({
    tool: field(tool),
    site: site && field(withoutPath(site)),
    outcome: afterwards ? 'ok' : field(outcome),
    approvedBy: approvedBy && field(approvedBy),
    afterwards: afterwards && {
      outcome: field(afterwards.outcome),
      site: afterwards.site && field(withoutPath(afterwards.site)),
    },
  });
  const { steps } = call.meta;
  return {
    format: 1,
    time: new Date().toISOString(),
    client: field(call.client),
    profile: call.meta.profile && field(call.meta.profile),
    ...auditFields({ ...call.meta, tool: call.tool, outcome: call.outcome }),
    durationMs: call.durationMs,
    steps: steps?.slice(0, MAX_STEPS).map(auditFields),
    stepsLeftOut: steps && steps.length > MAX_STEPS ? steps.length - MAX_STEPS : undefined,
  };
}

/** Parses one line of the log. For an invalid line, returns the reason as a string. */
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

/** Keeps only the host, in case an extension reports a whole URL. Its query could hold typed text. */
function withoutPath(site: string): string {
  return (URL.canParse(site) && new URL(site).host) || site.replace(/[/?#].*/s, '');
}
