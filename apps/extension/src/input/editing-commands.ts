import type { Chord } from './keys.js';

const SHORTCUTS = new Map(
  Object.entries({ KeyA: 'selectAll', KeyC: 'copy', KeyX: 'cut', KeyV: 'paste', KeyZ: 'undo', KeyY: 'redo' }),
);

const MAC_MOVES = new Map(
  Object.entries({
    'Meta+ArrowLeft': 'moveToBeginningOfLine',
    'Meta+ArrowRight': 'moveToEndOfLine',
    'Meta+ArrowUp': 'moveToBeginningOfDocument',
    'Meta+ArrowDown': 'moveToEndOfDocument',
    'Alt+ArrowLeft': 'moveWordLeft',
    'Alt+ArrowRight': 'moveWordRight',
    Home: 'moveToBeginningOfLine',
    End: 'moveToEndOfLine',
    'Meta+Backspace': 'deleteToBeginningOfLine',
    'Alt+Backspace': 'deleteWordBackward',
    'Alt+Delete': 'deleteWordForward',
  }),
);

/**
 * On macOS the system, not the browser, turns shortcuts into edits, and it never sees our key events; so they
 * carry the edit themselves. Control and Command both work everywhere, since a model cannot know the platform.
 */
export function editingCommands({ modifiers, key }: Chord, mac: boolean): string[] {
  const shift = modifiers.includes('Shift');
  const held = modifiers.filter((modifier) => modifier !== 'Shift');
  const shortcut =
    held.length === 1 && (held[0] === 'Meta' || (mac && held[0] === 'Control')) && SHORTCUTS.get(key.code);
  if (shortcut) return !shift ? [shortcut] : shortcut === 'undo' ? ['redo'] : [];
  const move = mac && MAC_MOVES.get([...held, key.code].join('+'));
  return move ? [shift && move.startsWith('move') ? `${move}AndModifySelection` : move] : [];
}

/** What a shortcut does with the clipboard, on any platform. Cutting counts as copying. */
export function clipboardUse({ modifiers, key: { code } }: Chord): 'copy' | 'paste' | undefined {
  const command = modifiers.includes('Control') || modifiers.includes('Meta');
  const shift = modifiers.includes('Shift');
  if ((command && code === 'KeyV') || (shift && code === 'Insert')) return 'paste';
  const copies = (command && ['KeyC', 'KeyX', 'Insert'].includes(code)) || (shift && code === 'Delete');
  return copies ? 'copy' : undefined;
}
