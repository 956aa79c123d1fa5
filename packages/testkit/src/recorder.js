// Runs first in every fixture page. It reports over a WebSocket, which keeps the order and is not
// a request that the extension would wait for. The site appends the call, with the document's id.

// biome-ignore lint/correctness/noUnusedVariables: called by the line that the site appends
function startRecorder(documentId) {
  const address = `//${location.host}/__recorder?document=${documentId}`;
  const unsent = [];
  let socket;

  function send(message) {
    unsent.push(JSON.stringify(message));
    if (socket?.readyState === WebSocket.CONNECTING) return;
    const batch = `[${unsent.splice(0)}]`;
    if (socket) socket.send(batch);
    else navigator.sendBeacon(address, batch);
  }

  function connect() {
    socket = new WebSocket(`ws:${address}`);
    socket.onopen = () => send({ kind: 'open' });
    socket.onmessage = (event) => send({ kind: 'synced', round: Number(event.data) });
  }

  connect();
  addEventListener('pageshow', (event) => event.persisted && connect());
  addEventListener('pagehide', () => {
    // An open socket would keep the page out of the back/forward cache.
    const closing = socket;
    if (closing.readyState !== WebSocket.OPEN) socket = undefined;
    send({ kind: 'gone' });
    socket = undefined;
    closing.close();
  });

  for (const type of ['click', 'dblclick', 'auxclick', 'contextmenu', 'keydown']) {
    const log = (event) => {
      const [element] = event.composedPath();
      const target = element.id ? `#${element.id}` : (element.localName ?? '');
      send({ kind: 'input', input: { type, trusted: event.isTrusted, target, key: event.key } });
    };
    addEventListener(type, log, { capture: true, passive: true });
  }

  window.record = (value) => send({ kind: 'record', value });
}
