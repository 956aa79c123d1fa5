import type { Protocol } from 'devtools-protocol';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import { editingCommands } from './editing-commands.js';
import { type Chord, type Key, keyFor, MODIFIER_KEYS, modifierBits, parseChord } from './keys.js';

type KeyEvent = Protocol.Input.DispatchKeyEventRequest;

export const IS_MAC = navigator.userAgent.includes('Macintosh');
/** Events sent together cost a third of events sent one by one. A bound keeps cancelling and dialogs prompt. */
const EVENTS_AT_ONCE = 64;

export function chord(text: string): Chord {
  return parseChord(text, IS_MAC);
}

export async function pressKeys(page: Page, frame: Frame, pressed: Chord, repeat = 1): Promise<void> {
  const { modifiers, key } = pressed;
  const bits = modifierBits(modifiers);
  const held = (count: number) => modifierBits(modifiers.slice(0, count));
  const types = modifiers.every((modifier) => modifier === 'Shift');
  const stroke = strokeOf(
    { ...key, text: types ? key.text : undefined },
    bits,
    editingCommands(pressed, IS_MAC),
  );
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
  let events: KeyEvent[] = [];
  const flush = async () => {
    await sendKeys(page, frame, events);
    events = [];
  };
  for (const { segment } of new Intl.Segmenter().segment(text.replace(/\r\n?/g, '\n'))) {
    const key = keyFor(segment);
    if (key) events.push(...strokeOf(key, 0));
    if (!key || paced || events.length >= EVENTS_AT_ONCE) await flush();
    if (!key) await insertText(page, frame, segment);
    if (paced) await page.ask(frame, 'nextFrame');
  }
  await flush();
}

/** Replaces the selection in one step, as an input method does. */
async function insertText(page: Page, frame: Frame, text: string): Promise<void> {
  await page.send('Input.insertText', { text }, frame);
}

/** Inserts at once, and ends as typing would: many pages look at a field only when a key comes up. */
export async function enterText(page: Page, frame: Frame, text: string): Promise<void> {
  const key = keyFor(text.trimEnd().slice(-1)) ?? { key: 'Unidentified', code: '', keyCode: 0 };
  await Promise.all([insertText(page, frame, text), sendKeys(page, frame, [eventOf('keyUp', key, 0)])]);
}

async function sendKeys(page: Page, frame: Frame, events: KeyEvent[]): Promise<void> {
  for (let start = 0; start < events.length; start += EVENTS_AT_ONCE) {
    const batch = events.slice(start, start + EVENTS_AT_ONCE);
    await Promise.all(batch.map((event) => page.send('Input.dispatchKeyEvent', event, frame)));
  }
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
