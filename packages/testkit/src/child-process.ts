import type { ChildProcess } from 'node:child_process';

/** Kills the child if this process exits first, so that a test worker that ends early leaves nothing running. */
export function killOnExit(child: ChildProcess): void {
  const kill = () => child.kill();
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
}

export function isRunning(child: ChildProcess | undefined): child is ChildProcess {
  return child?.exitCode === null && child.signalCode === null;
}
