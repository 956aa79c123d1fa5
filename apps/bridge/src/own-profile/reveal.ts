import { spawn } from 'node:child_process';

/** Shows a folder in the file manager. That may fail unnoticed: the printed steps give the path too. */
export function reveal(folder: string): void {
  const [program, ...args] = revealCommand(folder);
  spawn(program, args, { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

function revealCommand(folder: string): [string, ...string[]] {
  if (process.platform === 'darwin') return ['open', '-R', folder];
  return [process.platform === 'win32' ? 'explorer.exe' : 'xdg-open', folder];
}
