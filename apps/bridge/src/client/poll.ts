import { setTimeout } from 'node:timers/promises';

const POLL_MS = 50;

/** Polls until the condition holds. Returns false if it does not within `limitMs`. */
export async function pollUntil(
  condition: () => boolean | Promise<boolean>,
  limitMs: number,
): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await setTimeout(POLL_MS);
  }
  return true;
}
