import { randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { ToolError } from '@nexus/protocol';
import type { AccessSettings } from '../settings/read.js';
import { inTurn } from './background.js';
import { send, unavailable } from './http.js';
import { linesOf } from './lines.js';
import { differences, type Wishes } from './mismatch.js';
import { type BridgeSession, openSession } from './session.js';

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
  readonly #agent = new Agent({ keepAlive: true, timeout: 60_000 });
  #session: BridgeSession | undefined;
  #connecting: Promise<BridgeSession> | undefined;
  #presence: NodeJS.Timeout | undefined;

  constructor(private readonly parts: UpstreamParts) {}

  /** The session with the running bridge, after starting one if there is none. */
  async connect(): Promise<BridgeSession> {
    if (this.#session) return this.#session;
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
      const session = await this.connect();
      const mismatch = isCall ? this.#mismatchOf(session) : undefined;
      signal.throwIfAborted();
      try {
        // For a bridge that does not fit, the ping only shows whether it has been replaced since.
        const response = await this.#post(session, mismatch ? PING : body, signal);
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
    if (!this.#session) return;
    const signal = AbortSignal.timeout(GOODBYE_MS);
    await send({ ...this.#session, method: 'DELETE', path: '/mcp', signal }).catch(() => {});
  }

  async #findOrStart(): Promise<BridgeSession> {
    const { access, startBridge } = this.parts;
    const find = () => openSession(access, this.client);
    const start = async () => {
      // A bridge of another home, or one started by hand, may have won the port meanwhile.
      const failure = await startBridge().then(
        () => unavailable('The bridge ended as soon as it had started.'),
        ToolError.from,
      );
      return (await find()) ?? Promise.reject(failure);
    };
    try {
      this.#session = (await find()) ?? (await inTurn(access.home, async () => (await find()) ?? start()));
      return this.#session;
    } catch (error) {
      throw unavailable(ToolError.from(error).message);
    } finally {
      this.#schedulePresence();
    }
  }

  /** Nothing if the session is void, and the request therefore was not served. */
  async #post(session: BridgeSession, body: string, signal: AbortSignal) {
    const response = await send({
      ...session,
      method: 'POST',
      path: '/mcp',
      body,
      signal,
      agent: this.#agent,
    });
    if (response && response.statusCode !== 401 && response.statusCode !== 404) return response;
    response?.resume();
    if (this.#session === session) this.#session = undefined;
    return undefined;
  }

  #mismatchOf({ port, health }: BridgeSession): ToolError | undefined {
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
    const everyMs = (this.#session?.health.idleExitMs ?? this.parts.idleExitMs) / 5;
    const showPresence = async () => {
      if (this.#session) (await this.#post(this.#session, PING, AbortSignal.timeout(60_000)))?.resume();
      if (this.#session) return;
      const found = await openSession(this.parts.access, this.client);
      this.#session ??= found;
    };
    const beat = () =>
      showPresence()
        .catch(() => {})
        .then(() => this.#schedulePresence());
    this.#presence = setTimeout(beat, everyMs).unref();
  }
}

function lostBridge(cause: unknown): ToolError {
  return unavailable(
    `The bridge was lost before it answered (${ToolError.from(cause).message}). ` +
      'The action may have happened: check before you repeat it. The next call connects again.',
  );
}
