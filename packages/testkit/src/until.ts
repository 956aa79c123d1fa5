import { setTimeout } from 'node:timers/promises';

const POLL_MS = 15;

/** Asks until the answer is truthy, for conditions that announce themselves with no event. */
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
