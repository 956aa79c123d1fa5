import { createInterface } from 'node:readline';
import { CLIENT_NAMES, CLIENTS, type ClientName, installedClients } from '../client-configs/clients.js';
import { messageOf } from '../errors.js';
import { thisMachine } from '../launch/find-browser.js';
import { ownCommand, shellWord } from '../own-command.js';
import { readSettings, type Sources } from '../settings/read.js';
import { type SetupOptions, setupClient } from './setup-client.js';

/**
 * Asks about each installed client on a terminal. Elsewhere it prints the commands and changes nothing.
 * Returns the exit code.
 * @param typed The flags as the user typed them.
 */
export async function setupInstalled(
  options: SetupOptions,
  sources: Sources,
  typed: string[],
): Promise<number> {
  const { launch } = readSettings(sources, true);
  const commandFor = (client: string) =>
    ownCommand(['setup', client, ...typed].map((word) => shellWord(word)).join(' '));
  const clients = installedClients(thisMachine());
  if (clients.length === 0) {
    console.error(
      `No client was found. Name one of ${CLIENT_NAMES.join(', ')}:\n  ${commandFor('claude-code')}`,
    );
    return 1;
  }

  console.log(`Found ${clients.map((client) => CLIENTS[client].title).join(', ')}.`);
  if (!launch && !options.http)
    console.log('They would work in your own browser. For a separate one, add --launch.');
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    console.log('Nothing was changed. To connect one, run its command:');
    for (const client of clients) console.log(`\n${titleOf(client)}:\n  ${commandFor(client)}`);
    return 0;
  }

  const terminal = createInterface({ input: process.stdin, terminal: false });
  const answers = terminal[Symbol.asyncIterator]();
  let exitCode = 0;
  for (const client of clients) {
    process.stdout.write(`\nConnect ${titleOf(client)}? [y/N] `);
    const { value = '' } = await answers.next();
    try {
      if (/^y(es)?$/i.test(value.trim())) setupClient(client, options, sources);
    } catch (error) {
      console.error(messageOf(error));
      exitCode = 1;
    }
  }
  terminal.close();
  return exitCode;
}

function titleOf(client: ClientName): string {
  const { title, before } = CLIENTS[client];
  return before ? `${title} (${before})` : title;
}
