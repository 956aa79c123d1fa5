/** Hides with an animation, which leaves the DOM untouched and ends by itself if `show` is never called. */
export function hide(this: Element): boolean {
  const hidden = { opacity: 0, visibility: 'hidden' };
  this.animate([hidden, hidden], { duration: 120_000, id: 'nexus-frame-mask' });
  return !this.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function show(this: Element): void {
  for (const animation of this.getAnimations()) if (animation.id === 'nexus-frame-mask') animation.cancel();
}
