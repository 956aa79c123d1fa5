/** The time limit for every wait in one call. */
export interface Deadline {
  /** Aborts on cancellation and at the deadline, with a `ToolError` as its reason. */
  signal: AbortSignal;
  /** Milliseconds since the epoch. */
  deadline: number;
}

/** How long a call may still wait. `reserve` is kept back for reporting, up to half of the remaining time. */
export function timeLeft({ deadline }: Deadline, reserve = 500): number {
  const left = deadline - Date.now();
  return Math.max(0, left - Math.min(reserve, left / 2));
}

/** `ms`, or less if the call may not wait that long. */
export function within(call: Deadline, ms: number): number {
  return Math.min(ms, timeLeft(call));
}
