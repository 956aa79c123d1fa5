import { setTimeout } from 'node:timers/promises';

const POLL_MS = 15;

/** Polls until `probe` returns a truthy value. Use it for conditions that have no event to wait for. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs = 20_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const answer = await probe();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Waited ${timeoutMs} ms in vain for ${what}.`);
    await setTimeout(POLL_MS);
  }
}
