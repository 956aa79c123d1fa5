import { ToolError } from '@nexus/protocol';
import type { Receiver } from '../../../injected/actions/typing-log.js';
import type { Action } from '../action.js';
import { focusedIn } from '../actionability.js';
import { mayNeedApproval } from '../approval/input.js';
import { keysIn, vetKeys } from '../approval/keys.js';
import { chord, enterText, pressKeys, typeText } from '../keyboard.js';
import { returnToField } from '../left-field.js';
import type { ActionOptions } from '../wait-for-effects.js';
import { compare } from './compare.js';
import type { Entry, Verdict } from './driver.js';
import { pasteText } from './editor.js';
import { describeValue, type FieldHandle, fieldAt, focusField, readBack, unlessGone } from './field.js';
import { checkStoredSecret, enterStoredSecret, hasStoredSecret, notSecretField } from './stored-secret.js';
import { pressEnter } from './submit.js';
import { typeIntoBoxes } from './text.js';
import { VERIFIED } from './verdict.js';
import { requireVerified, verifyFields } from './verify.js';

/** A longer text could not be typed before the call times out. */
const MAX_TYPED = 5000;

export function checkTypable(text: string): void {
  if (text.length <= MAX_TYPED) return;
  throw new ToolError(
    'TOO_LARGE',
    `At most ${MAX_TYPED} characters are typed key by key, and this text has ${text.length}. Pass paste, or set it with browser_fill_form.`,
  );
}

interface TypeOptions {
  clear?: boolean;
  /** The field has the focus already, and its caret stays where it is. */
  focused?: boolean;
  paste?: boolean;
  /** Enter follows, so the call fails unless the field is known to hold the text. */
  submits?: boolean;
}

/**
 * Types or pastes into a field, and adds what it then holds to the summary.
 * @returns The fields whose values must not change before Enter is pressed.
 */
export async function typeInto(
  action: Action,
  field: FieldHandle,
  written: string,
  { clear = false, focused = false, paste = false, submits = false }: TypeOptions,
): Promise<Entry[]> {
  const { page } = action;
  const text = written.replace(/\r\n?/g, '\n');
  if (hasStoredSecret(text)) return typeStoredSecret(action, field, text, { clear, submits });
  page.call.typed.entered(field, written);
  if (!focused || clear) await focusField(action, field, clear ? 'select' : 'end');
  // Register the secret now: a one-time code is split over several inputs, and Enter may navigate before any read.
  if (field.secret) page.call.secrets.remember([{ name: '', value: text.trim() }]);
  const pastes = paste || needsPaste(field, text);
  action.summary = `began typing into ${field.title}`;
  let boxes: Entry[] = [];
  const send = async () => {
    if (pastes) await pasteText(page, field, text);
    else if (field.box && !/[\t\n]/.test(text)) boxes = await typeIntoBoxes(action, field, text);
    else await typeText(page, field.frame, text, { tabs: !field.multiline });
  };
  const type = async () => {
    if (clear && (field.value || field.concealed) && !field.terminal)
      await pressKeys(page, field.frame, chord('Backspace'));
    // This travels with the request that precedes the keys.
    page.ask(field, 'startTypingLog').catch(() => {});
    await action.deliver(field.frame, 'other', undefined, send);
  };
  await (text.length > 1 ? action.midway(type) : type());
  // A paste that the page handles sends no trusted event.
  if (text === '' || pastes) action.assumeArrived();
  action.sent = action.summary = `${pastes ? 'pasted' : 'typed'} into ${field.title}`;

  if (boxes.length > 1) {
    action.summary += ` and ${boxes.length === 2 ? 'the box' : `the ${boxes.length - 1} boxes`} after it`;
    requireVerified(action, forTypedCode(await verifyFields(action, boxes)), submits);
    return boxes;
  }
  const [typed, receivers = []] = await Promise.all([
    readBack(page, field),
    unlessGone(page.abortOnNavigation().ask(field, 'endTypingLog')),
    unlessGone(page.abortOnNavigation().ask(field, 'holdField', field.id, field.id)),
  ]);
  const isOwn = clear && !pastes && receivers.every(({ id }) => id === field.id);
  const now = typed && isOwn && keptDefault(typed, text) ? await replaceAtOnce(action, typed, text) : typed;
  if (!now) return [];
  if (now.value !== field.value) action.assumeArrived();
  const verdict = await judgeTyping(action, {
    before: clear ? '' : field.value,
    text,
    now,
    receivers,
    pastes,
    isAtEnd: clear || !focused || field.value === '',
  });
  if (!(now.secret && verdict === VERIFIED) && !(now.concealed && now.kind === 'editor'))
    action.summary += `, which holds ${describeValue(now)}`;
  requireVerified(action, [verdict], submits);
  return now.concealed ? [] : [{ field: now, expected: now.value }];
}

/** A field that is emptied may put a default or a prefix back, so that typing 5 into a quantity gives 15. */
function keptDefault(now: FieldHandle, text: string): boolean {
  const isLine = now.kind === 'text' && !now.multiline && !now.selected;
  return isLine && text !== '' && now.value.includes(text) && compare(now, text) === 'different';
}

async function replaceAtOnce(action: Action, field: FieldHandle, text: string) {
  const { page } = action;
  await focusField(action, { ...field, ready: false }, 'select');
  await enterText(page, field.frame, text);
  const [now] = await Promise.all([
    readBack(page, field),
    unlessGone(page.abortOnNavigation().ask(field, 'holdField', field.id, field.id)),
  ]);
  return now;
}

async function typeStoredSecret(
  action: Action,
  field: FieldHandle,
  text: string,
  { clear, submits = false }: TypeOptions,
): Promise<Entry[]> {
  const entries = await action.midway(() =>
    enterStoredSecret(action, field, text, { append: !clear && !field.selected }),
  );
  action.sent = action.summary = `entered the stored secret into ${field.title}`;
  const verdicts = await verifyFields(action, entries);
  const endsInEnter = text.endsWith('\n');
  requireVerified(action, entries.length > 1 ? forTypedCode(verdicts) : verdicts, submits || endsInEnter);
  if (endsInEnter && !submits) await pressEnter(action, entries, field.frame);
  return entries;
}

/** An editor indents each typed line by itself, on top of the text's own indentation, and Enter may pick a completion. */
function needsPaste({ multiline, code, terminal }: FieldHandle, text: string): boolean {
  return multiline && !terminal && (code ? /\n\s*\S/ : /\n[ \t]+\S/).test(text);
}

/** A page checks a code as its last digit arrives, and then may empty the boxes or move on. */
function forTypedCode(verdicts: Verdict[]): Verdict[] {
  if (verdicts.some(({ state }) => state === 'verified')) return verdicts;
  return [{ state: 'unknown', text: 'the page has emptied or removed the boxes since' }];
}

const TOOK_KEYS = 'the page took the keys, and left the field empty';

interface Typing {
  before: string;
  text: string;
  now: FieldHandle;
  /** The elements that got the keys, in order. */
  receivers: Receiver[];
  pastes: boolean;
  /** The caret was after all that the field held, so its whole value can be foretold. */
  isAtEnd: boolean;
}

async function judgeTyping(
  { page }: Action,
  { before, text, now, receivers, pastes, isAtEnd }: Typing,
): Promise<Verdict> {
  const others = receivers.filter(({ id }) => id !== now.id);
  if (others.length > 0) return judgeSpread(text, now, others);
  const gotInput = now.value !== before || receivers.some(({ edited }) => edited);
  // The text may have replaced a selection.
  const wholes = [before + text, text];
  const hasText = gotInput && now.value.includes(text);
  const mayHoldMore = !isAtEnd || now.kind === 'editor' || now.concealed;
  if (text === '' || (hasText && (mayHoldMore || wholes.includes(now.value)))) return VERIFIED;
  if (hasText && now.selected)
    return { state: 'unknown', text: 'the field has completed the text, and selected what it added' };
  if (gotInput && wholes.some((whole) => compare(now, whole) !== 'different'))
    return { state: 'verified', text: 'the field changed its format' };

  // Terminals, grids and code editors take keys through a field that stays empty, and draw the text elsewhere.
  const isUnchanged = now.value.trim() === before.trim();
  const drawsElsewhere = async () =>
    now.terminal ||
    ((now.multiline || pastes) &&
      (await page.ask(now, 'settledChanges')).changes.some(({ own, ambient }) => !own && !ambient));
  const tookKeys: Verdict = { state: 'verified', text: pastes ? undefined : TOOK_KEYS };
  if (now.concealed && (isUnchanged || now.kind === 'editor' || now.value === '')) {
    if (now.terminal || (await showsEnd(page, now, text))) return tookKeys;
    return { state: 'unknown', text: 'the page took the input, but does not show it as text' };
  }

  // A chat box sends its text at Enter, and a tag input makes a tag at a comma.
  const rest = /[\n,]([^\n,]*)$/.exec(text)?.[1];
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  if (!pastes && text.includes('\n') && (now.value === lastLine || !now.multiline)) {
    const state = now.value === lastLine ? 'verified' : 'unknown';
    return {
      state,
      text: 'each line break was sent as Enter, which made no new line here and may have submitted',
    };
  }
  if (!pastes && rest !== undefined && now.value.trim() === rest.trim() && (await showsTags(page, now, text)))
    return { state: 'verified', text: 'the field made a tag at each comma' };
  if (isUnchanged && (await drawsElsewhere())) return tookKeys;
  if (isUnchanged && now.multiline && (await page.ask(now, 'hasCanvas')))
    return {
      state: 'unknown',
      text: `${TOOK_KEYS}; only a screenshot shows whether it drew or dropped them`,
    };
  if (isUnchanged)
    return { state: 'different', text: `${now.title} refused the text; it holds ${describeValue(now)}` };
  // An editor may be meant to react, as by closing a bracket or making a heading of "# ".
  if (now.kind === 'editor') {
    const advice = pastes ? '' : '; with paste, it would not react to each key';
    return { state: 'unknown', text: `the editor does not show the text as it was sent${advice}` };
  }
  return { state: 'different', text: `${now.title} changed what was typed, and holds ${describeValue(now)}` };
}

/** Only the end of a text is looked for, since an editor or grid renders no more than what is near its caret. */
async function showsEnd(page: Action['page'], field: FieldHandle, text: string): Promise<boolean> {
  const end = text
    .trim()
    .split(/\s*[\t\n]\s*/)
    .slice(-1);
  await page.ask(field, 'waitForRest');
  return field.secret || (await page.ask(field, 'showsTexts', end)).every(Boolean);
}

async function showsTags(page: Action['page'], field: FieldHandle, text: string): Promise<boolean> {
  const shown = (await page.ask(field, 'widgetTexts', field.id)).join('\n');
  return text
    .split(',')
    .slice(0, -1)
    .every((tag) => shown.includes(tag.trim()));
}

/** The focus moved while the text was typed: at a tab, or because the page moved it. */
function judgeSpread(text: string, first: FieldHandle, others: Receiver[]): Verdict {
  const places = others.map(({ title, field }) =>
    field && !first.secret ? `${title}, which holds ${describeValue(field)}` : title,
  );
  const values = [first.value, ...others.map(({ field }) => field?.value)];
  const pieces = text.replace(/\t$/, '').split('\t');
  const isAsTyped =
    pieces.length === values.length && pieces.every((piece, index) => values[index]?.endsWith(piece));
  return {
    state: isAsTyped ? 'verified' : 'unknown',
    text: `the focus moved on, and the rest went to ${places.join(', then to ')}`,
  };
}

/** Types into the focused element, whether or not it is a field. */
export async function typeAtFocus(action: Action, text: string): Promise<ActionOptions> {
  checkTypable(text);
  const { page } = action;
  await returnToField(action);
  if (hasStoredSecret(text)) {
    const { handle, title = 'the page' } = await focusedIn(page);
    if (!handle) throw notSecretField(text, title);
    await checkStoredSecret(page, text, await fieldAt(page, handle));
  }
  if (mayNeedApproval(page)) {
    const receiver = (await focusedIn(page)).handle;
    page.call.typed.noteDestination(receiver && (await fieldAt(page, receiver)), text);
  }
  const focus = (await vetKeys(page, page.top, keysIn(text))) ?? (await focusedIn(page));
  const { frame, handle, title = 'the page' } = focus;
  const field = handle && (await fieldAt(page, handle));
  if (field?.typable) {
    await typeInto(action, field, text, { focused: true });
    return { setsFields: true, watch: field.searches || text.includes('\n') };
  }
  if (hasStoredSecret(text)) throw notSecretField(text, title);
  action.summary = `sent keys to ${title}, which is no text field`;
  await action.deliver(frame, 'other', undefined, () => typeText(page, frame, text, { tabs: true }));
  return {};
}
