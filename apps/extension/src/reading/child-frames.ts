import { ToolError } from '@nexus/protocol';
import { frameIn } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import { DocumentGone, Unresponsive } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';

/** What was read of a child frame, or why nothing was. A frame can move at any moment, which must not fail its page. */
export type FrameReading<Value> =
  { value: Value } | { absent: 'is off limits' | 'has not loaded' | 'is loading' | 'does not answer' };

type Read<Value> = (frame: Frame) => Promise<Value>;

export async function readChild<Value>(
  page: Page,
  frame: Frame,
  read: Read<Value>,
): Promise<FrameReading<Value>> {
  if (page.call.gate.forbids(page.tab.frames.addressOf(frame))) return { absent: 'is off limits' };
  if (frame.unreachableUrl) return { absent: 'has not loaded' };
  return read(frame).then(
    (value) => ({ value }),
    (error: unknown) => excuse(page, error),
  );
}

/** `readChild` for the frame inside an element such as `<iframe>`. */
export async function readChildIn<Value>(
  page: Page,
  parent: Frame,
  elementId: number,
  read: Read<Value>,
): Promise<FrameReading<Value>> {
  return frameIn(page, parent, elementId).then(
    (frame) => (frame ? readChild(page, frame, read) : { absent: 'has not loaded' }),
    (error: unknown) => {
      if (parent === page.top) throw error;
      return excuse(page, error);
    },
  );
}

function excuse(page: Page, error: unknown): FrameReading<never> {
  if (error instanceof DocumentGone) return { absent: 'is loading' };
  if (error instanceof Unresponsive) return { absent: 'does not answer' };
  if (!(error instanceof ToolError) || error.code !== 'BLOCKED') throw error;
  // Throws if it is the page itself that has moved.
  page.admit();
  return { absent: 'is off limits' };
}
