// Preloaded into the bridge and the stdio relays of a soak. It opens Node's inspector on loopback,
// through which the soak measures the process and breaks the extension's socket.
import { subscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { open, url } from 'node:inspector';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

const sockets = new Set();
subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket);
  socket.once('close', () => sockets.delete(socket));
});

/** Resolves to how many it cut. */
globalThis.cutWebSockets = async () => {
  // The inspector interrupts whatever runs, even a write to that socket.
  await setImmediate();
  // Node takes the HTTP parser off a socket that is upgraded.
  const upgraded = [...sockets].filter(({ parser, destroyed }) => parser === null && !destroyed);
  for (const socket of upgraded) socket.resetAndDestroy();
  return upgraded.length;
};

open(0, '127.0.0.1');
writeFileSync(join(process.env.NEXUS_HOME, `inspector-${process.pid}`), url());
