import type { Root } from './flat-tree.js';

/** Resolves once the page has drawn a frame and run the tasks queued with it. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    // A cross-origin frame outside the viewport is given no animation frames.
    const fallback = setTimeout(resolve, 100);
    requestAnimationFrame(() => {
      clearTimeout(fallback);
      setTimeout(resolve);
    });
  });
}

const MOVES =
  /^(transform|translate|scale|rotate|left|top|right|bottom|inset|margin|width|height|max[WH]|gridTemplate)/;
const REVEALS = /^(opacity|visibility)$/;

function animates(effect: KeyframeEffect, properties: RegExp): boolean {
  return effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => properties.test(name)));
}

export function moves(effect: KeyframeEffect): boolean {
  return animates(effect, MOVES);
}

/** Running animations that move something or, with `fades`, show or hide it, and the elements they run on. */
export function runningAnimations(
  roots: Iterable<Root>,
  { fades }: { fades: boolean },
): { element: Element; endless: boolean }[] {
  return [...roots]
    .flatMap((root) => root.getAnimations())
    .flatMap(({ effect, playState, timeline }) => {
      if (playState !== 'running' || timeline !== document.timeline) return [];
      if (!(effect instanceof KeyframeEffect) || !effect.target || effect.pseudoElement) return [];
      if (!moves(effect) && !(fades && animates(effect, REVEALS))) return [];
      return {
        element: effect.target,
        endless: effect.getComputedTiming().endTime === Number.POSITIVE_INFINITY,
      };
    });
}

/** Chrome keeps the old page on screen, and drops input, until the new one paints content or 500 ms pass. */
const PAINT_HOLD_MS = 600;
/** A page with more elements than this surely has content, and reading its text would be slow. */
const BARE_PAGE = 200;

/** Resolves once a new document takes input. In a window, what is sent earlier is silently dropped. */
export async function waitForFirstPaint(): Promise<void> {
  await nextFrame();
  if (window !== top || document.getElementsByTagName('*').length > BARE_PAGE) return;
  if (document.body?.innerText.trim()) return;
  await new Promise<void>((resolve) => {
    const done = () => {
      observer.disconnect();
      resolve();
    };
    const observer = new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length > 0) done();
    });
    observer.observe({ type: 'paint', buffered: true });
    setTimeout(done, PAINT_HOLD_MS);
  });
  await nextFrame();
}
