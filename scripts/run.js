import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Set-up output goes to stderr, so that stdout holds only the output of the command itself. */
export const TO_STDERR = ['ignore', 2, 2];

export function say(message) {
  console.error(`[setup] ${message}`);
}

export function fail(message, exitCode = 1) {
  say(message);
  process.exit(exitCode);
}

/**
 * Runs a command with the workspace's tools on its PATH, and returns its stdout if that is piped.
 * If it fails or is interrupted, this process ends with the same exit code.
 */
export async function run(command, args, { stdio = 'inherit', cwd = root, env } = {}) {
  const path = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const options = { stdio, cwd, env: { ...process.env, PATH: path, TURBO_TELEMETRY_DISABLED: '1', ...env } };
  // On Windows, npx and the tools are .cmd files, which only a shell can start.
  const child =
    process.platform === 'win32'
      ? spawn([command, ...args.map((arg) => `"${arg}"`)].join(' '), { ...options, shell: true })
      : spawn(command, args, options);

  let output = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  child.on('error', (error) => fail(`Could not run ${command}: ${error.message}`));

  let interruption;
  const forward = (signal) => {
    interruption = signal;
    child.kill(signal);
  };
  process.on('SIGINT', forward).on('SIGTERM', forward);
  const [code, signal] = await new Promise((resolve) => child.on('close', (...end) => resolve(end)));
  process.off('SIGINT', forward).off('SIGTERM', forward);

  const endedBy = interruption ?? signal;
  if (endedBy) process.exit(128 + constants.signals[endedBy]);
  if (code !== 0) fail(`Failed with exit code ${code}: ${command} ${args.join(' ')}`, code);
  return output;
}

/**
 * Ends this process when npm ends. npm forwards a signal to its `sh`, but Debian's `sh` exits without
 * forwarding it.
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
