import {
  type CallRefused,
  CloseCode,
  type FileOperation,
  type Hello,
  ToolError,
  type Welcome,
} from '@nexus/protocol';
import { MAX_MESSAGE_BYTES } from '../frames.js';
import { BridgeSocket, type SocketEnd, type UpdateHandler } from './bridge-socket.js';
import type { CallHandler } from './running-calls.js';

const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 2000;

export interface Endpoint {
  url: string;
  hello: Omit<Hello, 'type'>;
}

/** While the client retries, the state stays at the last failure, so that a status display does not flicker. */
export type LinkState =
  | { status: 'stopped' }
  /** The first attempt after `start()`. */
  | { status: 'connecting' }
  | { status: 'connected'; welcome: Welcome }
  /** No socket opened. A browser does not tell a refused token from a port that nobody listens on. */
  | { status: 'unreachable'; reason: string }
  /** The socket opened, and then closed or fell silent. */
  | { status: 'closed'; code: number; reason: string }
  /** Another extension took over. Only `start()` connects again. */
  | { status: 'replaced' };

export interface LinkClientOptions {
  /** Read again before each attempt. */
  endpoint(): Promise<Endpoint>;
  onCall: CallHandler;
  /** Called for a call that the bridge has refused by itself, such as one with wrong arguments. */
  onCallRefused?(refused: CallRefused): void;
  /** Answers the bridge's `update`, which comes only if the hello has `UPDATE_CAPABILITY`. */
  onUpdate?: UpdateHandler;
  /** Called when the state changes. */
  onState?(state: LinkState): void;
  /** Default: 20 s. A link that stays silent for one whole interval counts as dead. */
  pingMs?: number;
  /** Default: 64 MiB. */
  maxMessageBytes?: number;
}

/** The extension's end of the link: it stays connected, and serves calls. */
export class LinkClient {
  #state: LinkState = { status: 'stopped' };
  /**
   * The attempt or connection in progress. Comparing it shows whether `stop()` ran while `endpoint()` was
   * pending.
   */
  #attempt: { socket?: BridgeSocket } | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(private readonly options: LinkClientOptions) {}

  get state(): LinkState {
    return this.#state;
  }

  /** Connects, also after being replaced. To apply a new endpoint, call `stop()` first. */
  start(): void {
    if (this.#isActive()) return;
    this.#retryMs = FIRST_RETRY_MS;
    this.#setState({ status: 'connecting' });
    this.retryNow();
  }

  /** Closes the socket, aborts its calls, and stops retrying. */
  stop(): void {
    clearTimeout(this.#retry);
    this.#attempt?.socket?.close();
    this.#attempt = undefined;
    this.#setState({ status: 'stopped' });
  }

  /** Skips the wait before the next attempt. Does nothing when connecting, connected, stopped or replaced. */
  retryNow(): void {
    if (this.#isActive() && !this.#attempt) void this.#connect();
  }

  /** Asks for a file operation outside any call. The bridge then only stores workflows. */
  async requestFile(operation: FileOperation): Promise<unknown> {
    const socket = this.#state.status === 'connected' ? this.#attempt?.socket : undefined;
    if (!socket) throw new ToolError('EXTENSION_DISCONNECTED', 'No bridge is connected.');
    return socket.requestFile(operation);
  }

  #isActive(): boolean {
    return this.#state.status !== 'stopped' && this.#state.status !== 'replaced';
  }

  async #connect(): Promise<void> {
    clearTimeout(this.#retry);
    const attempt: { socket?: BridgeSocket } = {};
    this.#attempt = attempt;
    try {
      const { url, hello } = await this.options.endpoint();
      if (this.#attempt !== attempt) return;
      attempt.socket = new BridgeSocket(openSocket(url), {
        hello,
        pingMs: this.options.pingMs ?? 20_000,
        maxMessageBytes: this.options.maxMessageBytes ?? MAX_MESSAGE_BYTES,
        onCall: this.options.onCall,
        onCallRefused: (refused) => this.options.onCallRefused?.(refused),
        onUpdate: this.options.onUpdate,
        onWelcome: (welcome) => {
          this.#retryMs = FIRST_RETRY_MS;
          this.#setState({ status: 'connected', welcome });
        },
        onEnd: (end) => this.#onDisconnect(stateAfter(end)),
      });
    } catch (thrown) {
      if (this.#attempt === attempt)
        this.#onDisconnect({ status: 'unreachable', reason: ToolError.from(thrown).message });
    }
  }

  #onDisconnect(state: LinkState): void {
    this.#attempt = undefined;
    if (state.status !== 'replaced') {
      this.#retry = setTimeout(() => this.retryNow(), this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, MAX_RETRY_MS);
    }
    this.#setState(state);
  }

  #setState(state: LinkState): void {
    if (JSON.stringify(state) === JSON.stringify(this.#state)) return;
    this.#state = state;
    this.options.onState?.(state);
  }
}

function openSocket(url: string): WebSocket {
  try {
    return new WebSocket(url);
  } catch {
    // The browser's own message quotes the address, token and all.
    throw new Error('The address is not a valid ws:// URL.');
  }
}

function stateAfter({ opened, code, reason }: SocketEnd): LinkState {
  if (!opened) return { status: 'unreachable', reason: 'No bridge answers there, or it refused the token.' };
  return code === CloseCode.Replaced ? { status: 'replaced' } : { status: 'closed', code, reason };
}
