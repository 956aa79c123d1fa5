import { isDeepStrictEqual } from 'node:util';
import { readTokenFile } from '@nexus/auth';
import { expectedPort } from '../client/locate.js';
import { CLIENT_NAMES, CLIENTS, type Client, type ClientName } from '../client-configs/clients.js';
import {
  backupsOf,
  makePrivate,
  parseConfig,
  readConfig,
  writeConfig,
} from '../client-configs/config-file.js';
import type { ConfigText } from '../client-configs/config-text.js';
import { type Connection, entryFor } from '../client-configs/entries.js';
import { describeEntry, findEntries } from '../client-configs/find-entries.js';
import { type CarriedLimits, carryLimits } from '../client-configs/kept-limits.js';
import { stableProgram } from '../client-configs/program.js';
import { knownBridge, leadsToBridge, Server } from '../client-configs/server.js';
import { messageOf } from '../errors.js';
import { ensureToken, tokenFile } from '../home.js';
import { type Machine, thisMachine } from '../launch/find-browser.js';
import { ownCommand, shellWord } from '../own-command.js';
import { addressesOf } from '../server/addresses.js';
import { settingsAsFlags } from '../settings/as-flags.js';
import { readAccessSettings, readSettings, type Sources } from '../settings/read.js';
import { folder } from '../settings/values.js';

export interface SetupOptions {
  name: string;
  http?: true;
  without?: string;
  print?: true;
  config?: string;
}

interface Plan {
  connection: Connection;
  /** Tells the user what remains to be done before a call can work. */
  next: string;
}

/** Clients put the name in front of each tool's, and model providers accept 64 characters of this kind. */
const ENTRY_NAME = /^[a-z\d][\w-]{0,31}$/i;

/** The flags that say which bridge an --http entry calls, and which of its profiles. */
const ADDRESS_FLAG = /^--(port|home|profile)=/;

/** Writes the client's entry, or prints it. */
export function setupClient(clientName: ClientName, options: SetupOptions, sources: Sources): void {
  const { name } = options;
  if (!ENTRY_NAME.test(name)) {
    throw new Error(
      `--name cannot be ${JSON.stringify(name)}. It accepts up to 32 letters, digits, hyphens and underscores, with a letter or digit first.`,
    );
  }
  const client = CLIENTS[clientName];
  const machine = thisMachine();
  const file = (options.config && folder.parse(options.config)) || client.file(machine);
  const what = `${client.title}'s entry "${name}" in ${file}`;
  const known = knownBridge(readAccessSettings(sources));
  const config = readOrExplain(client, file, options);
  const found = config.server(name);
  const isForeign = found !== undefined && !leadsToBridge(Server.parse(found), known);
  if (isForeign && !options.print) {
    throw new Error(
      `${what} leads to another server, so it was left alone. Add "--name ${name === 'nexus' ? 'nexus-2' : 'nexus'}" to use another name, or delete that entry first.`,
    );
  }

  const earlier = isForeign ? undefined : found;
  const limits = carryLimits(Server.parse(earlier), sources, options.without);
  const carried = { flags: limits.flags, env: sources.env };
  const { connection, next } = explainKept(limits, () =>
    options.http ? planHttp(clientName, carried, machine) : planStdio(carried, machine),
  );
  const { toolTimeoutMs } = readSettings(carried, true);
  const entry = entryFor(clientName, connection, { earlier, toolTimeoutMs, machine });
  if ('program' in connection) connection.program.makeCopy?.();
  if (options.print) {
    console.log(parseConfig(client, '').withServer(name, entry).trimEnd());
    console.error([`This belongs in ${file}, which was not changed.`, ...describeLimits(limits)].join('\n'));
    return;
  }

  const text = config.withServer(name, entry);
  if (connection.token && makePrivate(file))
    console.log(`Made ${file} private, since the entry holds the token.`);
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(earlier ?? null)), entry))
    console.log(`${what} is up to date.`);
  else {
    const backup = writeConfig(file, text);
    console.log(`${earlier === undefined ? 'Added' : 'Replaced'} ${what}.`);
    if (backup) console.log(`The file as it was: ${backup}`);
  }
  for (const line of describeLimits(limits)) console.log(line);
  protectBackups([file, ...CLIENT_NAMES.map((other) => CLIENTS[other].file(machine))]);

  if (client.format === 'json' && !isPlainJson(text)) {
    console.log(`Note: the file has comments or trailing commas, which ${client.title} may refuse.`);
  }
  for (const other of findEntries(machine, process.cwd(), [clientName]).entries) {
    if (options.config && other.file === file) continue;
    if (other.name === name && other.project)
      console.log(`Note: ${describeEntry(other)} wins over this entry in that project.`);
    else if (other.name !== name && leadsToBridge(other.server, known))
      console.log(`Note: ${describeEntry(other)} leads to this bridge too, with its own settings.`);
  }
  console.log(`\n${next}\n${client.reload}\nIf a call fails, run "${ownCommand('doctor')}".`);
}

function planStdio(sources: Sources, machine: Machine): Plan {
  const flags = settingsAsFlags(sources);
  const command = ownCommand(['stdio', ...flags].map((word) => shellWord(word)).join(' '));
  const browser = sources.flags.launch
    ? 'That opens a separate browser.'
    : `That works in your own browser, once "${ownCommand('setup extension')}" has added the extension to it.`;
  return {
    connection: overStdio(flags, sources, machine),
    next: `The client starts the bridge by itself: ${command}\n${browser}`,
  };
}

function overStdio(flags: string[], sources: Sources, machine: Machine): Connection {
  const { home, token: given } = readAccessSettings(sources);
  const token = given && given.value !== readTokenFile(tokenFile(home)) ? given.value : undefined;
  return { program: stableProgram(home, machine), flags, token };
}

function planHttp(client: ClientName, sources: Sources, machine: Machine): Plan {
  // If these flags were ignored silently, the user would believe that their limits apply.
  const misplaced = settingsAsFlags({ flags: sources.flags, env: {} })
    .filter((flag) => !ADDRESS_FLAG.test(flag))
    .map((flag) => flag.replace(/=.*/s, ''));
  if (misplaced.length > 0) {
    throw new Error(
      `An --http entry starts no bridge, so it cannot carry ${misplaced.join(', ')}. Give that to "${ownCommand('start')}", or leave out --http.`,
    );
  }
  const settings = readAccessSettings(sources);
  const port = expectedPort(settings);
  if (port === undefined) throw new Error('An --http entry needs a port other than 0. Name one with --port.');
  const next = `This entry starts no bridge. Keep one running on port ${port}, with the limits that you want.`;
  if (client === 'claude-desktop') {
    // Its configuration can only start programs, so our own stdio command relays to the running bridge.
    const all = settingsAsFlags({ ...sources, flags: { ...sources.flags, port: String(port) } });
    const flags = ['--no-start', ...all.filter((flag) => ADDRESS_FLAG.test(flag))];
    return { connection: overStdio(flags, sources, machine), next };
  }
  const token = ensureToken(settings).value;
  const pin = settings.profile ? `?profile=${encodeURIComponent(settings.profile)}` : '';
  return { connection: { url: addressesOf(port, token).mcp + pin, token }, next };
}

function describeLimits({ kept, dropped }: CarriedLimits): string[] {
  return [
    ...kept.map(
      ({ name, flag }) => `Kept ${flag} from the earlier entry. To remove it, add "--without ${name}".`,
    ),
    ...dropped.map((flag) => `Removed ${flag}.`),
  ];
}

/** An error may be about a flag that the user did not give this time. */
function explainKept({ kept }: CarriedLimits, plan: () => Plan): Plan {
  try {
    return plan();
  } catch (error) {
    const blamed = kept.map(({ name }) => name).filter((name) => messageOf(error).includes(`--${name}`));
    if (blamed.length === 0) throw error;
    throw new Error(
      `${messageOf(error)}\nThe earlier entry has that limit, and was not changed. To remove the limit, add "--without ${blamed.join(',')}".`,
    );
  }
}

/** Backups once got the mode of their file, and may hold a token that still works. */
function protectBackups(files: string[]): void {
  for (const backup of files.flatMap(backupsOf)) {
    try {
      if (makePrivate(backup)) console.log(`Made ${backup} private, since it may hold a token.`);
    } catch (error) {
      console.log(`Note: ${messageOf(error)} It may hold a token.`);
    }
  }
}

function readOrExplain(client: Client, file: string, { print }: SetupOptions): ConfigText {
  try {
    return readConfig(client, file);
  } catch (cause) {
    const problem = messageOf(cause);
    if (!print)
      throw new Error(
        `${problem}\nThe file was not changed. Mend it, or add the entry from --print by hand.`,
      );
    console.error(`${problem}\nThe limits of an earlier entry in it are therefore left out.`);
    return parseConfig(client, '');
  }
}

function isPlainJson(text: string): boolean {
  try {
    JSON.parse(text.trimStart());
    return true;
  } catch {
    return false;
  }
}
