import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type CallRefused,
  CloseCode,
  type ExtensionMessage,
  type Hello,
  type Policy,
  PROTOCOL_VERSION,
  ToolError,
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
  | { type: 'hello'; version: string; hasSessionSecret: boolean; sameBrowser: boolean }
  /** A socket was closed without becoming the peer. */
  | { type: 'refused'; code: number; reason: string }
  /** The peer, of this version, was closed with 1012. The newcomer's `hello` event follows. */
  | { type: 'replaced'; version: string; openCalls: number }
  | { type: 'lost'; code: number; reason: string; openCalls: number }
  /** A message of a known type had wrong fields. */
  | { type: 'malformed'; messageType: string; problem: string };

export interface LinkServerOptions extends HelloRules {
  /** The bridge's version and policy, sent in `welcome`. */
  version: string;
  policy: Policy;
  /** Decides on Host, token and Origin: returns a refusal, or nothing to let the socket in. */
  guard(request: IncomingMessage): UpgradeRefusal | undefined;
  onEvent?(event: LinkEvent): void;
  /** Serves the peer's file requests. It is called only for requests that name an open call. */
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

/** The bridge's end of the link: it keeps one peer, and sends calls to it. */
export class LinkServer {
  readonly #sockets: WebSocketServer;
  readonly #calls: OpenCalls;
  readonly #maxMessageBytes: number;
  /** Sockets that have not said hello, each with its deadline. */
  readonly #awaitingHello = new Map<Connection, NodeJS.Timeout>();
  readonly #waiters = new Set<() => void>();
  #peer: { connection: Connection; hello: Hello } | undefined;
  #lastSecret: string | undefined;
  #lostAt: number | undefined;
  #closed = false;

  constructor(private readonly options: LinkServerOptions) {
    this.#maxMessageBytes = options.maxMessageBytes ?? MAX_MESSAGE_BYTES;
    this.#sockets = new WebSocketServer({ noServer: true, maxPayload: this.#maxMessageBytes });
    this.#calls = new OpenCalls(
      (message) => this.#peer?.connection.send(message),
      options.maxOpenCalls ?? 256,
    );
  }

  /** The connected extension's hello. */
  get peer(): Hello | undefined {
    return this.#peer?.hello;
  }

  /** When the peer was lost, as `Date.now()`. Nothing while there is a peer, or if there never was one. */
  get lostAt(): number | undefined {
    return this.#lostAt;
  }

  /** Give it the arguments of an HTTP server's `upgrade` event. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = this.options.guard(request);
    if (refusal) refuseUpgrade(socket, refusal);
    else this.#sockets.handleUpgrade(request, socket, head, (accepted) => this.#accept(accepted, request));
  }

  /** Resolves to true once there is a peer; to false after `timeoutMs`, on abort or on `close()`. */
  waitForPeer(timeoutMs: number, signal?: AbortSignal): Promise<boolean> {
    if (this.#peer || this.#closed || signal?.aborted) return Promise.resolve(this.#peer !== undefined);
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', wake);
        this.#waiters.delete(wake);
        resolve(this.#peer !== undefined);
      };
      const timer = setTimeout(wake, timeoutMs);
      signal?.addEventListener('abort', wake);
      this.#waiters.add(wake);
    });
  }

  /** Sends one call to the peer. Rejects with a `ToolError`: a `RemoteToolError` if the peer reported it. */
  async call(request: CallRequest, options: CallOptions = {}): Promise<CallReply> {
    if (this.#closed) throw new ToolError('CANCELLED', 'The bridge is stopping. The call was not sent.');
    if (!this.#peer) throw new ToolError('NO_EXTENSION', 'No extension is connected.');
    return this.#calls.start(request, options);
  }

  /** Tells the peer, if there is one, of a call that was refused before it could be sent. */
  reportRefused(refused: Omit<CallRefused, 'type'>): void {
    this.#peer?.connection.send({ type: 'call_refused', ...refused });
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
    this.#calls.failAll(
      new ToolError('CANCELLED', `The bridge stopped during the call. ${MAY_HAVE_HAPPENED}`),
    );
    const connections = this.#connections();
    this.#peer = undefined;
    for (const connection of connections) {
      this.#clearHelloTimeout(connection);
      connection.close({ code: CloseCode.GoingAway, reason: 'The bridge is stopping.' });
    }
    for (const wake of this.#waiters) wake();
    await Promise.all(connections.map(({ closed }) => closed));
  }

  #connections(): Connection[] {
    return [...this.#awaitingHello.keys(), ...(this.#peer ? [this.#peer.connection] : [])];
  }

  #accept(socket: WebSocket, request: IncomingMessage): void {
    const { heartbeatMs = 15_000, helloTimeoutMs = 15_000 } = this.options;
    const connection: Connection = new Connection(socket, {
      heartbeatMs,
      maxMessageBytes: this.#maxMessageBytes,
      onFrame: (frame) => this.#receive(connection, frame),
      onLost: (closeInfo) => this.#onLost(connection, closeInfo),
    });
    const late = { code: CloseCode.PolicyViolation, reason: `No valid hello within ${helloTimeoutMs} ms.` };
    this.#awaitingHello.set(
      connection,
      setTimeout(() => this.#refuse(connection, late), helloTimeoutMs),
    );
    this.options.onEvent?.({ type: 'connected', origin: request.headers.origin });
  }

  #receive(connection: Connection, frame: Frame<ExtensionMessage>): void {
    if (frame.kind === 'unknown') return;
    const isPeer = connection === this.#peer?.connection;
    if (frame.kind === 'malformed') {
      this.options.onEvent?.({ type: 'malformed', messageType: frame.type, problem: frame.problem });
      if (isPeer && frame.type === 'tool_result' && frame.id !== undefined) {
        const cause = `The extension sent a malformed result (${frame.problem}).`;
        this.#calls.fail(frame.id, new ToolError('BAD_MESSAGE', `${cause} ${MAY_HAVE_HAPPENED}`));
      }
      if (isPeer && frame.type === 'file_request' && frame.id !== undefined) {
        const cause = `The bridge does not understand the file request (${frame.problem}). It may be older than the extension.`;
        connection.send(refuseFileRequest(frame.id, new ToolError('BAD_MESSAGE', cause)));
      }
      return;
    }
    const { message } = frame;
    if (message.type === 'ping') connection.send({ type: 'pong' });
    else if (message.type === 'hello' && !isPeer) this.#onHello(connection, message);
    else if (message.type === 'tool_result' && isPeer) this.#calls.finish(message);
    else if (message.type === 'progress' && isPeer) this.#calls.progress(message);
    else if (message.type === 'file_request' && isPeer)
      void answerFileRequest(message, this.#calls, this.options.onFile).then((result) =>
        connection.send(result),
      );
  }

  #onHello(connection: Connection, hello: Hello): void {
    const refusal = refuseHello(hello, this.options);
    if (refusal) {
      this.#refuse(connection, refusal);
      return;
    }
    this.#clearHelloTimeout(connection);
    this.#replacePeer();
    const hasSessionSecret = Boolean(hello.sessionSecret);
    const sameBrowser = hasSessionSecret && hello.sessionSecret === this.#lastSecret;
    this.#peer = { connection, hello };
    this.#lastSecret = hello.sessionSecret;
    this.#lostAt = undefined;
    const { version, policy } = this.options;
    connection.send({ type: 'welcome', version, protocol: PROTOCOL_VERSION, policy });
    this.options.onEvent?.({ type: 'hello', version: hello.version, hasSessionSecret, sameBrowser });
    for (const wake of this.#waiters) wake();
  }

  #replacePeer(): void {
    if (!this.#peer) return;
    const { connection, hello } = this.#peer;
    connection.close({ code: CloseCode.Replaced, reason: 'Another extension connected to the bridge.' });
    this.options.onEvent?.({ type: 'replaced', version: hello.version, openCalls: this.#calls.size });
    this.#calls.failAll(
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
    if (connection !== this.#peer?.connection) return;
    this.#peer = undefined;
    this.#lostAt = Date.now();
    this.options.onEvent?.({ type: 'lost', ...closeInfo, openCalls: this.#calls.size });
    const why = closeInfo.reason ? `${closeInfo.code}: ${closeInfo.reason}` : closeInfo.code;
    this.#calls.failAll(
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
