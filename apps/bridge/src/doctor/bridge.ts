import { join } from 'node:path';
import {
  connectedProfiles,
  describeExtension,
  describeSchemaProblems,
  type Health,
  readHealth,
} from '../client/health.js';
import type { BridgeAddress } from '../client/http.js';
import { expectedPort, knownToken } from '../client/locate.js';
import { McpSession } from '../client/mcp-session.js';
import { findPortOwner, type PortOwner } from '../client/port-owner.js';
import { messageOf } from '../errors.js';
import { logFile } from '../log.js';
import { ownCommand } from '../own-command.js';
import type { AccessSettings } from '../settings/read.js';
import { OWN_BUILD } from '../shipped.js';
import { buildDifference } from '../stdio/mismatch.js';
import { broken, type Finding, ok, warn } from './finding.js';

const TOOL = 'browser_tabs';
const RESTART = `Run "${ownCommand('stop')}", and start the bridge again.`;

/** Checks the running bridge, from its port through to a tool call. Returns the port if every check ran. */
export async function* checkBridge(settings: AccessSettings): AsyncGenerator<Finding, number | undefined> {
  let port: number | undefined;
  try {
    port = expectedPort(settings);
  } catch (error) {
    return void (yield broken('Bridge', messageOf(error), `Run "${ownCommand('doctor --port PORT')}".`));
  }
  const owner = port === undefined ? 'nobody' : await findPortOwner(port);
  if (port === undefined || owner !== 'bridge')
    return void (yield explainNoBridge(owner, port, settings.home));
  yield ok('Bridge', `listens on port ${port}`);

  let address: BridgeAddress;
  let health: Health | undefined;
  try {
    address = { port, token: knownToken(settings) };
    health = await readHealth(address);
  } catch {
    const fix = settings.token
      ? `Unset ${settings.token.source}, or set it to the token in that bridge's banner.`
      : 'That bridge was started with another NEXUS_HOME or NEXUS_MCP_TOKEN. Set the same here.';
    return void (yield broken('Access', 'The bridge does not accept the token (401).', fix));
  }
  if (!health) return void (yield broken('Access', 'The bridge does not tell its state.', RESTART));
  yield ok('Access', 'the token is accepted');
  const outdated = buildDifference(health, OWN_BUILD?.id);
  if (outdated) yield warn('Bridge', outdated);
  if (health.auditProblem) yield warn('Audit', health.auditProblem);

  yield* checkTools(health);
  yield checkExtension(health, settings.home);
  const connected = connectedProfiles(health);
  const { profile: pinned } = settings;
  for (const profile of pinned ? [pinned] : connected.length > 0 ? connected : [undefined]) {
    if (profile && health.mode === 'profile')
      yield connected.includes(profile)
        ? ok('Profile', profile)
        : broken(
            'Profile',
            `"${profile}" is not connected.`,
            "Open that browser profile, and enter the name in its side panel's settings.",
          );
    let session: McpSession | undefined;
    try {
      // A new client each time has no earlier browser that it could be held to.
      session = await McpSession.open({ ...address, profile }, 'doctor', { isNew: true });
      yield* checkCalls(session, health.mode === 'launch');
    } catch (error) {
      yield broken('Call', messageOf(error), RESTART);
    } finally {
      await session?.end();
    }
  }
  return port;
}

function explainNoBridge(owner: PortOwner, port: number | undefined, home: string): Finding {
  if (owner === 'other') {
    const fix = `Choose another port with MCP_PORT, both for the bridge and for "${ownCommand('setup')}".`;
    return broken('Bridge', `Port ${port} is in use by another program.`, fix);
  }
  if (owner === 'unresponsive') {
    const fix =
      'If it is a bridge that Ctrl-Z suspended, resume it with "fg". Otherwise choose another MCP_PORT.';
    return broken('Bridge', `The program on port ${port} does not answer.`, fix);
  }
  const fix = [
    `Start one: "${ownCommand()}" for your own browser, or "${ownCommand('--launch')}" for a separate one.`,
    `A client with a stdio entry starts it by itself; if that fails, ${logFile(home)} says why.`,
  ];
  return broken('Bridge', `None is running${port ? ` on port ${port}` : ''}.`, fix.join('\n'));
}

function* checkTools(health: Health): Generator<Finding> {
  const { tools, schemaDir } = health;
  const problems = describeSchemaProblems(health);
  if (tools === 0) {
    const fix = `Start the bridge without MCP_SCHEMA_DIR, or fill that folder with "${ownCommand('tools --export FOLDER')}".`;
    yield broken('Tools', [`0 in ${schemaDir}.`, ...problems].join(' '), fix);
    return;
  }
  yield ok('Tools', `${tools} in ${schemaDir}`);
  for (const problem of problems) yield warn('Tools', `Skipped ${problem}`);
}

function checkExtension(health: Health, home: string): Finding {
  const { extensionVersion, notice, mode } = health;
  if (notice) return warn('Extension', notice);
  if (extensionVersion) return ok('Extension', describeExtension(health));
  if (mode === 'launch')
    return warn('Extension', 'The launched browser is closed or still starting. A call waits for it.');
  const fix = [
    `Open your browser. If it lacks the extension (${join(home, 'extension')}), run "${ownCommand('setup extension')}".`,
    'If it has it, its side panel says why it is not connected: check that it is enabled, that driveMode is',
    '"broker", and that a brokerUrl you entered is the one in the bridge\'s banner.',
  ];
  return broken('Extension', 'None is connected.', fix.join('\n'));
}

/**
 * Makes real tool calls. Their results are not printed, because they name the user's tabs and this report is
 * often shared.
 */
async function* checkCalls(session: McpSession, launched: boolean): AsyncGenerator<Finding> {
  if (!(await session.listTools()).some(({ name }) => name === TOOL)) {
    yield warn('Call', `Not tried: the tools lack ${TOOL}, and another might change something.`);
    return;
  }
  async function tabs(args: Record<string, unknown>) {
    const { isError, content } = await session.callTool(TOOL, args);
    return { isError, text: content.flatMap((part) => (part.type === 'text' ? part.text : [])).join(' ') };
  }

  const listed = await tabs({ action: 'list' });
  if (listed.isError) {
    const fix =
      launched && listed.text.startsWith('NO_EXTENSION')
        ? `Set NEXUS_BROWSER to a browser that starts, run "${ownCommand('stop')}", and start the bridge again.`
        : 'Open the side panel, and resume or answer there if it asks. Otherwise reload the extension in chrome://extensions.';
    yield broken('Call', listed.text, fix);
    return;
  }
  yield ok('Call', `${TOOL} answered`);

  // Listing needs no debugger, so it also works in a managed browser where no other tool does.
  const opened = await tabs({ action: 'open' });
  if (opened.isError) {
    const fix =
      'Look in chrome://policy for rules against developer tools, screenshots or hosts, and ask your administrator.\n' +
      'If there are none, restart the browser. A blank tab may be left open.';
    yield broken('Debugger', opened.text, fix);
    return;
  }
  const tabId = Number(/^# tab (\d+)/m.exec(opened.text)?.[1]);
  const closed = tabId > 0 && !(await tabs({ action: 'close', tabId })).isError;
  yield closed
    ? ok('Debugger', 'opened, read and closed a blank tab')
    : warn('Debugger', 'A blank tab is left open.');
}
