import { type BridgeMessage, ExtensionMessage } from '@nexus/protocol';
import type { WebSocket } from 'ws';
import { ABNORMAL_CLOSURE, describeBytes, type Frame, readFrame } from '../frames.js';
import type { CloseInfo } from './handshake.js';

const MESSAGE_TOO_BIG = 1009;
/** RFC 6455 leaves this much room for a reason in a close frame. */
const MAX_REASON_BYTES = 123;
/** `ws` would wait 30 s for a frozen peer to answer a close frame, and hold up the process's exit. */
const CLOSE_GRACE_MS = 1000;

export interface ConnectionOptions {
  heartbeatMs: number;
  maxMessageBytes: number;
  onFrame(frame: Frame<ExtensionMessage>): void;
  /** Called at most once, and not after `close()`. */
  onLost(closeInfo: CloseInfo): void;
}

/** Wraps one socket with typed messages and a heartbeat. It calls no callback after the socket has ended. */
export class Connection {
  /** Resolves when the socket is fully closed. */
  readonly closed: Promise<void>;
  readonly #heartbeat: NodeJS.Timeout;
  #isAlive = true;
  #ended = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly options: ConnectionOptions,
  ) {
    this.closed = new Promise((resolve) => socket.once('close', () => resolve()));
    this.#heartbeat = setInterval(() => this.#checkHeartbeat(), options.heartbeatMs);
    socket.on('pong', () => {
      this.#isAlive = true;
    });
    socket.on('message', (data, isBinary) => {
      this.#isAlive = true;
      if (!this.#ended && !isBinary) options.onFrame(readFrame(data.toString(), ExtensionMessage));
    });
    socket.on('close', (code, reason) => this.#onLost({ code, reason: reason.toString() }));
    socket.on('error', (error) => this.#onLost(this.#explain(error)));
  }

  send(message: BridgeMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  close({ code, reason }: CloseInfo): void {
    this.#end();
    const bytes = new Uint8Array(MAX_REASON_BYTES);
    const { read } = new TextEncoder().encodeInto(reason, bytes);
    this.socket.close(code, reason.slice(0, read));
  }

  /** A browser answers protocol pings even while the extension's script is busy. */
  #checkHeartbeat(): void {
    if (this.#isAlive) {
      this.#isAlive = false;
      this.socket.ping();
      return;
    }
    this.#onLost({ code: ABNORMAL_CLOSURE, reason: `no answer to a ping in ${this.options.heartbeatMs} ms` });
    this.socket.terminate();
  }

  #explain(error: Error): CloseInfo {
    if ('code' in error && error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') {
      const limit = describeBytes(this.options.maxMessageBytes);
      return { code: MESSAGE_TOO_BIG, reason: `a message was past the limit of ${limit}` };
    }
    return { code: ABNORMAL_CLOSURE, reason: error.message };
  }

  #onLost(closeInfo: CloseInfo): void {
    if (this.#ended) return;
    this.#end();
    this.options.onLost(closeInfo);
  }

  #end(): void {
    this.#ended = true;
    clearInterval(this.#heartbeat);
    setTimeout(() => this.socket.terminate(), CLOSE_GRACE_MS).unref();
  }
}
