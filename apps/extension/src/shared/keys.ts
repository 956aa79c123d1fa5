import { ToolError } from '@nexus/protocol';
import { quote, shorten } from './text.js';

/** A key of a US keyboard, as DOM events describe it. */
export interface Key {
  key: string;
  code: string;
  keyCode: number;
  /** What it types. */
  text?: string;
  shifted?: boolean;
}

export type Modifier = 'Alt' | 'Control' | 'Meta' | 'Shift';

export interface Chord {
  modifiers: Modifier[];
  key: Key;
  /** The chord was written with `MacCtrl`, which is the Control key on every system. */
  literal?: boolean;
}

export const MODIFIER_KEYS: Record<Modifier, Key & { bit: number }> = {
  Alt: { key: 'Alt', code: 'AltLeft', keyCode: 18, bit: 1 },
  Control: { key: 'Control', code: 'ControlLeft', keyCode: 17, bit: 2 },
  Meta: { key: 'Meta', code: 'MetaLeft', keyCode: 91, bit: 4 },
  Shift: { key: 'Shift', code: 'ShiftLeft', keyCode: 16, bit: 8 },
};

const MODIFIER_NAMES = new Map<string, Modifier>([
  ...['alt', 'option', 'opt'].map((name) => [name, 'Alt'] as const),
  ...['control', 'ctrl', 'strg', 'macctrl'].map((name) => [name, 'Control'] as const),
  ...['meta', 'cmd', 'command', 'super', 'win'].map((name) => [name, 'Meta'] as const),
  ['shift', 'Shift'],
]);

/** The two characters of a key, its code and its key code. */
const PRINTING: [string, string, number][] = [
  ...[...'abcdefghijklmnopqrstuvwxyz'].map((letter): [string, string, number] => {
    const capital = letter.toUpperCase();
    return [letter + capital, `Key${capital}`, capital.charCodeAt(0)];
  }),
  ...[...')!@#$%^&*('].map((symbol, digit): [string, string, number] => [
    digit + symbol,
    `Digit${digit}`,
    48 + digit,
  ]),
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
  [' ', 'Space', 32],
];

/** Name, key code and the other names that people and other tools use. */
const NAMED: [string, number, ...string[]][] = [
  ['Enter', 13, 'return', 'kpenter', 'numpadenter'],
  ['Tab', 9],
  ['Backspace', 8],
  ['Escape', 27, 'esc'],
  ['Delete', 46, 'del'],
  ['Insert', 45, 'ins'],
  ['PageUp', 33, 'pgup', 'prior'],
  ['PageDown', 34, 'pgdn', 'next'],
  ['End', 35],
  ['Home', 36],
  ['ArrowLeft', 37, 'left'],
  ['ArrowUp', 38, 'up'],
  ['ArrowRight', 39, 'right'],
  ['ArrowDown', 40, 'down'],
  ['CapsLock', 20],
  ['ContextMenu', 93, 'menu'],
  ...Array.from({ length: 12 }, (_, index): [string, number] => [`F${index + 1}`, 112 + index]),
];

const BY_CHARACTER = new Map<string, Key>(
  PRINTING.flatMap(([characters, code, keyCode]) =>
    [...characters].map(
      (key, index) => [key, { key, code, keyCode, text: key, shifted: index === 1 }] as const,
    ),
  ),
);

const BY_NAME = new Map<string, Key>([
  ...[...BY_CHARACTER.values()]
    .filter(({ shifted }) => !shifted)
    .map((key) => [key.code.toLowerCase(), key] as const),
  ...NAMED.flatMap(([key, keyCode, ...others]) =>
    [key.toLowerCase(), ...others].map(
      (name) => [name, { key, code: key, keyCode, text: key === 'Enter' ? '\r' : undefined }] as const,
    ),
  ),
]);

/** The key that types a character, if a keyboard somewhere has one. Other scripts and emoji come from an input method. */
export function keyFor(character: string): Key | undefined {
  if (character === '\n') return BY_NAME.get('enter');
  const known = BY_CHARACTER.get(character);
  if (known || !/^[\u00A1-\u06FF€]$/.test(character)) return known;
  return { key: character, code: '', keyCode: 0, text: character };
}

/** A key to hold during a click. On macOS a Control-click opens the context menu, so Control means Command there. */
export function parseClickModifier(name: string, mac: boolean): Modifier {
  const modifier = parseModifier(name, mac);
  return mac && modifier === 'Control' && !isMacCtrl(name) ? 'Meta' : modifier;
}

const isMacCtrl = (name: string) => name.trim().toLowerCase() === 'macctrl';

/** `Mod` is Command on macOS and Control elsewhere. */
function parseModifier(name: string, mac: boolean): Modifier {
  const modifier = modifierNamed(name, mac);
  if (modifier) return modifier;
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `${quote(shorten(name, 40))} is not a modifier. Use Alt, Control, Meta, Shift or Mod.`,
  );
}

/** A key or shortcut as people write it: `Enter`, `ctrl+a`, `Mod+Shift+K`, `Control++`. */
export function parseChord(text: string, mac: boolean): Chord {
  if (text.length > 100) throw unknownKey(text);
  const parts = text === ' ' ? [text] : text.trim().split(/\s*\+\s*(?=\S)/);
  const name = parts.pop() ?? '';
  const modifiers = [...new Set(parts.map((part) => parseModifier(part, mac)))];
  const alone = modifierNamed(name, mac);
  const spelled = name.toLowerCase().replace(/[\s_-]/g, '');
  let key = alone
    ? MODIFIER_KEYS[alone]
    : (keyFor(name) ?? BY_NAME.get(spelled) ?? (spelled === 'plus' ? keyFor('+') : undefined));
  if (!key) throw unknownKey(name);
  // In a shortcut, "K" names the key and not the capital letter.
  if (modifiers.length > 0 && (/^Key/.test(key.code) || modifiers.includes('Shift'))) {
    const { code } = key;
    key =
      [...BY_CHARACTER.values()].find(
        (other) => other.code === code && other.shifted === modifiers.includes('Shift'),
      ) ?? key;
  }
  return { modifiers, key, ...(parts.some(isMacCtrl) && { literal: true }) };
}

export function modifierBits(modifiers: Modifier[]): number {
  return modifiers.reduce((bits, modifier) => bits | MODIFIER_KEYS[modifier].bit, 0);
}

function modifierNamed(name: string, mac: boolean): Modifier | undefined {
  const lower = name.trim().toLowerCase();
  return lower === 'mod' || lower === 'controlormeta'
    ? mac
      ? 'Meta'
      : 'Control'
    : MODIFIER_NAMES.get(lower);
}

function unknownKey(name: string): ToolError {
  const names = NAMED.slice(0, -12)
    .map(([key]) => key)
    .join(', ');
  return new ToolError(
    'INVALID_ARGUMENTS',
    `${quote(shorten(name, 40))} is not a key. Use one character, or ${names}, Space, F1 to F12; for text, use browser_type.`,
  );
}

/** What a shortcut does with the clipboard, on any platform. Cutting counts as copying. */
export function clipboardUse({ modifiers, key: { code } }: Chord): 'copy' | 'paste' | undefined {
  const command = modifiers.includes('Control') || modifiers.includes('Meta');
  const shift = modifiers.includes('Shift');
  if ((command && code === 'KeyV') || (shift && code === 'Insert')) return 'paste';
  const copies = (command && ['KeyC', 'KeyX', 'Insert'].includes(code)) || (shift && code === 'Delete');
  return copies ? 'copy' : undefined;
}
