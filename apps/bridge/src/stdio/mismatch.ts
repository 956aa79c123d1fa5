import type { Policy } from '@nexus/protocol';
import type { Health } from '../client/health.js';
import type { BridgeMode } from '../run-file.js';
import type { Limits } from '../settings/limits.js';
import type { Settings } from '../settings/read.js';

export interface RequestedSetup extends Pick<Settings, 'launch' | 'limits' | 'approvals'> {
  /** `--approvals` was given, so `approvals` is more than a default. */
  approvalsNamed: boolean;
}

export interface RunningSetup {
  mode: BridgeMode;
  policy: Policy;
}

const SITES_SHOWN = 5;

/** Says what follows if the running bridge is not of the installed build. */
export function buildDifference(
  { build, background, inClient, mode }: Health,
  installed: string | undefined,
): string | undefined {
  if (installed === undefined || build === installed) return undefined;
  const intro = `The bridge runs ${build ? `build ${build}` : 'a build from before an update'}, and ${installed} is installed here.`;
  if (inClient) return `${intro} Restart the client in whose process it runs.`;
  if (!background) return `${intro} Stop it and start it again.`;
  if (!build) return `${intro} Stop it, and the next call starts the new one.`;
  const when = mode === 'launch' ? 'once its browser is closed' : 'between calls';
  return `${intro} If it was started from here, it restarts by itself ${when}. Otherwise stop it.`;
}

/**
 * Returns a sentence for each setting that the client asked for and the running bridge lacks. Settings that
 * the client did not ask for may have any value.
 */
export function differences(requested: RequestedSetup, running: RunningSetup): string[] {
  const found = [
    requested.launch &&
      running.mode !== 'launch' &&
      "This client has --launch, but the bridge serves the person's own profile.",
    approvalsDifference(requested, running.policy),
    requested.limits.readOnly &&
      !running.policy.readOnly &&
      'This client has --read-only, but the bridge does not.',
    allowDifference(requested.limits, running.policy),
    blockDifference(requested.limits, running.policy),
  ];
  return found.filter((difference) => typeof difference === 'string');
}

function approvalsDifference({ approvals, approvalsNamed, launch }: RequestedSetup, policy: Policy) {
  const actual = policy.approvalsByDefault
    ? 'leaves approvals to the person'
    : `has --approvals ${policy.approvals}`;
  if (approvalsNamed && (policy.approvalsByDefault || policy.approvals !== approvals)) {
    return `This client has --approvals ${approvals}, but the bridge ${actual}.`;
  }
  // A user who launches a browser with a window expects to be asked before a risky action.
  if (launch && approvals === 'risky' && policy.approvals === 'auto') {
    return `This client has --launch with a window, which means --approvals risky, but the bridge ${actual}.`;
  }
  return undefined;
}

function allowDifference({ allowSites: wanted }: Limits, { allowSites, blockSites }: Limits) {
  if (wanted.length === 0) return undefined;
  const intro = `This client has --allow-sites ${listed(wanted)}, but the bridge`;
  if (allowSites.length === 0) return `${intro} has no such list.`;
  const extra = uncovered(allowSites, [...wanted, ...blockSites]);
  return extra.length > 0 ? `${intro} also allows ${listed(extra)}.` : undefined;
}

function blockDifference({ blockSites: wanted }: Limits, { allowSites, blockSites }: Limits) {
  const open = uncovered(wanted, blockSites).filter(
    (rule) => allowSites.length === 0 || allowSites.some((allowed) => overlap(rule, allowed)),
  );
  return open.length > 0
    ? `This client has --block-sites ${listed(open)}, which the bridge does not block.`
    : undefined;
}

/** The rules that match some address which none of `others` matches. */
function uncovered(rules: string[], others: string[]): string[] {
  const known = new Set(others);
  return rules.filter((rule) => {
    const { host, port } = partsOf(rule);
    const domains = host.split('.').map((_, index, labels) => labels.slice(index).join('.'));
    return !domains.some((domain) => known.has(domain) || known.has(domain + port));
  });
}

function overlap(one: string, other: string): boolean {
  const [a, b] = [partsOf(one), partsOf(other)];
  if (a.port && b.port && a.port !== b.port) return false;
  return a.host === b.host || a.host.endsWith(`.${b.host}`) || b.host.endsWith(`.${a.host}`);
}

/** `port` keeps its colon, and is empty for a rule that covers every port. */
function partsOf(rule: string): { host: string; port: string } {
  const host = rule.replace(/:\d+$/, '');
  return { host, port: rule.slice(host.length) };
}

function listed(sites: string[]): string {
  const more = sites.length > SITES_SHOWN ? ` and ${sites.length - SITES_SHOWN} more` : '';
  return sites.slice(0, SITES_SHOWN).join(',') + more;
}
