/** Runs in the page. An animation leaves the DOM untouched, and ends by itself if the worker never comes back. */
export function hide(this: Element): boolean {
  const hidden = { opacity: 0, visibility: 'hidden' };
  this.animate([hidden, hidden], { duration: 120_000, id: 'nexus-frame-mask' });
  return !this.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** Runs in the page. */
export function show(this: Element): void {
  for (const animation of this.getAnimations()) if (animation.id === 'nexus-frame-mask') animation.cancel();
}
