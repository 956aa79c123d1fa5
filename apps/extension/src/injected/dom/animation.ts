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
  roots: Iterable<Document | ShadowRoot>,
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
