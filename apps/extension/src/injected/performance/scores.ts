// How single events add up to the Core Web Vitals. This file uses no DOM, so that it can be unit-tested.

/** The shifts that make up CLS: the worst run with gaps under 1 s that lasts under 5 s. */
export function worstBurst<Shift extends { startTime: number; value: number }>(shifts: Shift[]) {
  let worst = { score: 0, shifts: [] as Shift[] };
  let burst = worst;
  for (const shift of shifts) {
    const since = (other?: Shift) => shift.startTime - (other?.startTime ?? Number.NEGATIVE_INFINITY);
    if (since(burst.shifts.at(-1)) >= 1000 || since(burst.shifts[0]) >= 5000)
      burst = { score: 0, shifts: [] };
    burst.score += shift.value;
    burst.shifts.push(shift);
    if (burst.score > worst.score) worst = burst;
  }
  return worst;
}

/** The event that makes INP: that of the slowest interaction, with one left aside for every 50. */
export function slowestInteraction<Timed extends { interactionId: number; duration: number }>(
  events: Timed[],
  interactions: number,
): Timed | undefined {
  const slowest = new Map<number, Timed>();
  for (const event of events.toSorted((a, b) => b.duration - a.duration))
    if (event.interactionId > 0 && !slowest.has(event.interactionId)) slowest.set(event.interactionId, event);
  return [...slowest.values()][Math.floor(interactions / 50)];
}
