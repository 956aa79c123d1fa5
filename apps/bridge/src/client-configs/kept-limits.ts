import { parseArgs } from 'node:util';
import { messageOf } from '../errors.js';
import { flagName, SETTINGS, type Setting } from '../settings/definitions.js';
import { type Flags, read, type Sources } from '../settings/read.js';
import { httpUrlOf, type Server } from './server.js';

/** The settings that narrow what a client may do. */
const LIMITS = ['allowSites', 'blockSites', 'readOnly', 'approvals', 'profile', 'tools'] as const;
type Limit = (typeof LIMITS)[number];

const nameOf = (limit: Limit) => flagName(SETTINGS[limit]).slice(2);

export interface CarriedLimits {
  /** The new flags, with the limits that stay. */
  flags: Flags;
  /** Each limit that stays although it was not given again: its name, and how it was written. */
  kept: { name: string; flag: string }[];
  /** The limits that the user removed or gave another value, as they were written. */
  dropped: string[];
}

/**
 * Carries an earlier entry's limits into the flags for its successor. A limit goes only if `without` names it,
 * or if it gets another value. Blocked sites add up.
 */
export function carryLimits(earlier: Server, { flags, env }: Sources, without = ''): CarriedLimits {
  const removed = parseWithout(without);
  const result: CarriedLimits = { flags: { ...flags }, kept: [], dropped: [] };
  for (const limit of LIMITS) {
    const name = nameOf(limit);
    const old = earlierValue(earlier, limit, removed.includes(name));
    if (!old || (limit === 'approvals' && !limitsApprovals(old, flags))) continue;
    const flag = limit === 'readOnly' ? `--${name}` : `--${name}=${old}`;
    // A variable that happens to be set in this shell may add a limit, but not change one.
    const given = textOf(limit, flags[limit], limit === 'blockSites' ? env : {});
    if (given === old) continue;
    if (removed.includes(name) || (given !== undefined && limit !== 'blockSites')) result.dropped.push(flag);
    else {
      result.flags[limit] = given ? `${old},${given}` : old;
      result.kept.push({ name, flag });
    }
  }
  return result;
}

/** In the user's own browser the default is `ask`, so there `risky` would loosen the new entry. */
function limitsApprovals(mode: string, { launch }: Flags): boolean {
  return mode === 'ask' || (mode === 'risky' && launch === true);
}

function parseWithout(text: string): string[] {
  const known = LIMITS.map(nameOf);
  const names = text.toLowerCase().match(/\w[\w-]*/g) ?? [];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`--without cannot be "${unknown}". It accepts ${known.join(', ')}.`);
  return names;
}

/** Reads the entry as `stdio` would, so that one written by hand counts too. */
function earlierValue(server: Server, limit: Limit, isRemoved: boolean): string | undefined {
  const name = nameOf(limit);
  const { tokens } = parseArgs({ args: server.args, strict: false, tokens: true });
  const values = tokens.flatMap((token, index) => {
    if (token.kind !== 'option' || token.name !== name) return [];
    const next = tokens[index + 1];
    return token.value ?? (next?.kind === 'positional' ? next.value : '1');
  });
  const setting: Setting<unknown> = SETTINGS[limit];
  const pin = limit === 'profile' ? httpUrlOf(server)?.searchParams.get('profile') : undefined;
  const written = pin ?? (setting.repeatable ? values.join(',') : values.at(-1));
  try {
    const text = textOf(limit, written, server.env);
    return limit === 'readOnly' && text === 'false' ? undefined : text;
  } catch (error) {
    if (isRemoved) return written;
    throw new Error(`In the earlier entry, ${messageOf(error)} To remove it, add --without ${name}.`);
  }
}

function textOf(limit: Limit, flag: string | true | undefined, env: NodeJS.ProcessEnv): string | undefined {
  const setting: Setting<unknown> = SETTINGS[limit];
  const found = read(setting, flag, env);
  return found && String(found.value);
}
