import { ToolError } from '@nexus/protocol';
import type { KeptChoice } from '../../../injected/actions/choices.js';
import { quote, shorten } from '../../../shared/text.js';
import type { Action } from '../action.js';
import { waitForActionable } from '../actionability.js';
import { clickOn } from '../click.js';
import { chord, enterText, pressKeys, typeText } from '../keyboard.js';
import { chooseFromGroup } from './choices.js';
import { chooseFromCombobox, chooseThroughStandIn } from './combobox.js';
import { compare } from './compare.js';
import { describeValue, enterField, type FieldHandle, readBack } from './field.js';

export type FieldValue = string | boolean | string[];
/** What a field must still hold when the others are set. A number is a slider's position. */
export type Expected = string | boolean | number | KeptChoice[];

const YES = /^(true|yes|on|checked|1)$/i;
const NO = /^(false|no|off|unchecked|0)$/i;
const MAX_SLIDER_KEYS = 1000;

/** Sets a field in the way that its kind takes a value. Returns what to expect there, unless the field has gone. */
export async function setField(
  action: Action,
  field: FieldHandle,
  value: FieldValue,
): Promise<Expected | undefined> {
  const { page } = action;
  const wrong = (expected: string) => new ToolError('INVALID_ARGUMENTS', `${field.title} takes ${expected}.`);
  const text = () => {
    if (typeof value !== 'string') throw wrong('a string');
    return value;
  };
  const list = () => (Array.isArray(value) ? value : [text()]);
  /** The page's errors say what is wrong, and leave naming the field to us. */
  const named = (error: unknown) => {
    const own =
      error instanceof ToolError &&
      ['INVALID_ARGUMENTS', 'TARGET_NOT_FOUND', 'NOT_ACTIONABLE'].includes(error.code);
    throw own ? new ToolError(error.code, `${field.title} ${error.message}.`) : error;
  };

  switch (field.kind) {
    case 'text':
      if (!field.typable)
        throw new ToolError('NOT_ACTIONABLE', `${field.title} is read-only. If it opens a picker, click it.`);
      await replaceText(action, field, text());
      return text();
    case 'toggle': {
      const on = typeof value === 'boolean' ? value : YES.test(String(value).trim());
      if (!on && value !== false && !NO.test(String(value).trim())) throw wrong('true or false');
      if (field.checked && !on && field.role.endsWith('radio'))
        throw wrong('only true: choose another radio to clear it');
      if (field.checked !== on) await clickOn(action, field);
      return on;
    }
    case 'select':
      if (field.standIn !== undefined) return chooseThroughStandIn(action, field, field.standIn, list());
      await enterField(action, field, 'keep');
      return page.ask(field, 'selectOptions', field.id, list()).catch(named);
    case 'picker':
      await enterField(action, field, 'keep');
      return page.ask(field, 'setPicker', field.id, text().trim()).catch(named);
    case 'slider':
      if (!text().trim() || Number.isNaN(Number(value))) throw wrong('a number');
      await slide(action, field, Number(value));
      return Number(value);
    case 'combobox':
      return chooseFromCombobox(action, field, Array.isArray(value) ? value : text());
    case 'choices':
      return chooseFromGroup(action, field, list());
    case 'file':
      throw wrong('files, through browser_upload');
    case 'none':
      await waitForActionable(page, field);
      throw new ToolError(
        'NOT_ACTIONABLE',
        `${field.title} is not a form field. Click it, or target the field itself.`,
      );
  }
}

async function replaceText(action: Action, field: FieldHandle, text: string): Promise<void> {
  const { page } = action;
  await enterField(action, field, 'select');
  if (text === '') return pressKeys(page, field.frame, chord('Backspace'));
  await enterText(page, field.frame, text);
  const now = await readBack(page, field);
  if (!now || compare(now, text) !== 'different' || text.length > 100 || field.multiline) return;
  // Some masks only understand keys.
  await enterField(action, field, 'select');
  await pressKeys(page, field.frame, chord('Backspace'));
  await typeText(page, field.frame, text.replace(/\s/g, ' '), { paced: true });
}

/** An ARIA slider moves by its arrow keys, in steps that only trying reveals. */
async function slide(action: Action, field: FieldHandle, wanted: number): Promise<void> {
  const { page } = action;
  await enterField(action, field, 'keep');
  let [down, up] = field.role === 'slider' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowDown', 'ArrowUp'];
  let now = field;
  for (let keys = 0, step = 0; keys < MAX_SLIDER_KEYS && Math.abs(wanted - now.number) > step / 2; ) {
    const repeat =
      step === 0 ? 1 : Math.min(Math.max(Math.round(Math.abs(wanted - now.number) / step), 1), 100);
    await pressKeys(page, field.frame, chord(wanted > now.number ? up : down), repeat);
    await page.ask(field, 'nextFrame');
    const next = await readBack(page, field);
    if (!next) break;
    // An upright or right-to-left slider.
    if ((next.number - now.number) * (wanted - now.number) <= 0) {
      if (down === 'ArrowDown') break;
      [down, up] = ['ArrowDown', 'ArrowUp'];
    }
    step ||= Math.abs(next.number - now.number);
    keys += repeat;
    now = next;
  }
  if (compare(now, wanted) !== 'same') {
    throw new ToolError(
      'NOT_ACTIONABLE',
      `${field.title} does not reach ${quote(shorten(String(wanted), 40))}; it stands at ${describeValue(now)}.`,
    );
  }
}
