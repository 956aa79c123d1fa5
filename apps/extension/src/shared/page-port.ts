const REOPEN_MS = 100;

/** In the worker: serves the ports of that name which the extension's own pages open. */
export function servePages(name: string, serve: (port: chrome.runtime.Port) => void): void {
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== name) return;
    // A content script can open a port too, from inside a web page's process.
    if (port.sender?.origin === location.origin) serve(port);
    else port.disconnect();
  });
}

export interface WorkerLine<Request> {
  send(request: Request): void;
  close(): void;
}

/** In a page: keeps a port to the worker. Opening it wakes the worker, so what arrives is never from a dead one. */
export function callWorker<Request, Report>(
  name: string,
  onReport: (report: Report) => void,
  onLost?: () => void,
): WorkerLine<Request> {
  let port: chrome.runtime.Port | undefined;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  const open = () => {
    clearTimeout(retryTimer);
    port = chrome.runtime.connect({ name });
    port.onMessage.addListener(onReport);
    port.onDisconnect.addListener(() => {
      port = undefined;
      onLost?.();
      retryTimer = setTimeout(open, REOPEN_MS);
    });
    return port;
  };
  open();
  return {
    send: (request) => (port ?? open()).postMessage(request),
    close() {
      clearTimeout(retryTimer);
      port?.disconnect();
    },
  };
}
