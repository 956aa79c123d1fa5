// A program of its own, between a stdio client and the bridge that it starts. It exits once the bridge
// listens, which takes the bridge out of the client's process tree: some clients end that whole tree.
import { spawn } from 'node:child_process';

const bridge = spawn(process.execPath, process.argv.slice(2), {
  detached: true,
  windowsHide: true,
  stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
});
bridge.once('message', () => process.exit(0));
bridge.once('exit', () => process.exit(1));
// The client sends a message when it gives up waiting.
process.once('message', () => bridge.kill());
