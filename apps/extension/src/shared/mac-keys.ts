import { type Chord, parseChord } from './keys.js';

/** How Windows and Linux edit text with Control, and the chord that does the same on macOS. */
const ON_MAC = new Map(
  Object.entries({
    ...Object.fromEntries([...'ACXVZBIU'].map((letter) => [`Key${letter}`, `Meta+${letter}`])),
    KeyY: 'Meta+Shift+Z',
    Home: 'Meta+ArrowUp',
    End: 'Meta+ArrowDown',
    ArrowLeft: 'Alt+ArrowLeft',
    ArrowRight: 'Alt+ArrowRight',
    ArrowUp: 'Alt+ArrowUp',
    ArrowDown: 'Alt+ArrowDown',
    Backspace: 'Alt+Backspace',
    Delete: 'Alt+Delete',
  }),
);

/**
 * The macOS chord for an editing chord with Control, which a model sends because it cannot know the system. Sent as
 * it is, Control+A would move to the start of the line there.
 */
export function macEquivalent({ modifiers, key, literal }: Chord): Chord | undefined {
  const held = modifiers.filter((modifier) => modifier !== 'Shift');
  const text = !literal && held.join() === 'Control' && ON_MAC.get(key.code);
  return text ? parseChord(modifiers.includes('Shift') ? `Shift+${text}` : text, true) : undefined;
}

/** Whether the key opens the menu of a focused select on macOS. */
export function opensMacMenu({ modifiers, key }: Chord): boolean {
  return !modifiers.includes('Meta') && ['Space', 'ArrowUp', 'ArrowDown'].includes(key.code);
}

const SHORTCUTS = new Map(
  Object.entries({ KeyA: 'selectAll', KeyC: 'copy', KeyX: 'cut', KeyV: 'paste', KeyZ: 'undo', KeyY: 'redo' }),
);

const MOVES = new Map(
  Object.entries({
    'Meta+ArrowLeft': 'moveToBeginningOfLine',
    'Meta+ArrowRight': 'moveToEndOfLine',
    'Meta+ArrowUp': 'moveToBeginningOfDocument',
    'Meta+ArrowDown': 'moveToEndOfDocument',
    'Alt+ArrowLeft': 'moveWordLeft',
    'Alt+ArrowRight': 'moveWordRight',
    'Alt+ArrowUp': 'moveToBeginningOfParagraph',
    'Alt+ArrowDown': 'moveToEndOfParagraph',
    Home: 'moveToBeginningOfLine',
    End: 'moveToEndOfLine',
    'Meta+Backspace': 'deleteToBeginningOfLine',
    'Alt+Backspace': 'deleteWordBackward',
    'Alt+Delete': 'deleteWordForward',
  }),
);

/**
 * On macOS the system, not the browser, turns shortcuts into edits, and it never sees our key events; so they
 * carry the edit themselves. That also makes the shortcuts with Command work on other systems.
 */
export function editingCommands({ modifiers, key }: Chord, mac: boolean): string[] {
  const shift = modifiers.includes('Shift');
  const held = modifiers.filter((modifier) => modifier !== 'Shift');
  const shortcut = held.join() === 'Meta' && SHORTCUTS.get(key.code);
  if (shortcut) return !shift ? [shortcut] : shortcut === 'undo' ? ['redo'] : [];
  const move = mac && MOVES.get([...held, key.code].join('+'));
  return move ? [shift && move.startsWith('move') ? `${move}AndModifySelection` : move] : [];
}
