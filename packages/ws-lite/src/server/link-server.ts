import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type CallRefused,
  CloseCode,
  type ExtensionMessage,
  type Hello,
  type Policy,
  PROTOCOL_VERSION,
  parseProfileName,
  ToolError,
  UNNAMED_PROFILE,
  UPDATE_CAPABILITY,
  type Update,
  type UpdateAnswer,
} from '@nexus/protocol';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Frame, MAX_MESSAGE_BYTES } from '../frames.js';
import { Connection } from './connection.js';
import { answerFileRequest, type FileHandler, refuseFileRequest } from './file-service.js';
import {
  type CloseInfo,
  type HelloRules,
  refuseHello,
  refuseUpgrade,
  type UpgradeRefusal,
} from './handshake.js';
import {
  type CallOptions,
  type CallReply,
  type CallRequest,
  MAY_HAVE_HAPPENED,
  OpenCalls,
} from './open-calls.js';

/** What happened on the link. No event holds a token, a session secret or a pairing id. */
export type LinkEvent =
  /** A socket passed the guard. It has not said hello yet. */
  | { type: 'connected'; origin: string | undefined }
  /** A socket became the peer. `sameBrowser`: its session secret is that of the peer before it. */
  | { type: 'hello'; profile: string; version: string; hasSessionSecret: boolean; sameBrowser: boolean }
  /** A socket was closed without becoming the peer. */
  | { type: 'refused'; code: number; reason: string }
  /** The peer, of this version, was closed with 1012. The newcomer's `hello` event follows. */
  | { type: 'replaced'; profile: string; version: string; openCalls: number }
  | { type: 'lost'; profile: string; code: number; reason: string; openCalls: number }
  /** A message of a known type had wrong fields. */
  | { type: 'malformed'; messageType: string; problem: string };

export interface LinkServerOptions extends HelloRules {
  /** The bridge's version and policy, sent in `welcome`. */
  version: string;
  policy: Policy;
  /** Decides on Host, token and Origin: returns a refusal, or nothing to let the socket in. */
  guard(request: IncomingMessage): UpgradeRefusal | undefined;
  onEvent?(event: LinkEvent): void;
  /** Serves the peer's file requests. Without an open call, it is called only to store a workflow. */
  onFile?: FileHandler;
  /** Default: 15 s. */
  helloTimeoutMs?: number | undefined;
  /** Default: 15 s. */
  heartbeatMs?: number | undefined;
  /** Default: 256. */
  maxOpenCalls?: number | undefined;
  /** Default: 64 MiB. */
  maxMessageBytes?: number | undefined;
}

/** A browser profile that is connected, or has been. */
export interface ProfileState {
  name: string;
  hello: Hello | undefined;
  /** The Origin of its peer's socket, which names the extension's id. */
  origin?: string | undefined;
  /** When its peer was lost, as `Date.now()`. Nothing while it has one. */
  lostAt: number | undefined;
}

interface Place extends ProfileState {
  connection: Connection | undefined;
  calls: OpenCalls;
  lastSecret?: string | undefined;
  /** Ends the wait for the peer's answer to an `update`. */
  settleUpdate?(outcome?: UpdateAnswer['outcome']): void;
}

const MAX_PROFILES = 32;

/** The bridge's end of the link: it keeps one peer for each profile, and sends calls to them. */
export class LinkServer {
  readonly #sockets: WebSocketServer;
  readonly #places = new Map<string, Place>();
  readonly #maxMessageBytes: number;
  /** Sockets that have not said hello, each with its deadline. */
  readonly #awaitingHello = new Map<Connection, NodeJS.Timeout>();
  readonly #waiters = new Set<() => void>();
  readonly #updateKey = randomUUID();

  #closed = false;

  constructor(private readonly options: LinkServerOptions) {
    this.#maxMessageBytes = options.maxMessageBytes ?? MAX_MESSAGE_BYTES;
    this.#sockets = new WebSocketServer({ noServer: true, maxPayload: this.#maxMessageBytes });
  }

  /** The connected extension's hello. With several, that of the unnamed one. */
  get peer(): Hello | undefined {
    return this.#placeOf(undefined)?.hello;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  get profiles(): ProfileState[] {
    return [...this.#places.values()].map(({ name, hello, origin, lostAt }) => ({
      name,
      hello,
      origin,
      lostAt,
    }));
  }

  /** Give it the arguments of an HTTP server's `upgrade` event. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = this.options.guard(request);
    if (refusal) refuseUpgrade(socket, refusal);
    else this.#sockets.handleUpgrade(request, socket, head, (accepted) => this.#accept(accepted, request));
  }

  /**
   * Resolves to true once there is a peer; to false after `timeoutMs`, on abort or on `close()`.
   * @param isWanted Says which peers count.
   */
  waitForPeer(
    timeoutMs: number,
    signal?: AbortSignal,
    isWanted: (profile: ProfileState) => boolean = () => true,
  ): Promise<boolean> {
    const isThere = () => this.profiles.some((profile) => profile.hello && isWanted(profile));
    if (isThere() || this.#closed || signal?.aborted) return Promise.resolve(isThere());
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', end);
        this.#waiters.delete(wake);
        resolve(isThere());
      };
      const wake = () => (this.#closed || isThere()) && end();
      const timer = setTimeout(end, timeoutMs);
      signal?.addEventListener('abort', end);
      this.#waiters.add(wake);
    });
  }

  /** Sends one call to the peer, or to that of `profile`. Rejects with a `ToolError`: a `RemoteToolError` if the peer reported it. */
  async call(request: CallRequest, options: CallOptions & { profile?: string } = {}): Promise<CallReply> {
    if (this.#closed) throw new ToolError('CANCELLED', 'The bridge is stopping. The call was not sent.');
    const place = this.#placeOf(options.profile);
    if (!place) throw new ToolError('NO_EXTENSION', 'No extension is connected.');
    return place.calls.start(request, options);
  }

  /** Asks a profile's peer to reload as another build. Resolves to undefined if it is lost first, or does not answer in time. */
  offerUpdate(
    update: Omit<Update, 'type'>,
    profile: string,
    timeoutMs: number,
  ): Promise<UpdateAnswer['outcome'] | undefined> {
    const place = this.#placeOf(profile);
    if (!place) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      setTimeout(() => resolve(undefined), timeoutMs).unref();
      place.settleUpdate = resolve;
      place.connection?.send({ type: 'update', ...update });
    });
  }

  /** Tells the peer, if there is one, of a call that was refused before it could be sent. */
  reportRefused(refused: Omit<CallRefused, 'type'>, profile?: string): void {
    this.#placeOf(profile)?.connection?.send({ type: 'call_refused', ...refused });
  }

  /**
   * Closes every socket with 1001, so that each must pass the guard again. Open calls fail as if the socket
   * was lost.
   */
  disconnect(reason: string): void {
    const closeInfo = { code: CloseCode.GoingAway, reason };
    for (const connection of this.#connections()) {
      connection.close(closeInfo);
      this.#onLost(connection, closeInfo);
    }
  }

  /** Fails the open calls with `CANCELLED`, closes every socket with 1001, and accepts no more. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#sockets.close();
    const connections = this.#connections();
    for (const { calls } of this.#places.values())
      calls.failAll(new ToolError('CANCELLED', `The bridge stopped during the call. ${MAY_HAVE_HAPPENED}`));
    this.#places.clear();
    for (const connection of connections) {
      this.#clearHelloTimeout(connection);
      connection.close({ code: CloseCode.GoingAway, reason: 'The bridge is stopping.' });
    }
    for (const wake of this.#waiters) wake();
    await Promise.all(connections.map(({ closed }) => closed));
  }

  #connections(): Connection[] {
    return [
      ...this.#awaitingHello.keys(),
      ...[...this.#places.values()].flatMap(({ connection }) => connection ?? []),
    ];
  }

  #placeOf(profile: string | undefined): Place | undefined {
    const taken = [...this.#places.values()].filter(({ connection }) => connection);
    if (profile === undefined && taken.length === 1) return taken[0];
    return taken.find(({ name }) => name === (profile ?? UNNAMED_PROFILE));
  }

  #placeHeldBy(connection: Connection): Place | undefined {
    return [...this.#places.values()].find((place) => place.connection === connection);
  }

  #accept(socket: WebSocket, request: IncomingMessage): void {
    const { heartbeatMs = 15_000, helloTimeoutMs = 15_000 } = this.options;
    const connection: Connection = new Connection(socket, {
      heartbeatMs,
      maxMessageBytes: this.#maxMessageBytes,
      onFrame: (frame) => this.#receive(connection, frame, request.headers.origin),
      onLost: (closeInfo) => this.#onLost(connection, closeInfo),
    });
    const late = { code: CloseCode.PolicyViolation, reason: `No valid hello within ${helloTimeoutMs} ms.` };
    this.#awaitingHello.set(
      connection,
      setTimeout(() => this.#refuse(connection, late), helloTimeoutMs),
    );
    this.options.onEvent?.({ type: 'connected', origin: request.headers.origin });
  }

  #receive(connection: Connection, frame: Frame<ExtensionMessage>, origin: string | undefined): void {
    if (frame.kind === 'unknown') return;
    const calls = this.#placeHeldBy(connection)?.calls;
    if (frame.kind === 'malformed') {
      this.options.onEvent?.({ type: 'malformed', messageType: frame.type, problem: frame.problem });
      if (calls && frame.type === 'tool_result' && frame.id !== undefined) {
        const cause = `The extension sent a malformed result (${frame.problem}).`;
        calls.fail(frame.id, new ToolError('BAD_MESSAGE', `${cause} ${MAY_HAVE_HAPPENED}`));
      }
      if (calls && frame.type === 'file_request' && frame.id !== undefined) {
        const cause = `The bridge does not understand the file request (${frame.problem}). It may be older than the extension.`;
        connection.send(refuseFileRequest(frame.id, new ToolError('BAD_MESSAGE', cause)));
      }
      return;
    }
    const { message } = frame;
    if (message.type === 'ping') connection.send({ type: 'pong' });
    else if (message.type === 'hello' && !calls) this.#onHello(connection, message, origin);
    else if (message.type === 'update_answer') this.#placeHeldBy(connection)?.settleUpdate?.(message.outcome);
    else if (message.type === 'tool_result' && calls) calls.finish(message);
    else if (message.type === 'progress' && calls) calls.progress(message);
    else if (message.type === 'file_request' && calls)
      void answerFileRequest(message, calls, this.options).then((result) => connection.send(result));
  }

  #onHello(connection: Connection, hello: Hello, origin: string | undefined): void {
    const profile = parseProfileName(hello.profile ?? '') ?? UNNAMED_PROFILE;
    const refusal = refuseHello(hello, this.options);
    const place = refusal ? undefined : this.#placeFor(profile);
    if (!place) {
      const reason = `The limit of ${MAX_PROFILES} connected profiles is reached.`;
      this.#refuse(connection, refusal ?? { code: CloseCode.PolicyViolation, reason });
      return;
    }
    this.#clearHelloTimeout(connection);
    this.#replacePeer(place);
    place.settleUpdate?.();
    const hasSessionSecret = Boolean(hello.sessionSecret);
    const sameBrowser = hasSessionSecret && hello.sessionSecret === place.lastSecret;
    Object.assign(place, { connection, hello, origin, lastSecret: hello.sessionSecret, lostAt: undefined });
    const { version, policy } = this.options;
    const updateKey = hello.capabilities?.includes(UPDATE_CAPABILITY) ? this.#updateKey : undefined;
    connection.send({ type: 'welcome', version, protocol: PROTOCOL_VERSION, policy, updateKey });
    this.options.onEvent?.({ type: 'hello', profile, version: hello.version, hasSessionSecret, sameBrowser });
    for (const wake of this.#waiters) wake();
  }

  /** Undefined if there is no room for another profile. */
  #placeFor(name: string): Place | undefined {
    const known = this.#places.get(name);
    if (known) return known;
    if (this.#places.size >= MAX_PROFILES) {
      const empty = [...this.#places.values()].find(({ connection }) => !connection);
      if (!empty) return undefined;
      this.#places.delete(empty.name);
    }
    const calls = new OpenCalls(
      (message) => place.connection?.send(message),
      this.options.maxOpenCalls ?? 256,
    );
    const place: Place = { name, calls, connection: undefined, hello: undefined, lostAt: undefined };
    this.#places.set(name, place);
    return place;
  }

  #replacePeer({ name: profile, connection, hello, calls }: Place): void {
    if (!connection || !hello) return;
    connection.close({ code: CloseCode.Replaced, reason: 'Another extension connected to the bridge.' });
    this.options.onEvent?.({ type: 'replaced', profile, version: hello.version, openCalls: calls.size });
    calls.failAll(
      new ToolError(
        'EXTENSION_REPLACED',
        `Another extension connected during the call. ${MAY_HAVE_HAPPENED}`,
      ),
    );
  }

  #refuse(connection: Connection, closeInfo: CloseInfo): void {
    this.#clearHelloTimeout(connection);
    connection.close(closeInfo);
    this.options.onEvent?.({ type: 'refused', ...closeInfo });
  }

  #onLost(connection: Connection, closeInfo: CloseInfo): void {
    this.#clearHelloTimeout(connection);
    const place = this.#placeHeldBy(connection);
    if (!place) return;
    const { name: profile, calls } = place;
    place.settleUpdate?.();
    Object.assign(place, { connection: undefined, hello: undefined, lostAt: Date.now() });
    this.options.onEvent?.({ type: 'lost', profile, ...closeInfo, openCalls: calls.size });
    const why = closeInfo.reason ? `${closeInfo.code}: ${closeInfo.reason}` : closeInfo.code;
    calls.failAll(
      new ToolError(
        'EXTENSION_DISCONNECTED',
        `The extension's socket closed during the call (${why}). ${MAY_HAVE_HAPPENED}`,
      ),
    );
  }

  #clearHelloTimeout(connection: Connection): void {
    clearTimeout(this.#awaitingHello.get(connection));
    this.#awaitingHello.delete(connection);
  }
}
