import { readHealth, requestShutdown } from '../client/health.js';
import { candidatePorts, choosePort, knownToken } from '../client/locate.js';
import { pollUntil } from '../client/poll.js';
import { findPortOwner, hasBridge } from '../client/port-owner.js';
import { messageOf } from '../errors.js';
import { isRunning } from '../launch/profile.js';
import { type AccessSettings, readAccessSettings, type Sources } from '../settings/read.js';

const STOP_MS = 20_000;

/** Asks the bridge to stop and waits until it has. No process is signalled. Returns the exit code. */
export async function stop({ all }: { all?: true }, sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  const ports = all ? candidatePorts({ ...settings, port: undefined }) : [choosePort(settings) ?? []].flat();
  const outcomes = await Promise.allSettled(ports.map((port) => stopBridge(port, settings)));
  const failures = outcomes.filter((outcome) => outcome.status === 'rejected');
  for (const { reason } of failures) console.error(messageOf(reason));
  if (outcomes.every((outcome) => outcome.status === 'fulfilled' && !outcome.value)) {
    const where = settings.port && !all ? `on port ${settings.port}` : `from ${settings.home}`;
    console.log(`No bridge is running ${where}.`);
  }
  return failures.length > 0 ? 1 : 0;
}

/** Returns false if no bridge was running on the port. */
async function stopBridge(port: number, settings: AccessSettings): Promise<boolean> {
  if (!(await hasBridge(port))) return false;
  const address = { port, token: knownToken(settings) };
  const { pid, background, inClient } = (await readHealth(address)) ?? {};
  await requestShutdown(address);

  // Wait for the process, not the port: it runs on while its browser closes, and a new bridge needs that
  // profile.
  const isGone = async () => (await findPortOwner(port)) === 'nobody';
  const exited = await pollUntil(() => (pid && !inClient ? !isRunning(pid) : isGone()), STOP_MS);
  // A zombie process still has its id. Some containers never reap them.
  if (!exited && !(await isGone())) {
    throw new Error(`The bridge on port ${port} (pid ${pid}) has not stopped within ${STOP_MS / 1000} s.`);
  }
  console.log(`Stopped the bridge on port ${port}.`);
  if (background) console.log('A stdio client that is still open starts a new one for its next request.');
  return true;
}
