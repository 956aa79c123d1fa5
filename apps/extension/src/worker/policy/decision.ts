import { type Approvals, type ErrorCode, isLoopback, type Policy } from '@nexus/protocol';
import type { ToolDefinition } from '@nexus/protocol/tools';
import { forbiddenBecause, limitedBecause, parseUrl, siteOf } from '../../shared/addresses.js';
import type { Risk, SiteChoice, Visit } from '../../shared/approvals.js';

/** Everything that a decision depends on. Tool arguments are never part of it. */
export interface Rules {
  bridge: URL;
  limits: Pick<Policy, 'allowSites' | 'blockSites' | 'readOnly'>;
  mode: Approvals;
  stopped: boolean;
  /** The person's stored choices are in a format that this version does not know. */
  unreadable: boolean;
  sites: readonly SiteChoice[];
  visits: readonly Visit[];
}

export type Decision =
  /** `chosen` means that the person would have been asked, had they not allowed this earlier. */
  | { verdict: 'allow'; chosen?: true }
  | { verdict: 'ask' }
  | { verdict: 'refuse'; code: ErrorCode; reason: string };

const ALLOW: Decision = { verdict: 'allow' };
const CHOSEN: Decision = { verdict: 'allow', chosen: true };
const ASK: Decision = { verdict: 'ask' };

function blocked(reason: string): Decision {
  return { verdict: 'refuse', code: 'BLOCKED', reason };
}

/** Whether a call may run at all, on any site. */
export function decideCall(
  { stopped, unreadable, limits }: Rules,
  { changes }: { changes: boolean },
): Decision {
  if (stopped)
    return {
      verdict: 'refuse',
      code: 'STOPPED',
      reason: 'the person has stopped the agent, and only they can resume it, in the side panel',
    };
  if (unreadable)
    return blocked("the person's choices were stored by a newer version, so the extension needs an update");
  if (limits.readOnly && changes)
    return blocked('the operator allows only reading, navigating, tabs, scrolling and dismissing a dialog');
  return ALLOW;
}

/** Whether a client may open, read and drive an address. */
export function decideSite(rules: Rules, clientId: string, address: string): Decision {
  const reason = offLimitsBecause(rules, address);
  if (reason) return blocked(reason);
  const site = rules.mode === 'ask' ? siteAt(address) : undefined;
  if (site === undefined) return ALLOW;
  const always = accessTo(rules, site) === 'always';
  return always || rules.visits.some((visit) => visit.site === site && visit.clientId === clientId)
    ? CHOSEN
    : ASK;
}

/** Whether a risky action may happen at an address. `decideSite` decides separately about the site itself. */
export function decideRisk(
  rules: Rules,
  { kind, tool }: { kind: Risk; tool: string },
  address: string,
): Decision {
  const reason = offLimitsBecause(rules, address);
  if (reason) return blocked(reason);
  if (rules.mode === 'auto' || (rules.mode === 'risky' && isLoopback(new URL(address)))) return ALLOW;
  return kind === 'tool' && choiceFor(rules, siteAt(address))?.tools.includes(tool) ? CHOSEN : ASK;
}

/** Returns the reason if no client may use this address in any mode. */
export function offLimitsBecause(rules: Rules, address: string): string | undefined {
  const forbidden = forbiddenBecause(address, rules.bridge);
  if (forbidden || !limitsSites(rules)) return forbidden;
  const url = new URL(address);
  const site = siteOf(url);
  if (site === undefined) return undefined;
  const isNever = accessTo(rules, site) === 'never';
  return limitedBecause(rules.limits, url) ?? (isNever ? 'the person has said never to its site' : undefined);
}

/** Whether the operator or the person has ruled out any web site. */
export function limitsSites({ limits, sites }: Rules): boolean {
  return (
    limits.allowSites.length > 0 ||
    limits.blockSites.length > 0 ||
    sites.some(({ access }) => access === 'never')
  );
}

export function siteAt(address: string): string | undefined {
  const url = parseUrl(address);
  return url && siteOf(url);
}

/** A choice for a loopback host covers all its ports. Where it disagrees with the port's own, "never" wins. */
function accessTo(rules: Rules, site: string): SiteChoice['access'] {
  const choices = [site, site.replace(/:\d+$/, '')].map((each) => choiceFor(rules, each)?.access);
  return choices.includes('never') ? 'never' : choices.find(Boolean);
}

function choiceFor({ sites }: Rules, site: string | undefined): SiteChoice | undefined {
  return sites.find((choice) => choice.site === site);
}

/** A call counts as changing something unless its tool declares otherwise. */
export function changes(
  tool: Pick<ToolDefinition, 'readOnly' | 'isHarmless'>,
  args: Record<string, unknown>,
): boolean {
  return !tool.readOnly && !tool.isHarmless?.(args);
}
