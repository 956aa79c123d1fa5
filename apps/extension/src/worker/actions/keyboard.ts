import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import {
  type Chord,
  editingCommands,
  type Key,
  keyFor,
  MODIFIER_KEYS,
  modifierBits,
  parseChord,
} from '../../shared/keys.js';
import type { Frame } from '../browser/frames.js';
import type { Page } from '../page/page.js';
import { HIDDEN } from '../secrets/text-mask.js';
import type { Action } from './action.js';
import { focusedIn } from './actionability.js';
import { isRefusal } from './approval/input.js';
import { ANY_TEXT, needsVetting, typesCharacter, vetKeys } from './approval/keys.js';
import { TypingGuard } from './typing-guard.js';

type KeyEvent = Protocol.Input.DispatchKeyEventRequest;

export const IS_MAC = navigator.userAgent.includes('Macintosh');
/** Events sent together cost a third of events sent one by one. A bound keeps cancelling and dialogs prompt. */
const KEYS_AT_ONCE = 32;
/** A one-line field may pass the focus on at any key. An editor does not, and is looked at less often. */
const KEYS_PER_LOOK_IN_EDITOR = 32;

export function chord(text: string): Chord {
  return parseChord(text, IS_MAC);
}

/** Like all keys and text from this file, these are vetted first. */
export async function pressKeys(page: Page, frame: Frame, pressed: Chord, repeat = 1): Promise<void> {
  const vetted = needsVetting(page, pressed);
  const guard = new TypingGuard(page, frame, repeat, 'presses arrived');
  await guard.run(async () => {
    while (guard.sent < repeat) {
      const count = vetted ? 1 : Math.min(repeat - guard.sent, KEYS_AT_ONCE);
      if (vetted) await vetKeys(page, frame, [pressed]).catch(after(guard.sent));
      await guard.announce(Array.from({ length: count }, () => pressed.key.key));
      await sendChord(page, frame, pressed, count);
      guard.sent += count;
    }
  });
}

async function sendChord(page: Page, frame: Frame, pressed: Chord, repeat: number): Promise<void> {
  const { modifiers, key } = pressed;
  const bits = modifierBits(modifiers);
  const held = (count: number) => modifierBits(modifiers.slice(0, count));
  const text = modifiers.every((modifier) => modifier === 'Shift') ? key.text : undefined;
  const stroke = strokeOf({ ...key, text }, bits, editingCommands(pressed, IS_MAC));
  await sendKeys(page, frame, [
    ...modifiers.map((modifier, index) => eventOf('rawKeyDown', MODIFIER_KEYS[modifier], held(index + 1))),
    ...Array.from({ length: repeat }, () => stroke).flat(),
    ...modifiers.map((modifier, index) => eventOf('keyUp', MODIFIER_KEYS[modifier], held(index))).reverse(),
  ]);
}

/** @param paced Each key waits for the one before, so that a page's timers get to run between them. */
export async function typeText(
  page: Page,
  frame: Frame,
  text: string,
  { paced = false } = {},
): Promise<void> {
  const segments = Array.from(
    new Intl.Segmenter().segment(text.replace(/\r\n?/g, '\n')),
    (part) => part.segment,
  );
  const guard = new TypingGuard(page, frame, segments.length, 'characters were typed');
  const watched = needsVetting(page, ANY_TEXT);
  let events: KeyEvent[] = [];
  let nextLook = 0;
  await guard.run(async () => {
    const flush = async (upTo: number) => {
      await sendKeys(page, frame, events);
      events = [];
      guard.sent = upTo;
    };
    for (const [count, segment] of segments.entries()) {
      const key = keyFor(segment);
      if (count % KEYS_AT_ONCE === 0) {
        await flush(count);
        await guard.announce(
          segments.slice(count, count + KEYS_AT_ONCE).map((each) => keyFor(each)?.key ?? each),
        );
      }
      if (watched && (count >= nextLook || segment === '\n')) {
        await flush(count);
        const focus = await vetKeys(page, frame, [key ? { modifiers: [], key } : ANY_TEXT]).catch(
          after(count),
        );
        nextLook = count + (focus?.editable === 'lines' && segment !== '\n' ? KEYS_PER_LOOK_IN_EDITOR : 1);
      }
      if (key) events.push(...strokeOf(key, 0));
      else {
        await flush(count);
        await page.input('Input.insertText', { text: segment }, frame);
      }
      if (!key || paced) await flush(count + 1);
      if (paced) await page.ask(frame, 'nextFrame');
    }
    await flush(segments.length);
  });
}

/** Inserts at once, and ends as typing would: many pages look at a field only when a key comes up. */
export async function enterText(page: Page, frame: Frame, text: string): Promise<void> {
  const key = keyFor(text.trimEnd().slice(-1)) ?? { key: 'Unidentified', code: '', keyCode: 0 };
  await vetKeys(page, frame, [ANY_TEXT]);
  await Promise.all([
    page.input('Input.insertText', { text }, frame),
    sendKeys(page, frame, [eventOf('keyUp', key, 0)]),
  ]);
}

/** For `catch`: a refusal in the middle of the keys says how many of them the page has got. */
function after(count: number): (error: unknown) => never {
  return (error) => {
    if (count === 0 || !isRefusal(error)) throw error;
    const sent = count === 1 ? 'The first key was' : `The first ${count} keys were`;
    throw new ToolError(
      error.code,
      `${error.message} ${sent} sent before that, so a repeat would send too much.`,
    );
  };
}

async function sendKeys(page: Page, frame: Frame, events: KeyEvent[]): Promise<void> {
  await Promise.all(events.map((event) => page.input('Input.dispatchKeyEvent', event, frame)));
}

function strokeOf(key: Key, modifiers: number, commands: string[] = []): KeyEvent[] {
  const bits = modifiers | (key.shifted ? MODIFIER_KEYS.Shift.bit : 0);
  const down = {
    ...eventOf(key.text ? 'keyDown' : 'rawKeyDown', key, bits),
    text: key.text,
    unmodifiedText: key.text,
    commands,
  };
  return [down, eventOf('keyUp', key, bits)];
}

function eventOf(type: KeyEvent['type'], { key, code, keyCode }: Key, modifiers: number): KeyEvent {
  return { type, key, code, windowsVirtualKeyCode: keyCode, modifiers };
}

/** Presses a key where the focus is. `onReady` hears how a result may name it, just before it is sent. */
export async function pressOn(
  action: Action,
  chord: Chord,
  onReady: (name: string) => void,
  repeat = 1,
): Promise<void> {
  const { page } = action;
  const { frame, secret } = await action.midway(
    async () => (await vetKeys(page, page.top, [chord])) ?? focusedIn(page),
  );
  const isSecret = secret && typesCharacter(chord);
  if (isSecret) page.call.typed.pressedSecret = true;
  onReady(isSecret ? HIDDEN : chordName(chord));
  await action.deliver(frame, 'other', undefined, () => pressKeys(page, frame, chord, repeat));
}

function chordName({ modifiers, key }: Chord): string {
  return [...modifiers, key.key === ' ' ? 'Space' : key.key].join('+');
}
