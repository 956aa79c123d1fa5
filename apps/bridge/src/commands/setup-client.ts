import { statSync } from 'node:fs';
import { readTokenFile } from '@nexus/auth';
import { expectedPort } from '../client/locate.js';
import { CLIENTS, type ClientName, ENTRY_NAME, httpEntry, stdioEntry } from '../client-configs/clients.js';
import { readConfig, writeConfig } from '../client-configs/config-file.js';
import { describeEntry, findEntries } from '../client-configs/find-entries.js';
import { stableProgram } from '../client-configs/program.js';
import { messageOf } from '../errors.js';
import { ensureToken, tokenFile } from '../home.js';
import { type Machine, thisMachine } from '../launch/find-browser.js';
import { ownCommand } from '../own-command.js';
import { addressesOf } from '../server/addresses.js';
import { settingsAsFlags } from '../settings/as-flags.js';
import { readAccessSettings, type Sources } from '../settings/read.js';
import { folder } from '../settings/values.js';

export interface SetupOptions {
  http?: true;
  print?: true;
  config?: string;
}

interface Plan {
  entry: object;
  holdsToken: boolean;
  /** Tells the user what remains to be done before a call can work. */
  next: string;
}

/** Writes the client's entry, or prints it. */
export function setupClient(name: ClientName, options: SetupOptions, sources: Sources): void {
  const client = CLIENTS[name];
  const machine = thisMachine();
  const file = (options.config && folder.parse(options.config)) || client.file(machine);
  const plan = () => (options.http ? planHttp(name, sources) : planStdio(name, sources, machine));
  if (options.print) {
    console.log(JSON.stringify({ mcpServers: { [ENTRY_NAME]: plan().entry } }, null, 2));
    console.error(`This belongs in ${file}, which was not changed.`);
    return;
  }

  const { entry, holdsToken, next } = plan();
  const config = readOrExplain(file);
  const earlier = config.server(ENTRY_NAME);
  const text = config.withServer(ENTRY_NAME, entry);
  const what = `${client.title}'s entry "${ENTRY_NAME}" in ${file}`;
  if (JSON.stringify(earlier) === JSON.stringify(entry)) console.log(`${what} is up to date.`);
  else {
    const backup = writeConfig(file, text);
    console.log(`${earlier === undefined ? 'Added' : 'Replaced'} ${what}.`);
    if (backup) console.log(`The file as it was: ${backup}`);
  }

  if (client.plainJson && !isPlainJson(text)) {
    console.log(`Note: the file has comments or trailing commas, which ${client.title} may refuse.`);
  }
  if (holdsToken && machine.platform !== 'win32' && statSync(file).mode & 0o044) {
    console.log('Note: the entry holds the token, and the file is not private. Run "chmod 600" on it.');
  }
  for (const other of findEntries(machine, process.cwd(), [name]).entries) {
    if (other.name !== ENTRY_NAME || !other.project || (options.config && other.file === file)) continue;
    console.log(`Note: ${describeEntry(other)} wins over this entry in that project.`);
  }
  console.log(`\n${next}\n${client.reload}\nIf a call fails, run "${ownCommand('doctor')}".`);
}

function planStdio(client: ClientName, sources: Sources, machine: Machine): Plan {
  const flags = settingsAsFlags(sources);
  const { home, token: given } = readAccessSettings(sources);
  const token = given && given.value !== readTokenFile(tokenFile(home)) ? given.value : undefined;
  const program = stableProgram(home, machine);
  program.makeCopy?.();
  const starts = `The client starts the bridge by itself: ${['nexus-bridge stdio', ...flags].join(' ')}`;
  const browser = sources.flags.launch
    ? 'That opens a separate browser.'
    : `That works in your own browser, once "${ownCommand('setup extension')}" has added the extension to it.`;
  return {
    entry: stdioEntry(client, program, flags, token),
    holdsToken: token !== undefined,
    next: `${starts}\n${browser}`,
  };
}

function planHttp(client: ClientName, sources: Sources): Plan {
  // If these flags were ignored silently, the user would believe that their limits apply.
  const misplaced = settingsAsFlags({ flags: sources.flags, env: {} })
    .map((flag) => flag.replace(/=.*/s, ''))
    .filter((flag) => !['--port', '--home', '--profile'].includes(flag));
  if (misplaced.length > 0) {
    throw new Error(
      `An --http entry starts no bridge, so it cannot carry ${misplaced.join(', ')}. Give that to "${ownCommand('start')}", or leave out --http.`,
    );
  }
  const settings = readAccessSettings(sources);
  const port = expectedPort(settings);
  if (port === undefined) throw new Error('An --http entry needs a port other than 0. Name one with --port.');
  const token = ensureToken(settings).value;
  const pin = settings.profile ? `?profile=${encodeURIComponent(settings.profile)}` : '';
  return {
    entry: httpEntry(client, addressesOf(port, token).mcp + pin, token),
    holdsToken: true,
    next: `This entry starts no bridge. Keep one running on port ${port}, with the limits that you want.`,
  };
}

function readOrExplain(file: string) {
  try {
    return readConfig(file);
  } catch (cause) {
    const problem = messageOf(cause);
    throw new Error(`${problem}\nThe file was not changed. Mend it, or add the entry from --print by hand.`);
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
