import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { readHealth } from '../client/health.js';
import { TokenRefused } from '../client/http.js';
import { ENTRY_NAME } from '../entries/clients.js';
import { inRunnerCache } from '../entries/program.js';
import {
  describeEntry,
  type FoundEntry,
  httpUrlOf,
  renewal,
  type Server,
  type Survey,
} from '../entries/survey.js';
import { broken, type Finding, ok, warn } from './finding.js';

const LINK = 'Client';

/** What can be said of the clients' entries without a bridge: whether they could start one. */
export function* checkEntries({ entries, problems }: Survey): Generator<Finding> {
  for (const problem of problems) yield warn(LINK, problem);
  const named = entries.filter(({ name }) => name === ENTRY_NAME);
  if (named.length === 0) {
    yield warn(LINK, `No "${ENTRY_NAME}" entry was found. "nexus-bridge setup --help" lists the clients.`);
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

/** Tries the token of each entry that has one. It is sent only to a port of `ports`, where bridges run. */
export async function* checkEntryAccess({ entries }: Survey, ports: number[]): AsyncGenerator<Finding> {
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
  return `To renew it, ${renewal(entry)}.`;
}
