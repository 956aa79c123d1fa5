import { ToolError } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyFor, parseChord } from '../src/shared/keys.js';
import { editingCommands } from '../src/shared/mac-keys.js';

const SEEDED = { seed: 3, numRuns: 300 };
const MODIFIERS = { ctrl: 'Control', Strg: 'Control', cmd: 'Meta', option: 'Alt', shift: 'Shift' };
const KEYS = {
  Return: 'Enter',
  esc: 'Escape',
  Page_Down: 'PageDown',
  up: 'ArrowUp',
  space: 'Space',
  F5: 'F5',
  k: 'KeyK',
  7: 'Digit7',
  '+': 'Equal',
  '-': 'Minus',
};

test('a shortcut means the same in any letter case and spacing', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.constantFrom(...Object.entries(MODIFIERS)), { selector: ([, name]) => name }),
      fc.constantFrom(...Object.entries(KEYS)),
      fc.constantFrom('+', ' + ', '+ '),
      fc.boolean(),
      (held, [key, code], joint, capitals) => {
        const text = ` ${[...held.map(([written]) => written), key].join(joint)} `;
        const chord = parseChord(capitals ? text.toUpperCase() : text, false);
        expect([chord.modifiers, chord.key.code]).toEqual([held.map(([, name]) => name), code]);
      },
    ),
    SEEDED,
  );
});

test('any text is a chord, or is refused with a short reason', () => {
  const pieces = fc.array(
    fc.oneof(fc.constantFrom('+', ' ', 'ctrl', 'constructor'), fc.string({ unit: 'binary' })),
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      let outcome: unknown;
      try {
        outcome = parseChord(parts.join(''), false).key.key;
      } catch (error) {
        outcome = error instanceof ToolError && error.message.length < 600 && error.code;
      }
      expect(outcome).toEqual(expect.stringMatching(/./s));
    }),
    SEEDED,
  );
});

test('a huge key name is refused with a short reason', () => {
  const property = fc.property(fc.constantFrom('+', ' ', 'ctrl+', ' +', '\ud800', '😀'), (piece) => {
    expect(() => parseChord(`${piece.repeat(1_000_000)}a`, false)).toThrow(/^.{1,300} is not a key.{1,400}$/);
  });
  fc.assert(property, { ...SEEDED, numRuns: 12 });
});

test('every printable ASCII character has a key that types it', () => {
  for (let code = 32; code < 127; code++) {
    const character = String.fromCharCode(code);
    expect(keyFor(character)).toMatchObject({ text: character, code: expect.stringMatching(/./) });
    expect(parseChord(character, false).key.text).toBe(character);
  }
});

test('Mod follows the platform, and editing shortcuts carry their edit on macOS', () => {
  expect([true, false].map((mac) => parseChord('Mod+a', mac).modifiers)).toEqual([['Meta'], ['Control']]);
  const onMac = (text: string) => editingCommands(parseChord(text, true), true);
  expect(['Mod+a', 'cmd+shift+z', 'alt+shift+left', 'cmd+k'].map(onMac)).toEqual([
    ['selectAll'],
    ['redo'],
    ['moveWordLeftAndModifySelection'],
    [],
  ]);
});
