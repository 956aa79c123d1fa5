import { ToolError } from '@nexus/protocol';
import type { FieldKind } from '../../../injected/actions/fields.js';
import { waitForActionable } from '../actionability.js';
import { clickOn } from '../click.js';
import { chooseFromGroup } from './choices.js';
import { chooseFromCombobox, chooseThroughStandIn, inspectChoices } from './combobox.js';
import { asList, asText, type Driver, invalidValue } from './driver.js';
import { EDITOR } from './editor.js';
import { type FieldHandle, focusField, readBack } from './field.js';
import { checkReached, SLIDER } from './slider.js';
import { TEXT } from './text.js';

const YES = /^(true|yes|on|checked|1)$/i;
const NO = /^(false|no|off|unchecked|0)$/i;

export const DRIVERS: Record<FieldKind, Driver> = {
  text: TEXT,
  editor: EDITOR,
  slider: SLIDER,

  toggle: {
    async set(action, field, value) {
      const on = typeof value === 'boolean' ? value : YES.test(String(value).trim());
      if (!on && value !== false && !NO.test(String(value).trim()))
        throw invalidValue(field, 'true or false');
      if (field.checked && !on && field.role.endsWith('radio'))
        throw invalidValue(field, 'only true: choose another radio to clear it');
      // A box with three states may have to pass through the third.
      let now: FieldHandle | undefined = field;
      for (let clicks = 0; now && now.checked !== on && clicks < 2; clicks++) {
        const before: FieldHandle['checked'] = now.checked;
        await clickOn(action, field);
        if (before === 'mixed') await action.page.ask(field, 'waitForRest');
        now = field.threeState ? await readBack(action.page, field) : undefined;
        if (now?.checked === before) break;
      }
      return [{ field, expected: on }];
    },
  },

  select: {
    async set(action, field, value) {
      const labels = asList(field, value);
      if (field.standIn !== undefined)
        return [await chooseThroughStandIn(action, field, field.standIn, labels)];
      await focusField(action, field, 'keep');
      const expected = await action.page
        .ask(field, 'selectOptions', field.id, labels)
        .catch(withTitleOf(field));
      return [{ field, expected }];
    },
  },

  picker: {
    async set(action, field, value) {
      const { page } = action;
      await focusField(action, field, 'keep');
      const text = asText(field, value).trim();
      const expected = await page.ask(field, 'setPicker', field.id, text).catch(withTitleOf(field));
      if (field.role === 'slider') checkReached((await readBack(page, field)) ?? field, expected);
      return [{ field, expected }];
    },
  },

  combobox: {
    set: async (action, field, value) => [
      await chooseFromCombobox(action, field, Array.isArray(value) ? value : asText(field, value)),
    ],
    inspect: inspectChoices,
  },

  choices: {
    set: async (action, field, value) => [
      { field, expected: await chooseFromGroup(action, field, asList(field, value)) },
    ],
  },

  file: { set: (_, field) => Promise.reject(invalidValue(field, 'files, through browser_upload')) },

  none: {
    async set({ page }, field) {
      await waitForActionable(page, field);
      throw new ToolError(
        'NOT_ACTIONABLE',
        `${field.title} is not a form field. Click it, or target the field itself.`,
      );
    },
  },
};

/** Returns a `catch` handler that puts the field's title before an error message from the injected script. */
function withTitleOf({ title }: FieldHandle): (error: unknown) => never {
  return (error) => {
    const own =
      error instanceof ToolError &&
      ['INVALID_ARGUMENTS', 'TARGET_NOT_FOUND', 'NOT_ACTIONABLE'].includes(error.code);
    throw own ? new ToolError(error.code, `${title} ${error.message}.`) : error;
  };
}
