import type { Connection } from './connection.js';
import type { Status } from './status.js';

const PORT = 'link-status';
const RECONNECT = 'reconnect';

/** In the worker: tells the extension's own pages the status. */
export function serveStatus(connection: Connection): void {
  chrome.runtime.onConnect.addListener((port) => {
    // A content script can open a port too, from inside a web page's process.
    if (port.name !== PORT || port.sender?.origin !== location.origin) return;
    port.onDisconnect.addListener(connection.watch((status) => port.postMessage(status)));
    port.onMessage.addListener((message) => {
      if (message === RECONNECT) connection.reconnect();
    });
  });
}

export interface StatusFeed {
  reconnect(): void;
  close(): void;
}

/** In a page: follows the status. Asking the worker wakes it, so the answer is never that of a dead one. */
export function followStatus(onStatus: (status: Status) => void): StatusFeed {
  let port: chrome.runtime.Port | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const open = () => {
    port = chrome.runtime.connect({ name: PORT });
    port.onMessage.addListener(onStatus);
    port.onDisconnect.addListener(() => {
      port = undefined;
      onStatus({ kind: 'connecting', address: '', detail: '' });
      retry = setTimeout(open, 100);
    });
  };
  open();
  return {
    reconnect: () => port?.postMessage(RECONNECT),
    close() {
      clearTimeout(retry);
      port?.disconnect();
    },
  };
}
