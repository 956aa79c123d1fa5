import { ToolError } from '@nexus/protocol';
import { type Chord, clipboardUse, keyFor } from '../../../shared/keys.js';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';
import { isRiskyControl, isSendControl } from '../../policy/risky-names.js';
import { type Focus, focusedIn } from '../actionability.js';
import { changedMeanwhile, confirmInput, type InputRisk, MAX_QUESTIONS, mayNeedApproval } from './input.js';

/** Stands for any typed or inserted text in the approval checks. */
export const ANY_TEXT: Chord = {
  modifiers: [],
  key: { key: 'Unidentified', code: '', keyCode: 0, text: '…' },
};

type Receiver = Pick<Focus, 'frame' | 'handle'> & Partial<Pick<Focus, 'secret' | 'editable'>>;

/** Reduces a text to the keys that matter for approval: Enter, Space, and `ANY_TEXT` for the characters. */
export function keysIn(text: string): Chord[] {
  const named = [...new Set(text.replaceAll('\r', '\n').match(/[ \n]/g))].flatMap((one) => keyFor(one) ?? []);
  return [...(/[^\r\n]/.test(text) ? [ANY_TEXT] : []), ...named.map((key) => ({ modifiers: [], key }))];
}

export function typesCharacter({ modifiers, key }: Chord): boolean {
  return !!key.text && key.key !== 'Enter' && modifiers.every((modifier) => modifier === 'Shift');
}

/** Whether `vetKeys` must run before each press of this key. */
export function needsVetting(page: Page, chord: Chord): boolean {
  const use = clipboardUse(chord);
  return (
    use === 'copy' || (mayNeedApproval(page) && (!!use || typesCharacter(chord) || !!activatingKey(chord)))
  );
}

/**
 * Gets approval to send these keys to the focused element, and returns it. Returns undefined if they need no check.
 * @param frame The frame that last had the focus.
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
    await page.approveAction(focus.frame);
    const risks = await risksOf(page, focus, chords);
    if (risks.length === 0 || JSON.stringify(risks) === JSON.stringify(allowed?.risks)) return focus;
    for (const risk of risks) await confirmInput(page, focus.frame, risk);
    allowed = { focus, risks };
  }
  throw changedMeanwhile();
}

/** Gets approval for keys before their element is focused, so that `vetKeys` does not have to ask later. */
export async function approveKeysAhead(page: Page, receiver: Receiver, chords: Chord[]): Promise<void> {
  if (!mayNeedApproval(page)) return;
  await page.approveAction(receiver.frame);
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
    // In a chat box, Shift+Enter inserts a line break and sends nothing.
    if (key === 'Enter' && receiver.editable === 'lines' && chord.modifiers.join() === 'Shift') continue;
    const control = (await page.ask(handle ?? frame, 'activatedByKey', key, handle?.id)).find((found) =>
      found.beside ? isSendControl(found) : isRiskyControl(found),
    );
    if (control) risks.push({ kind: 'control', subject: control.subject });
  }
  return risks;
}

/** Returns the key if it can activate a control: Enter, Space, or an access key such as Alt+S. */
function activatingKey({ modifiers, key }: Chord): string | undefined {
  const activates =
    key.key === 'Enter' || key.key === ' ' || (modifiers.includes('Alt') && key.key.length === 1);
  return activates ? key.key : undefined;
}

function isSameFocus(a: Focus, b: Focus): boolean {
  return a.frame === b.frame && a.handle?.document === b.handle?.document && a.handle?.id === b.handle?.id;
}
