import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { type Chord, type Key, keyFor, MODIFIER_KEYS, modifierBits, parseChord } from '../../shared/keys.js';
import { editingCommands, macEquivalent, opensMacMenu } from '../../shared/mac-keys.js';
import type { Frame } from '../browser/frames.js';
import type { Page } from '../page/page.js';
import { HIDDEN } from '../secrets/text-mask.js';
import type { Action } from './action.js';
import { focusedIn } from './actionability.js';
import { isRefusal } from './approval/input.js';
import { ANY_TEXT, needsVetting, typesCharacter, vetKeys } from './approval/keys.js';
import { returnToField } from './left-field.js';
import { TypingGuard } from './typing-guard.js';

type KeyEvent = Protocol.Input.DispatchKeyEventRequest;

export const IS_MAC = navigator.userAgent.includes('Macintosh');
/** A batch of events takes a third of the time of single ones. The limit keeps cancellation and dialogs responsive. */
const KEYS_AT_ONCE = 32;
/** A single-line field may move the focus after any key. An editor does not, so its focus is checked less often. */
const EDITOR_CHECK_INTERVAL = 32;

export function chord(text: string): Chord {
  return parseChord(text, IS_MAC);
}

/** Like every function here that sends keys or text, this first gets any approval that they need. */
export async function pressKeys(page: Page, frame: Frame, pressed: Chord, repeat = 1): Promise<void> {
  void page.announce({ kind: 'keys', key: chordName(pressed), repeat });
  const mustVet = needsVetting(page, pressed);
  const guard = new TypingGuard(page, frame, repeat, 'presses arrived');
  await guard.run(async () => {
    while (guard.sent < repeat) {
      const count = mustVet ? 1 : Math.min(repeat - guard.sent, KEYS_AT_ONCE);
      if (mustVet) await vetKeys(page, frame, [pressed]).catch(addSentCount(guard.sent));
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

/** @param tabs A tab character presses the Tab key, as it should wherever text cannot hold one. */
export async function typeText(page: Page, frame: Frame, text: string, { tabs = false } = {}): Promise<void> {
  void page.announce({ kind: 'text', text });
  const keyOf = (segment: string) => (tabs && segment === '\t' ? chord('Tab').key : keyFor(segment));
  const segments = Array.from(
    new Intl.Segmenter().segment(text.replace(/\r\n?/g, '\n')),
    (part) => part.segment,
  );
  const guard = new TypingGuard(page, frame, segments.length, 'characters were typed');
  const mustVet = needsVetting(page, ANY_TEXT);
  let events: KeyEvent[] = [];
  let nextCheck = 0;
  await guard.run(async () => {
    const flush = async (upTo: number) => {
      await sendKeys(page, frame, events);
      events = [];
      guard.sent = upTo;
    };
    for (const [count, segment] of segments.entries()) {
      const key = keyOf(segment);
      if (count % KEYS_AT_ONCE === 0) {
        await flush(count);
        await guard.announce(
          segments.slice(count, count + KEYS_AT_ONCE).map((each) => keyOf(each)?.key ?? each),
        );
      }
      if (mustVet && (count >= nextCheck || segment === '\n')) {
        await flush(count);
        const focus = await vetKeys(page, frame, [key ? { modifiers: [], key } : ANY_TEXT]).catch(
          addSentCount(count),
        );
        nextCheck = count + (focus?.editable === 'lines' && segment !== '\n' ? EDITOR_CHECK_INTERVAL : 1);
      }
      if (key) events.push(...strokeOf(key, 0));
      else {
        await flush(count);
        await page.input('Input.insertText', { text: segment }, frame);
        await flush(count + 1);
      }
    }
    await flush(segments.length);
  });
}

/** Inserts text in one step, as an IME does, then sends `keyup`, since many pages read a field only on that event. */
export async function enterText(page: Page, frame: Frame, text: string): Promise<void> {
  const key = keyFor(text.trimEnd().slice(-1)) ?? { key: 'Unidentified', code: '', keyCode: 0 };
  await vetKeys(page, frame, [ANY_TEXT]);
  await Promise.all([
    page.input('Input.insertText', { text }, frame),
    sendKeys(page, frame, [eventOf('keyUp', key, 0)]),
  ]);
}

/** Sends a `keyup` that names no character, for pages that read a field only on that event. */
export function releaseKey(page: Page, frame: Frame): Promise<void> {
  return sendKeys(page, frame, [eventOf('keyUp', ANY_TEXT.key, 0)]);
}

/** Returns a `catch` handler that adds to a refusal how many keys had already been sent. */
function addSentCount(count: number): (error: unknown) => never {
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

/** Presses a key on the focused element. Just before that, `onReady` gets the key's name, masked if it is secret. */
export async function pressOn(
  action: Action,
  asked: Chord,
  onReady: (name: string) => void,
  repeat = 1,
): Promise<void> {
  const { page } = action;
  const { frame, secret, chord } = await action.midway(async () => {
    await returnToField(action);
    const chord = IS_MAC ? await forMac(page, asked) : asked;
    return { ...((await vetKeys(page, page.top, [chord])) ?? (await focusedIn(page))), chord };
  });
  const isSecret = secret && typesCharacter(chord);
  if (isSecret) page.call.typed.pressedSecret = true;
  onReady(isSecret ? HIDDEN : chordName(chord));
  await action.deliver(frame, 'other', undefined, () => pressKeys(page, frame, chord, repeat));
}

async function forMac(page: Page, asked: Chord): Promise<Chord> {
  const equivalent = macEquivalent(asked);
  if (!equivalent && !opensMacMenu(asked)) return asked;
  const { handle, title, opensPicker } = await focusedIn(page);
  if (opensPicker && opensMacMenu(asked)) {
    throw new ToolError(
      'NOT_ACTIONABLE',
      `On macOS that key opens the system's menu for ${title}, which no tool can use or close. Set it with browser_fill_form.`,
    );
  }
  // In a terminal, Control+C interrupts on every system.
  const inTerminal = handle && (await page.ask(handle, 'field', handle.id)).terminal;
  return inTerminal ? asked : (equivalent ?? asked);
}

function chordName({ modifiers, key }: Chord): string {
  return [...modifiers, key.key === ' ' ? 'Space' : key.key].join('+');
}
