import { randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { ToolError } from '@nexus/protocol';
import { TokenRefused } from '../client/http.js';
import { codeOf } from '../errors.js';
import type { AccessSettings } from '../settings/read.js';
import { inTurn } from './background.js';
import { type BridgeConnection, connectToBridge } from './connect.js';
import { linesOf } from './lines.js';
import { differences, type Wishes } from './mismatch.js';

const MOST_ATTEMPTS = 3;
const GOODBYE_MS = 1000;
const PING = JSON.stringify({ jsonrpc: '2.0', id: 'presence', method: 'ping' });

export interface UpstreamParts {
  access: AccessSettings;
  wishes: Wishes;
  /** Of a bridge that this client would start. */
  idleExitMs: number;
  startBridge(): Promise<void>;
}

/** One stdio client's way to the bridge, whichever process that is at the moment. */
export class Upstream {
  readonly client = { instance: randomUUID(), name: 'stdio' };
  /** It drops a connection as soon as the bridge ends, and an idle one long before the bridge would. */
  readonly #pool = new Agent({ keepAlive: true, timeout: 60_000 });
  #connection: BridgeConnection | undefined;
  #connecting: Promise<BridgeConnection> | undefined;
  #presence: NodeJS.Timeout | undefined;

  constructor(private readonly parts: UpstreamParts) {}

  /** The session with the running bridge, after starting one if there is none. */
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
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const connection = await this.connect();
      const mismatch = isCall ? this.#mismatchOf(connection) : undefined;
      signal.throwIfAborted();
      try {
        // For a bridge that does not fit, the ping only shows whether it has been replaced since.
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
    clearTimeout(this.#presence);
    await this.#connection?.session.end(AbortSignal.timeout(GOODBYE_MS));
  }

  async #findOrStart(): Promise<BridgeConnection> {
    const { access, startBridge } = this.parts;
    const find = () => connectToBridge(access, this.client);
    const start = async () => {
      // A bridge of another home, or one started by hand, may have won the port meanwhile.
      const failure = await startBridge().then(
        () => unavailable('The bridge ended as soon as it had started.'),
        ToolError.from,
      );
      return (await find()) ?? Promise.reject(failure);
    };
    try {
      this.#connection = (await find()) ?? (await inTurn(access.home, async () => (await find()) ?? start()));
      return this.#connection;
    } catch (error) {
      throw unavailable(ToolError.from(error).message);
    } finally {
      this.#schedulePresence();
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
    const found = differences(this.parts.wishes, health);
    if (found.length === 0) return undefined;
    return new ToolError(
      'BRIDGE_MISMATCH',
      `Nothing was done: the bridge on port ${port} is not set up as this client asks. ${found.join(' ')} ` +
        `Ask the user to run "nexus-bridge stop --port ${port}", after which the next call starts one that ` +
        'fits, or to give this client its own --port and --home.',
    );
  }

  /** A background bridge stays as long as it hears from a client. One that was stopped is left stopped. */
  #schedulePresence(): void {
    clearTimeout(this.#presence);
    const everyMs = (this.#connection?.health.idleExitMs ?? this.parts.idleExitMs) / 5;
    const showPresence = async () => {
      if (this.#connection) (await this.#post(this.#connection, PING, AbortSignal.timeout(60_000)))?.resume();
      if (this.#connection) return;
      const found = await connectToBridge(this.parts.access, this.client);
      this.#connection ??= found;
    };
    const beat = () =>
      showPresence()
        .catch(() => {})
        .then(() => this.#schedulePresence());
    this.#presence = setTimeout(beat, everyMs).unref();
  }
}

function unavailable(message: string): ToolError {
  return new ToolError('BRIDGE_UNAVAILABLE', message);
}

function lostBridge(cause: unknown): ToolError {
  return unavailable(
    `The bridge was lost before it answered (${ToolError.from(cause).message}). ` +
      'The action may have happened: check before you repeat it. The next call connects again.',
  );
}
