import type { Protocol } from 'devtools-protocol';
import { truncateForLog } from './bounded-log.js';

const MAX_MESSAGES = 100;
const MAX_TEXT = 2000;
const TEXT_OPCODE = 1;

export interface SocketMessage {
  direction: 'sent' | 'received';
  /** Undefined for a binary message, in which no secret could be masked. */
  text: string | undefined;
  size: number;
}

/** The latest messages of one WebSocket. */
export class SocketMessages {
  readonly latest: SocketMessage[] = [];
  count = 0;
  /** The characters that are kept. */
  size = 0;

  add(direction: SocketMessage['direction'], { opcode, payloadData }: Protocol.Network.WebSocketFrame): void {
    const text = opcode === TEXT_OPCODE ? truncateForLog(payloadData, MAX_TEXT) : undefined;
    const size =
      text === undefined ? Math.floor((payloadData.replace(/=+$/, '').length * 3) / 4) : payloadData.length;
    this.latest.push({ direction, text, size });
    this.count++;
    this.size += text?.length ?? 0;
    if (this.latest.length > MAX_MESSAGES) this.size -= this.latest.shift()?.text?.length ?? 0;
  }
}

/** The rules for sites apply to a WebSocket as to a request to the same host. */
export function asHttp(url: string): string {
  return url.replace(/^ws/, 'http');
}
