import {
  connectedProfiles,
  describeExtension,
  describeSchemaProblems,
  type Health,
  readHealth,
} from '../client/health.js';
import { candidatePorts, knownToken, noBridge } from '../client/locate.js';
import { hasBridge } from '../client/port-owner.js';
import { messageOf } from '../errors.js';
import { logFile } from '../log.js';
import { addressesOf } from '../server/addresses.js';
import { describeLimits } from '../settings/limits.js';
import { readAccessSettings, type Sources } from '../settings/read.js';
import { OWN_BUILD } from '../shipped.js';
import { buildDifference } from '../stdio/mismatch.js';
import { labelledRow, withoutControlCodes } from '../terminal-text.js';

/** Describes each running bridge, without its token. Returns 0 if there is one and all answered. */
export async function status({ json }: { json?: true }, sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  const bridges: (Health & { port: number })[] = [];
  const problems: string[] = [];
  for (const port of candidatePorts(settings)) {
    try {
      if (!(await hasBridge(port))) continue;
      const health = await readHealth({ port, token: knownToken(settings) });
      if (health) bridges.push({ port, ...health });
      else problems.push(`The bridge on port ${port} did not tell its state.`);
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  if (bridges.length + problems.length === 0) problems.push(noBridge(settings));

  if (json) console.log(JSON.stringify(bridges.map(asJson), null, 2));
  else if (bridges.length > 0) console.log(bridges.map((one) => describe(one, settings.home)).join('\n\n'));
  for (const problem of problems) console.error(problem);
  return problems.length > 0 ? 1 : 0;
}

/** `approvalsByDefault` is for the extension and the stdio relay, and is not part of this command's output. */
function asJson(bridge: Health & { port: number }): object {
  return { ...bridge, policy: { ...bridge.policy, approvalsByDefault: undefined } };
}

function describe(bridge: Health & { port: number }, home: string): string {
  const { port, version, pid, build, policy } = bridge;
  const problems = describeSchemaProblems(bridge);
  type Row = [label: string, value: string | false | null];
  const rows: Row[] = [
    ['Build', build],
    ['MCP', addressesOf(port, '').mcp],
    ['Browser', bridge.mode === 'launch' ? 'launched by this bridge' : 'your own'],
    ['Extension', describeExtension(bridge)],
    ['Profiles', bridge.mode === 'profile' && connectedProfiles(bridge).join(', ')],
    ['Tools', `${bridge.tools} in ${bridge.schemaDir}`],
    ['Approvals', policy.approvals],
    ['Limits', describeLimits(policy)],
    ['Log', bridge.background && logFile(home)],
    ...[...problems, buildDifference(bridge, OWN_BUILD?.id) ?? null, bridge.notice, bridge.auditProblem].map(
      (problem): Row => ['Problem', problem],
    ),
  ];
  const title = `nexus-bridge ${version} is running${bridge.background ? ' in the background' : ''} on port ${port} (pid ${pid})`;
  const lines = rows.flatMap(([label, value]) => (value ? labelledRow(label, value) : []));
  return withoutControlCodes([title, ...lines].join('\n'));
}
