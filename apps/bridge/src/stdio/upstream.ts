import { randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { ToolError } from '@nexus/protocol';
import { requestRestart } from '../client/health.js';
import { TokenRefused } from '../client/http.js';
import { codeOf, messageOf } from '../errors.js';
import { ownCommand } from '../own-command.js';
import type { AccessSettings } from '../settings/read.js';
import { OWN_BUILD, PROGRAM_DIR } from '../shipped.js';
import { readStamp } from '../updates/builds.js';
import { withStartLock } from './background.js';
import { type BridgeConnection, connectToBridge } from './connect.js';
import { linesOf } from './lines.js';
import { buildDifference, differences, type RequestedSetup } from './mismatch.js';

const MAX_ATTEMPTS = 3;
const END_SESSION_MS = 1000;
const PING = JSON.stringify({ jsonrpc: '2.0', id: 'keep-alive', method: 'ping' });

export interface UpstreamOptions {
  access: AccessSettings;
  requested: RequestedSetup;
  /** The idle limit of a bridge that this client would start. */
  idleExitMs: number;
  startBridge(): Promise<void>;
}

/** Connects one stdio client to the bridge, and reconnects when the bridge is restarted or replaced. */
export class Upstream {
  readonly client = { instance: randomUUID(), name: 'stdio' };
  /**
   * The pool drops a connection as soon as the bridge ends, and drops an idle one long before the bridge
   * would.
   */
  readonly #pool = new Agent({ keepAlive: true, timeout: 60_000 });
  #connection: BridgeConnection | undefined;
  #connecting: Promise<BridgeConnection> | undefined;
  #keepAliveTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: UpstreamOptions) {}

  /** Returns the connection to the running bridge, after starting a bridge if none runs. */
  async connect(): Promise<BridgeConnection> {
    if (this.#connection) return this.#connection;
    this.#connecting ??= this.#findOrStart().finally(() => {
      this.#connecting = undefined;
    });
    return this.#connecting;
  }

  /** Resolves when no connection is being made. */
  async settled(): Promise<void> {
    await this.#connecting?.catch(() => {});
  }

  /**
   * Sends a request, and yields the messages that answer it. It is sent again only when the bridge has
   * certainly not acted on it: nobody listened, or the token or the session was refused.
   */
  async *request(body: string, isCall: boolean, signal: AbortSignal): AsyncGenerator<string> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const connection = await this.#connectToInstalled(body);
      const mismatch = isCall ? this.#mismatchOf(connection) : undefined;
      signal.throwIfAborted();
      try {
        // A bridge with the wrong setup gets a ping in place of the call, only to find out whether it has
        // been replaced.
        const response = await this.#post(connection, mismatch ? PING : body, signal);
        if (!response) continue;
        for await (const line of linesOf(response)) {
          if (!mismatch && !line.startsWith('event:')) yield line.replace(/^data: /, '');
        }
      } catch (error) {
        if (!mismatch) throw lostBridge(error);
      }
      if (mismatch) throw mismatch;
      return;
    }
    throw unavailable('The bridge ended each time before it could be asked. Nothing was done.');
  }

  async close(): Promise<void> {
    clearTimeout(this.#keepAliveTimer);
    await this.#connection?.session.end(AbortSignal.timeout(END_SESSION_MS));
  }

  /** What to say if the bridge is not of the installed build. */
  get buildNote(): string | undefined {
    return this.#connection && buildDifference(this.#connection.health, readStamp(PROGRAM_DIR)?.id);
  }

  /** Like `connect`, but first has a bridge from before an update restart, if it can. */
  async #connectToInstalled(request: string): Promise<BridgeConnection> {
    const connection = await this.connect();
    const { health, address } = connection;
    // A bridge that tells no build would take the request as one to stop. A cursor may be for a result in its memory.
    const mayRestart = health.build && health.background && !request.includes('"cursor"');
    if (!mayRestart || !this.buildNote || !(await requestRestart(address))) return connection;
    if (this.#connection === connection) this.#connection = undefined;
    return this.connect();
  }

  async #findOrStart(): Promise<BridgeConnection> {
    const { access, startBridge } = this.options;
    const find = () => connectToBridge(access, this.client);
    const start = async () => {
      // A bridge of another home, or one started by hand, may have taken the port in the meantime.
      const failure = await startBridge().then(
        () => unavailable('The bridge ended as soon as it had started.'),
        ToolError.from,
      );
      return (await find()) ?? Promise.reject(failure);
    };
    try {
      this.#connection =
        (await find()) ?? (await withStartLock(access.home, async () => (await find()) ?? start()));
      return this.#connection;
    } catch (error) {
      throw unavailable(messageOf(error));
    } finally {
      this.#scheduleKeepAlive();
    }
  }

  /** Returns undefined, and drops the connection, if the bridge has certainly not acted on the request. */
  async #post(connection: BridgeConnection, body: string, signal: AbortSignal) {
    try {
      const response = await connection.session.post(body, { signal, pool: this.#pool });
      // A 404 means that the bridge does not know the session.
      if (response.statusCode !== 404) return response;
      response.resume();
    } catch (error) {
      if (!(error instanceof TokenRefused) && codeOf(error) !== 'ECONNREFUSED') throw error;
    }
    if (this.#connection === connection) this.#connection = undefined;
    return undefined;
  }

  #mismatchOf({ session, health }: BridgeConnection): ToolError | undefined {
    const { port } = session;
    const found = differences(this.options.requested, health);
    // It would ignore this client's profile, and type the name of a stored secret in place of its value.
    if (OWN_BUILD && !health.build) found.push('The bridge has been running since before an update.');
    if (found.length === 0) return undefined;
    return new ToolError(
      'BRIDGE_MISMATCH',
      `Nothing was done: the bridge on port ${port} is not set up as this client asks. ${found.join(' ')} ` +
        `Ask the user to run "${ownCommand(`stop --port ${port}`)}", after which the next call starts one that ` +
        'fits, or to give this client its own --port and --home.',
    );
  }

  /**
   * Pings the bridge regularly, since a background bridge exits when idle. This never restarts a bridge that
   * was stopped.
   */
  #scheduleKeepAlive(): void {
    clearTimeout(this.#keepAliveTimer);
    const everyMs = (this.#connection?.health.idleExitMs ?? this.options.idleExitMs) / 5;
    const keepAlive = async () => {
      if (this.#connection) (await this.#post(this.#connection, PING, AbortSignal.timeout(60_000)))?.resume();
      if (this.#connection) return;
      const found = await connectToBridge(this.options.access, this.client);
      this.#connection ??= found;
    };
    const tick = () =>
      keepAlive()
        .catch(() => {})
        .then(() => this.#scheduleKeepAlive());
    this.#keepAliveTimer = setTimeout(tick, everyMs).unref();
  }
}

function unavailable(message: string): ToolError {
  return new ToolError('BRIDGE_UNAVAILABLE', message);
}

function lostBridge(cause: unknown): ToolError {
  return unavailable(
    `The bridge was lost before it answered (${messageOf(cause)}). ` +
      'The action may have happened: check before you repeat it. The next call connects again.',
  );
}
