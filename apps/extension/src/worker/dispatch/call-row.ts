import { type CallMeta, type ClientInfo, ToolError } from '@nexus/protocol';
import { mapArguments, type Role, stringArguments, type ToolDefinition } from '@nexus/protocol/tools';
import { parseTarget } from '../../shared/target-syntax.js';
import { shorten } from '../../shared/text.js';
import type { Call } from '../page/call.js';
import type { EntryFacts, Row } from '../policy/activity.js';
import type { Secrets } from '../secrets/secrets.js';

type Args = Record<string, unknown>;

/** A row shows, as its subject, the call's arguments with the first of these roles that any has. */
const SUBJECT_ROLES: Role[] = ['target', 'address', 'addressPattern', 'query', 'keys'];
const MAX_REASON = 600;
/** These can end a call whose input has long been sent, as when it leads to a site that is then refused. */
const ENDS_FROM_OUTSIDE = ['BLOCKED', 'DENIED', 'NOT_ANSWERED', 'STOPPED', 'CANCELLED', 'TIMEOUT'];

/** What a call's row says at its start. `args` must hold neither typed text nor refs. */
export function describeCall(tool: ToolDefinition, args: Args, secrets: Secrets) {
  const action =
    typeof args.action === 'string'
      ? args.action
      : args.submit === undefined || args.submit === false
        ? undefined
        : 'submit';
  return { tool: tool.name, action, subject: subjectOf(tool, args, secrets) };
}

/** Replaces each ref, which means nothing to a person, by the element's name, or by '' while that is unknown. */
export function withoutRefs(tool: ToolDefinition, args: Args, selectors: Call['selectors']): Args {
  return mapArguments(tool, args, (value, role) => {
    if (role !== 'target' || typeof value !== 'string' || !isRef(value)) return undefined;
    const selector = selectors.get(value);
    return selector && !selector.byPosition ? selector.target : '';
  });
}

function isRef(target: string): boolean {
  try {
    return 'ref' in parseTarget(target);
  } catch {
    return false;
  }
}

export function subjectOf(tool: ToolDefinition, args: Args, secrets: Secrets): string | undefined {
  const [names] = SUBJECT_ROLES.map((role) => stringArguments(tool, args, role).filter(Boolean)).filter(
    ({ length }) => length > 0,
  );
  if (!names) return undefined;
  // The button that sends a form says more than its fields do.
  const ordered = typeof args.submit === 'string' ? [...new Set([args.submit, ...names])] : names;
  return shorten(secrets.maskText(ordered.filter(Boolean).join(', ')), 200);
}

/** A summary or an error's message, without the refs and the notes that only a model needs. */
export function forPerson(text: string, secrets: Secrets): string {
  return shorten(secrets.maskText(text).replace(/ \[e\d+\]|\n# .*/g, ''), MAX_REASON);
}

/** Ends the row of a failed call. If its work was done all the same, the row and the audit log both say so. */
export function recordFailure({ meta, row, secrets, doneAt }: Call, thrown: unknown): void {
  const { code, message } = ToolError.from(thrown);
  const reason = forPerson(message, secrets);
  if (doneAt && ENDS_FROM_OUTSIDE.includes(code)) {
    const afterwards: CallMeta['afterwards'] = {
      outcome: code,
      site: meta.site === doneAt.site ? undefined : meta.site,
    };
    Object.assign(meta, { afterwards, site: doneAt.site });
  }
  // An approval that has lapsed must not stand beside a refusal.
  if (!doneAt) row.update({ allowed: undefined });
  row.update({
    outcome: meta.afterwards ? 'ok' : code,
    afterwards: meta.afterwards,
    site: meta.site,
    reason,
  });
}

/** Lists a call that could not start, because its tool is unknown or its arguments are wrong. */
export function listRefused(
  list: { begin(facts: EntryFacts): Row },
  secrets: Secrets,
  { client, name, error }: { client: ClientInfo; name: string; error: { code: string; message: string } },
): void {
  const reason = forPerson(error.message, secrets);
  list.begin({ client, tool: shorten(name, 100) }).update({ outcome: error.code, reason });
}
