import { rootElement } from '../dom/flat-tree.js';
import type { Presence } from '../dom/visibility.js';
import { blend, type Colour, parseColour, TRANSPARENT } from './colours.js';
import { EVERYWHERE, meets, type Region } from './regions.js';

/** One background behind a text. */
export interface Ground {
  /** Absent for a picture or gradient, which may have any colour. */
  colour: Colour | undefined;
  region: Region;
  /** The background is drawn in the shape of the letters, and is their ink. */
  fillsText?: boolean;
  under?: Ground | undefined;
}

const WHITE: Colour = [255, 255, 255, 1];
const MAX_SAMPLED = 10;
const DARK_CANVAS: Colour = [18, 18, 18, 1];

/** What lies behind a page without a background. */
export function pageGround(): Ground {
  const declared = getComputedStyle(rootElement()).colorScheme;
  const meta = document.head?.querySelector('meta[name=color-scheme]')?.getAttribute('content') ?? '';
  const scheme = declared === 'normal' ? meta : declared;
  const isDark =
    scheme.includes('dark') &&
    (!scheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  const isKnown = window === top || (!isDark && startsWithDarkText());
  return { colour: !isKnown ? undefined : isDark ? DARK_CANVAS : WHITE, region: EVERYWHERE };
}

/** A frame cannot see the document behind it, but it would not write in black on a dark one. */
function startsWithDarkText(): boolean {
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MAX_SAMPLED && walker.nextNode(); count++) {
    const { parentElement, textContent } = walker.currentNode;
    if (!textContent?.trim() || !parentElement?.checkVisibility()) continue;
    const [red, green, blue] = parseColour(getComputedStyle(parentElement).color);
    if (Math.max(red, green, blue) < 100) return true;
  }
  return false;
}

/** Adds the element's own background, if it has one. */
export function groundOf({ element, style, appearance, outer }: Presence, under: Ground | undefined) {
  const { backgroundColor, backgroundImage } = style;
  if ((backgroundColor === TRANSPARENT && backgroundImage === 'none') || appearance === 'invisible')
    return under;
  // The background of the root, or else of the body, fills the whole page.
  const fillsPage = !outer || (element === document.body && !under?.under);
  const ground: Ground = {
    colour: backgroundImage === 'none' ? parseColour(backgroundColor) : soleColour(backgroundImage),
    region: fillsPage ? EVERYWHERE : element.getBoundingClientRect(),
    fillsText: style.backgroundClip.includes('text'),
    under,
  };
  return ground;
}

/** A gradient from an opaque colour to itself is that colour. */
function soleColour(image: string): Colour | undefined {
  const colour = /^linear-gradient\((rgb\([^)]*\))(?:, \1)+\)$/.exec(image)?.[1];
  return colour ? parseColour(colour) : undefined;
}

/** The colour behind a place. Undefined if it cannot be told. */
export function colourBehind(nearest: Ground | undefined, place: Region): Colour | undefined {
  let colour: Colour | undefined;
  for (let ground = nearest; ground; ground = ground.under) {
    if (!meets(ground.region, place)) continue;
    if (!ground.colour || ground.fillsText) return undefined;
    colour = colour ? blend(colour, ground.colour) : ground.colour;
    if (colour[3] > 0.99) return colour;
  }
  return undefined;
}

/** The ground of a pane's content, which is the same wherever that content is scrolled to. */
export function settledGround(nearest: Ground | undefined, pane: Region): Ground {
  return {
    colour: colourBehind(nearest, pane),
    region: EVERYWHERE,
    fillsText: isFilledByBackground(nearest, pane),
  };
}

/** Whether a background is the ink of the text at a place, and no nearer one covers it. */
export function isFilledByBackground(nearest: Ground | undefined, place: Region): boolean {
  for (let ground = nearest; ground; ground = ground.under) {
    if (ground.fillsText) return true;
    if (ground.colour?.[3] === 1 && meets(ground.region, place)) break;
  }
  return false;
}
