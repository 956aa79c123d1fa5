import { pressKeys } from '../input/keyboard.js';
import type { Chord } from '../input/keys.js';
import { typesCharacter, vetKeys } from '../policy/risky-keys.js';
import { HIDDEN } from '../secrets/masking.js';
import type { Action } from './action.js';
import { focusedIn } from './aiming.js';

/** Presses a key where the focus is. `onReady` hears how a result may name it, just before it is sent. */
export async function pressOn(
  action: Action,
  chord: Chord,
  onReady: (name: string) => void,
  repeat = 1,
): Promise<void> {
  const { page, unfinished } = action;
  action.unfinished = true;
  const { frame, secret } = (await vetKeys(page, page.top, [chord])) ?? (await focusedIn(page));
  action.unfinished = unfinished;
  const isSecret = secret && typesCharacter(chord);
  if (isSecret) page.call.trace.pressedSecret();
  onReady(isSecret ? HIDDEN : chordName(chord));
  await action.deliver(frame, 'other', undefined, () => pressKeys(page, frame, chord, repeat));
}

function chordName({ modifiers, key }: Chord): string {
  return [...modifiers, key.key === ' ' ? 'Space' : key.key].join('+');
}
