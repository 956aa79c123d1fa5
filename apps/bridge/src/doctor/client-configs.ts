import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { readHealth } from '../client/health.js';
import { TokenRefused } from '../client/http.js';
import { ENTRY_NAME } from '../client-configs/clients.js';
import {
  describeEntry,
  type EntrySearch,
  type FoundEntry,
  howToRenew,
  httpUrlOf,
  type Server,
} from '../client-configs/find-entries.js';
import { inRunnerCache } from '../client-configs/program.js';
import { ownCommand } from '../own-command.js';
import { broken, type Finding, ok, warn } from './finding.js';

const LINK = 'Client';

/** Checks whether each client's stdio entry could start a bridge. This needs no running bridge. */
export function* checkEntries({ entries, problems }: EntrySearch): Generator<Finding> {
  for (const problem of problems) yield warn(LINK, problem);
  const named = entries.filter(({ name }) => name === ENTRY_NAME);
  if (named.length === 0) {
    yield warn(
      LINK,
      `No "${ENTRY_NAME}" entry was found. "${ownCommand('setup --help')}" lists the clients.`,
    );
  }
  for (const entry of named) {
    const { command = '', args } = entry.server;
    if (localPort(entry.server)) continue;
    const paths = [command, args[0] ?? ''].filter((path) => isAbsolute(path));
    const missing = paths.find((path) => !existsSync(path));
    const what = describeEntry(entry);
    if (!args.includes('stdio')) yield warn(LINK, `${what} does not lead to this bridge.`);
    else if (missing) yield broken(LINK, `${what} starts ${missing}, which does not exist.`, fixFor(entry));
    else if (paths.some(inRunnerCache)) yield warn(LINK, `${what} runs from a cache. ${fixFor(entry)}`);
    else yield ok(LINK, `${what}, over stdio`);
  }
}

/**
 * Tries the token of each HTTP entry. A token is sent only to one of `ports`, where bridges are known to run.
 */
export async function* checkEntryAccess({ entries }: EntrySearch, ports: number[]): AsyncGenerator<Finding> {
  for (const entry of entries.filter(({ name }) => name === ENTRY_NAME)) {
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

function localPort(server: Server): number | undefined {
  const url = httpUrlOf(server);
  return url && ['127.0.0.1', 'localhost'].includes(url.hostname) ? Number(url.port || 80) : undefined;
}

function tokenOf(server: Server): string {
  const headers = Object.entries(server.headers).map(([name, value]) => `${name}:${value}`);
  const [written] = [...headers, ...server.args].flatMap(
    (header) => /^(?:authorization|x-mcp-token):(.*)/i.exec(header)?.[1] ?? [],
  );
  const value = written?.replace(/\$\{(\w+)\}/g, (whole, name) => server.env[name] ?? whole);
  return value?.trim().replace(/^bearer +/i, '') ?? httpUrlOf(server)?.searchParams.get('token') ?? '';
}

function fixFor(entry: FoundEntry): string {
  return `To renew it, ${howToRenew(entry)}.`;
}
