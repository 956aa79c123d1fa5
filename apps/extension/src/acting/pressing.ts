import { pressKeys } from '../input/keyboard.js';
import type { Chord } from '../input/keys.js';
import type { Action } from './action.js';
import { focusedIn } from './aiming.js';

/** Presses a key where the focus is. */
export async function pressOn(action: Action, chord: Chord, repeat = 1): Promise<void> {
  const { page } = action;
  const { frame } = await focusedIn(page);
  await action.deliver(frame, 'other', undefined, () => pressKeys(page, frame, chord, repeat));
}

export function chordName({ modifiers, key }: Chord): string {
  return [...modifiers, key.key === ' ' ? 'Space' : key.key].join('+');
}
