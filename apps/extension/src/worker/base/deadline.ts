/** What bounds every wait of one call. */
export interface Deadline {
  /** Aborts on cancellation and at the deadline, with a `ToolError` as its reason. */
  signal: AbortSignal;
  /** As `Date.now()` counts. */
  deadline: number;
}

/**
 * How long a call may still wait.
 * @param reserve The time that it needs afterwards, to report. That never takes more than half of what is left.
 */
export function timeLeft({ deadline }: Deadline, reserve = 500): number {
  const left = deadline - Date.now();
  return Math.max(0, left - Math.min(reserve, left / 2));
}

/** `ms`, or less if the call may not wait that long. */
export function within(call: Deadline, ms: number): number {
  return Math.min(ms, timeLeft(call));
}
