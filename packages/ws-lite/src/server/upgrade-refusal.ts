import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';

/** The HTTP answer to an upgrade that may not proceed. `body` is sent as JSON. */
export interface UpgradeRefusal {
  status: number;
  body: object;
}

/** Node hands an upgrade over as a bare socket, with no response object and no error listener. */
export function refuseUpgrade(socket: Duplex, { status, body }: UpgradeRefusal): void {
  const json = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(json)}`,
  ];
  socket.on('error', () => socket.destroy());
  socket.end(`${head.join('\r\n')}\r\n\r\n${json}`, () => socket.destroy());
}
