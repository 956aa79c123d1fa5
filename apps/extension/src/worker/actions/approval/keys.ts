import { ToolError } from '@nexus/protocol';
import { type Chord, clipboardUse } from '../../../shared/keys.js';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';
import { isRiskyControl, isSendControl } from '../../policy/risky-names.js';
import { type Focus, focusedIn } from '../actionability.js';
import {
  changedMeanwhile,
  confirmInput,
  controlRisk,
  type InputRisk,
  MAX_QUESTIONS,
  mayNeedApproval,
} from './input.js';

/** Stands for any typed or inserted text in the approval checks. */
export const ANY_TEXT: Chord = {
  modifiers: [],
  key: { key: 'Unidentified', code: '', keyCode: 0, text: '…' },
};

type Receiver = Pick<Focus, 'frame' | 'handle'> & Partial<Pick<Focus, 'secret' | 'editable'>>;

/** What has to be approved before a text is typed. Enter and Space are approved one by one, as the page then is. */
export function keysIn(text: string): Chord[] {
  return /[^\r\n]/.test(text) ? [ANY_TEXT] : [];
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
  let allowed: Focus | undefined;
  for (let round = 0; round <= MAX_QUESTIONS; round++) {
    const inFrame = await focusedIn(page, frame);
    const focus = inFrame.handle || frame === page.top ? inFrame : await focusedIn(page);
    if (allowed && !isSameFocus(allowed, focus)) break;
    if (focus.secret && chords.some((chord) => clipboardUse(chord) === 'copy'))
      throw new ToolError('BLOCKED', `${focus.title} holds a secret, which may not be copied or cut.`);
    await page.approveAction(focus.frame);
    let asked = false;
    for (const risk of [
      ...(await fieldRisks(page, focus, chords)),
      ...(await controlRisks(page, focus, chords)),
    ])
      asked = (await confirmInput(page, focus.frame, risk)) || asked;
    if (!asked) return focus;
    allowed = focus;
  }
  throw changedMeanwhile();
}

/** Gets approval for typing or pasting before the field is focused, so that `vetKeys` does not have to ask later. */
export async function approveKeysAhead(page: Page, receiver: Receiver, chords: Chord[]): Promise<void> {
  if (!mayNeedApproval(page)) return;
  await page.approveAction(receiver.frame);
  for (const risk of await fieldRisks(page, receiver, chords)) await confirmInput(page, receiver.frame, risk);
}

async function fieldRisks(page: Page, { handle, secret }: Receiver, chords: Chord[]): Promise<InputRisk[]> {
  const pastes = chords.some((chord) => clipboardUse(chord) === 'paste');
  if (!pastes && (secret === false || !chords.some(typesCharacter))) return [];
  const field = handle && (await page.ask(handle, 'asField', handle.id));
  if (field?.secret) page.call.typed.reachedSecret();
  if (!pastes && !field?.secret) return [];
  return [{ kind: pastes ? 'paste' : 'secretField', subject: field?.subject, element: handle }];
}

async function controlRisks(page: Page, receiver: Receiver, chords: Chord[]): Promise<InputRisk[]> {
  const { frame, handle } = receiver;
  const risks: InputRisk[] = [];
  for (const chord of chords) {
    const key = activatingKey(chord);
    if (!key || (key === ' ' && receiver.editable)) continue;
    // In a chat box, Shift+Enter inserts a line break and sends nothing.
    if (key === 'Enter' && receiver.editable === 'lines' && chord.modifiers.join() === 'Shift') continue;
    const control = (await page.ask(handle ?? frame, 'activatedByKey', key, handle?.id)).find((found) =>
      found.beside ? isSendControl(found) : isRiskyControl(found),
    );
    if (control) risks.push(await controlRisk(page, page.handle(frame, control.id), control.subject));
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
