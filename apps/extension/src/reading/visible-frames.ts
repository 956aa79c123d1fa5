import { isFrameVisible } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';

/** Asks each frame that a person can see. `silent` counts those that hung or went away. */
export async function askVisible<Value>(page: Page, ask: (frame: Frame) => Promise<Value>) {
  const frames = page.frames();
  const all = await page.askAll(frames, async (frame) =>
    (await isFrameVisible(page, frame)) ? [await ask(frame)] : [],
  );
  return { answers: all.flatMap(({ value }) => value), silent: frames.length - all.length };
}

export function silentNotes(silent: number): string[] {
  return silent > 0 ? [`${silent === 1 ? 'a frame' : `${silent} frames`} did not answer`] : [];
}
