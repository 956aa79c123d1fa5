import type { Connection } from './connection.js';
import { callWorker, servePages, type WorkerLine } from './page-port.js';
import type { Status } from './status.js';

const PORT = 'link-status';

export const CONNECTING: Status = { kind: 'connecting', address: '', detail: '' };

/** In the worker: tells the extension's own pages the status. */
export function serveStatus(connection: Connection): void {
  servePages(PORT, (port) => {
    port.onDisconnect.addListener(connection.watch((status) => port.postMessage(status)));
    port.onMessage.addListener((message) => {
      if (message === 'reconnect') connection.reconnect();
    });
  });
}

/** In a page: follows the status. */
export function followStatus(onStatus: (status: Status) => void): WorkerLine<'reconnect'> {
  return callWorker(PORT, onStatus, () => onStatus(CONNECTING));
}
