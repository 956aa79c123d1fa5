import { ToolError } from '@nexus/protocol';
import { type Chord, clipboardUse, keyFor } from '../../../shared/keys.js';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';
import { isRiskyControl, isSendControl } from '../../policy/risky-names.js';
import { type Focus, focusedIn } from '../actionability.js';
import { changedMeanwhile, confirmInput, type InputRisk, MAX_QUESTIONS, mayNeedApproval } from './input.js';

/** Text that arrives without a key of its own. */
export const ANY_TEXT: Chord = {
  modifiers: [],
  key: { key: 'Unidentified', code: '', keyCode: 0, text: '…' },
};

type Receiver = Pick<Focus, 'frame' | 'handle'> & Partial<Pick<Focus, 'secret' | 'editable'>>;

/** The kinds of key in a text that can matter. */
export function keysIn(text: string): Chord[] {
  const named = [...new Set(text.replaceAll('\r', '\n').match(/[ \n]/g))].flatMap((one) => keyFor(one) ?? []);
  return [...(/[^\r\n]/.test(text) ? [ANY_TEXT] : []), ...named.map((key) => ({ modifiers: [], key }))];
}

export function typesCharacter({ modifiers, key }: Chord): boolean {
  return !!key.text && key.key !== 'Enter' && modifiers.every((modifier) => modifier === 'Shift');
}

/** Whether `vetKeys` has to see this key before each press. */
export function needsVetting(page: Page, chord: Chord): boolean {
  const use = clipboardUse(chord);
  return (
    use === 'copy' || (mayNeedApproval(page) && (!!use || typesCharacter(chord) || !!activatingKey(chord)))
  );
}

/**
 * Resolves once these keys may go to where the focus is, and tells where that is. Nothing, if no question could come.
 * @param frame Where the focus was last known to be.
 */
export async function vetKeys(page: Page, frame: Frame, chords: Chord[]): Promise<Focus | undefined> {
  if (!chords.some((chord) => needsVetting(page, chord))) return undefined;
  let allowed: { focus: Focus; risks: InputRisk[] } | undefined;
  for (let round = 0; round <= MAX_QUESTIONS; round++) {
    const inFrame = await focusedIn(page, frame);
    const focus = inFrame.handle || frame === page.top ? inFrame : await focusedIn(page);
    if (allowed && !isSameFocus(allowed.focus, focus)) break;
    if (focus.secret && chords.some((chord) => clipboardUse(chord) === 'copy'))
      throw new ToolError('BLOCKED', `${focus.title} holds a secret, which may not be copied or cut.`);
    await page.permit(focus.frame);
    const risks = await risksOf(page, focus, chords);
    if (risks.length === 0 || JSON.stringify(risks) === JSON.stringify(allowed?.risks)) return focus;
    for (const risk of risks) await confirmInput(page, focus.frame, risk);
    allowed = { focus, risks };
  }
  throw changedMeanwhile();
}

/** Asks about keys that an element is going to get, before it is touched at all. `vetKeys` then finds them allowed. */
export async function approveKeysAhead(page: Page, receiver: Receiver, chords: Chord[]): Promise<void> {
  if (!mayNeedApproval(page)) return;
  await page.permit(receiver.frame);
  for (const risk of await risksOf(page, receiver, chords)) await confirmInput(page, receiver.frame, risk);
}

async function risksOf(page: Page, receiver: Receiver, chords: Chord[]): Promise<InputRisk[]> {
  const { frame, handle } = receiver;
  const risks: InputRisk[] = [];
  const pastes = chords.some((chord) => clipboardUse(chord) === 'paste');
  if (pastes || (receiver.secret !== false && chords.some(typesCharacter))) {
    const field = handle && (await page.ask(handle, 'asField', handle.id));
    if (field?.secret) page.call.typed.reachedSecret();
    if (pastes || field?.secret)
      risks.push({ kind: pastes ? 'paste' : 'secretField', subject: field?.subject });
  }
  for (const chord of chords) {
    const key = activatingKey(chord);
    if (!key || (key === ' ' && receiver.editable)) continue;
    // In a message box, Shift+Enter is the way to a new line.
    if (key === 'Enter' && receiver.editable === 'lines' && chord.modifiers.join() === 'Shift') continue;
    const control = (await page.ask(handle ?? frame, 'activatedByKey', key, handle?.id)).find((found) =>
      found.beside ? isSendControl(found) : isRiskyControl(found),
    );
    if (control) risks.push({ kind: 'control', subject: control.subject });
  }
  return risks;
}

/** Enter, Space, or the character of an access key. */
function activatingKey({ modifiers, key }: Chord): string | undefined {
  const activates =
    key.key === 'Enter' || key.key === ' ' || (modifiers.includes('Alt') && key.key.length === 1);
  return activates ? key.key : undefined;
}

function isSameFocus(a: Focus, b: Focus): boolean {
  return a.frame === b.frame && a.handle?.document === b.handle?.document && a.handle?.id === b.handle?.id;
}
