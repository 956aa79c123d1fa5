export const LIMITS = {
  /** Time spent on computing. Waiting for a step does not count. */
  computeMs: 8000,
  memoryBytes: 128 * 2 ** 20,
  codeChars: 200_000,
  steps: 1000,
  stepsAtOnce: 8,
  /** What a script logs and returns. */
  outputChars: 8_000_000,
  /** Longer output is saved to a file, and only this much is shown. */
  shownChars: 16_000,
  savedBytes: 100 * 2 ** 20,
  /** Of all clients. */
  scriptsAtOnce: 8,
  /** A script, and the tools of the user's own that it is calling. */
  sandboxesPerScript: 4,
  /** A script ends if no call has waited for it for this long. */
  unattendedMs: 5 * 60_000,
  /** How long an outcome is kept for a caller that has not got it. */
  keptMs: 10 * 60_000,
};
