/**
 * Chrome makes a click of every release, even one that only calls a drag off. So the worker marks such a release with
 * this `twist`, which no real mouse has, and the injected script blocks the click.
 */
export const CANCELLED_TWIST = 359;
