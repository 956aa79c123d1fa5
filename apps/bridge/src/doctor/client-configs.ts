import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { readHealth } from '../client/health.js';
import { TokenRefused } from '../client/http.js';
import { DEFAULT_ENTRY_NAME } from '../client-configs/clients.js';
import {
  describeEntry,
  type EntrySearch,
  type FoundEntry,
  howToRenew,
} from '../client-configs/find-entries.js';
import { inRunnerCache } from '../client-configs/program.js';
import { type KnownBridge, leadsToBridge, localPort, tokenOf } from '../client-configs/server.js';
import { ownCommand } from '../own-command.js';
import { broken, type Finding, ok, warn } from './finding.js';

const LINK = 'Client';

/** Checks whether each client's stdio entry could start a bridge. This needs no running bridge. */
export function* checkEntries({ entries, problems }: EntrySearch, known: KnownBridge): Generator<Finding> {
  for (const problem of problems) yield warn(LINK, problem);
  const ours = entries.filter(({ server }) => leadsToBridge(server, known));
  for (const entry of entries) {
    if (entry.name !== DEFAULT_ENTRY_NAME || ours.includes(entry)) continue;
    if (entry.project || !ours.some(({ client }) => client === entry.client))
      yield warn(LINK, `${describeEntry(entry)} does not lead to this bridge.`);
  }
  if (ours.length === 0)
    yield warn(LINK, `No client has an entry for this bridge. "${ownCommand('setup')}" adds one.`);
  for (const entry of ours) {
    const { command = '', args } = entry.server;
    if (localPort(entry.server)) continue;
    const paths = [command, args[0] ?? ''].filter((path) => isAbsolute(path));
    const missing = paths.find((path) => !existsSync(path));
    const what = describeEntry(entry);
    if (missing) yield broken(LINK, `${what} starts ${missing}, which does not exist.`, fixFor(entry));
    else if (paths.some(inRunnerCache)) yield warn(LINK, `${what} runs from a cache. ${fixFor(entry)}`);
    else yield ok(LINK, `${what}, over stdio`);
  }
}

/**
 * Tries the token of each HTTP entry. A token is sent only to one of `ports`, where bridges are known to run.
 */
export async function* checkEntryAccess(
  { entries }: EntrySearch,
  known: KnownBridge,
  ports: number[],
): AsyncGenerator<Finding> {
  for (const entry of entries.filter(({ server }) => leadsToBridge(server, known))) {
    const port = localPort(entry.server);
    if (!port) continue;
    const what = describeEntry(entry);
    const token = tokenOf(entry.server);
    if (!ports.includes(port)) {
      yield broken(
        LINK,
        `${what} calls port ${port}, but the bridge is on ${ports.join(', ')}.`,
        fixFor(entry),
      );
    } else if (token.includes('${')) yield warn(LINK, `${what} takes its token from a variable: not tried.`);
    else if (await isRefused(port, token)) {
      yield broken(LINK, `${what} has no token that the bridge accepts.`, fixFor(entry));
    } else yield ok(LINK, `${what}, over HTTP`);
  }
}

function isRefused(port: number, token: string): Promise<boolean> {
  return readHealth({ port, token }).then(
    () => false,
    (error) => error instanceof TokenRefused,
  );
}

function fixFor(entry: FoundEntry): string {
  return `To renew it, ${howToRenew(entry)}.`;
}
