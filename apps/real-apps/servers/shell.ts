import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';

/** Gives a test file a WebSocket with a real shell behind it, in an empty `folder`. Call it at the top level. */
export function useShell() {
  const folder = mkdtempSync(join(tmpdir(), 'nexus-shell-'));
  // Whoever can connect can run commands, so the path is a secret.
  const path = `/${randomUUID()}`;
  let server: WebSocketServer;

  beforeAll(async () => {
    server = new WebSocketServer({ host: '127.0.0.1', port: 0, path });
    server.on('connection', (socket) => attachShell(socket, folder));
    await once(server, 'listening');
  });
  afterAll(async () => {
    for (const socket of server.clients) socket.terminate();
    server.close();
    await rm(folder, { recursive: true, force: true });
  });

  function url(): string {
    const address = server.address();
    if (!address || typeof address === 'string') throw new Error('The shell has no address.');
    return `ws://127.0.0.1:${address.port}${path}`;
  }

  return { folder, url };
}

function attachShell(socket: WebSocket, cwd: string): void {
  // Node cannot open a pseudo-terminal without a native addon. Python can, and JupyterLab needs it anyway.
  const shell = spawn('python3', ['-c', 'import pty; pty.spawn("sh")'], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, TERM: 'xterm', PS1: 'shell> ' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  shell.stdout.on('data', (output: Buffer) => socket.send(output));
  socket.on('message', (keys: Buffer) => shell.stdin.write(keys));
  socket.on('close', () => shell.kill());
}
