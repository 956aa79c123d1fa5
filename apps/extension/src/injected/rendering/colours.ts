/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export const TRANSPARENT = 'rgba(0, 0, 0, 0)';
/** Colours whose channels all differ by less than this look the same. */
const MIN_DIFFERENCE = 8;
const MAX_KNOWN = 1000;

/** A page has few colours, and asks for each of them thousands of times. */
const known = new Map<string, Colour>();

export function parseColour(computed: string): Colour {
  let colour = known.get(computed);
  if (!colour) {
    const numbers = computed.startsWith('rgb')
      ? computed.match(/[\d.]+/g)?.map(Number)
      : byPainting(computed);
    const [red = 0, green = 0, blue = 0, alpha = 1] = numbers ?? [];
    colour = [red, green, blue, alpha];
    if (known.size >= MAX_KNOWN) known.clear();
    known.set(computed, colour);
  }
  return colour;
}

/** A colour such as `oklch(…)` keeps its own space in a computed style. A canvas converts it. */
function byPainting(computed: string): number[] | undefined {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  context.fillStyle = computed;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data].map((value, index) => (index < 3 ? value : value / 255));
}

/** What two layers of colour look like together. */
export function blend(upper: Colour, lower: Colour): Colour {
  const share = lower[3] * (1 - upper[3]);
  const alpha = upper[3] + share;
  const mix = (channel: 0 | 1 | 2) => (upper[channel] * upper[3] + lower[channel] * share) / (alpha || 1);
  return [mix(0), mix(1), mix(2), alpha];
}

/** Whether ink shows on a ground. With no ground given, that is whether it would show on any. */
export function standsOut(ink: Colour, opacity: number, ground?: Colour): boolean {
  const difference = ground
    ? Math.max(Math.abs(ink[0] - ground[0]), Math.abs(ink[1] - ground[1]), Math.abs(ink[2] - ground[2]))
    : 255;
  return difference * ink[3] * opacity >= MIN_DIFFERENCE;
}
