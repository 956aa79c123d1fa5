import { ToolError } from '@nexus/protocol';
import type { KeptChoice } from '../../../injected/actions/choices.js';
import type { FieldKind } from '../../../injected/actions/fields.js';
import { quote, shorten } from '../../../shared/text.js';
import type { Action } from '../action.js';
import { waitForActionable } from '../actionability.js';
import { clickOn } from '../click.js';
import { chord, enterText, pressKeys, typeText } from '../keyboard.js';
import { chooseFromGroup } from './choices.js';
import { chooseFromCombobox, chooseThroughStandIn } from './combobox.js';
import { compare } from './compare.js';
import { describeValue, type FieldHandle, focusField, readBack } from './field.js';

export type FieldValue = string | boolean | string[];
/** The value that a field must still have after the other fields are set. A number is a slider's position. */
export type Expected = string | boolean | number | KeptChoice[];

const YES = /^(true|yes|on|checked|1)$/i;
const NO = /^(false|no|off|unchecked|0)$/i;
const MAX_SLIDER_KEYS = 1000;

/** Sets a field, and returns the value to expect there, or undefined if the field has been removed. */
type Driver = (action: Action, field: FieldHandle, value: FieldValue) => Promise<Expected | undefined>;

/** Sets each kind of field. Afterwards, `readBack` and `compare` verify all kinds in the same way. */
export const DRIVERS: Record<FieldKind, Driver> = {
  async text(action, field, value) {
    if (!field.typable)
      throw new ToolError('NOT_ACTIONABLE', `${field.title} is read-only. If it opens a picker, click it.`);
    const text = asText(field, value);
    await replaceText(action, field, text);
    return text;
  },

  async toggle(action, field, value) {
    const on = typeof value === 'boolean' ? value : YES.test(String(value).trim());
    if (!on && value !== false && !NO.test(String(value).trim())) throw invalidValue(field, 'true or false');
    if (field.checked && !on && field.role.endsWith('radio'))
      throw invalidValue(field, 'only true: choose another radio to clear it');
    if (field.checked !== on) await clickOn(action, field);
    return on;
  },

  async select(action, field, value) {
    if (field.standIn !== undefined)
      return chooseThroughStandIn(action, field, field.standIn, asList(field, value));
    await focusField(action, field, 'keep');
    return action.page.ask(field, 'selectOptions', field.id, asList(field, value)).catch(withTitleOf(field));
  },

  async picker(action, field, value) {
    await focusField(action, field, 'keep');
    return action.page
      .ask(field, 'setPicker', field.id, asText(field, value).trim())
      .catch(withTitleOf(field));
  },

  async slider(action, field, value) {
    if (!asText(field, value).trim() || Number.isNaN(Number(value))) throw invalidValue(field, 'a number');
    await slide(action, field, Number(value));
    return Number(value);
  },

  combobox: (action, field, value) =>
    chooseFromCombobox(action, field, Array.isArray(value) ? value : asText(field, value)),

  choices: (action, field, value) => chooseFromGroup(action, field, asList(field, value)),

  file: (_, field) => Promise.reject(invalidValue(field, 'files, through browser_upload')),

  async none({ page }, field) {
    await waitForActionable(page, field);
    throw new ToolError(
      'NOT_ACTIONABLE',
      `${field.title} is not a form field. Click it, or target the field itself.`,
    );
  },
};

function invalidValue({ title }: FieldHandle, expected: string): ToolError {
  return new ToolError('INVALID_ARGUMENTS', `${title} takes ${expected}.`);
}

function asText(field: FieldHandle, value: FieldValue): string {
  if (typeof value !== 'string') throw invalidValue(field, 'a string');
  return value;
}

function asList(field: FieldHandle, value: FieldValue): string[] {
  return Array.isArray(value) ? value : [asText(field, value)];
}

/** Returns a `catch` handler that puts the field's title before an error message from the injected script. */
function withTitleOf({ title }: FieldHandle): (error: unknown) => never {
  return (error) => {
    const own =
      error instanceof ToolError &&
      ['INVALID_ARGUMENTS', 'TARGET_NOT_FOUND', 'NOT_ACTIONABLE'].includes(error.code);
    throw own ? new ToolError(error.code, `${title} ${error.message}.`) : error;
  };
}

async function replaceText(action: Action, field: FieldHandle, text: string): Promise<void> {
  const { page } = action;
  await focusField(action, field, 'select');
  if (text === '') return pressKeys(page, field.frame, chord('Backspace'));
  await enterText(page, field.frame, text);
  const now = await readBack(page, field);
  if (!now || compare(now, text) !== 'different' || text.length > 100 || field.multiline) return;
  // Some input masks react only to key events.
  await focusField(action, field, 'select');
  await pressKeys(page, field.frame, chord('Backspace'));
  await typeText(page, field.frame, text.replace(/\s/g, ' '), { paced: true });
}

/** Moves an ARIA slider with the arrow keys. Its step size is unknown until a key has been pressed. */
async function slide(action: Action, field: FieldHandle, wanted: number): Promise<void> {
  const { page } = action;
  await focusField(action, field, 'keep');
  let [down, up] = field.role === 'slider' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowDown', 'ArrowUp'];
  let now = field;
  for (let keys = 0, step = 0; keys < MAX_SLIDER_KEYS && Math.abs(wanted - now.number) > step / 2; ) {
    const repeat =
      step === 0 ? 1 : Math.min(Math.max(Math.round(Math.abs(wanted - now.number) / step), 1), 100);
    await pressKeys(page, field.frame, chord(wanted > now.number ? up : down), repeat);
    await page.ask(field, 'nextFrame');
    const next = await readBack(page, field);
    if (!next) break;
    // The slider is vertical or right-to-left, so try the other pair of arrow keys.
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
