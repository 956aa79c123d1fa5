import { click } from './click.js';
import { computer } from './computer.js';
import { fillForm } from './fill-form.js';
import { pressKey } from './press-key.js';
import { type } from './type.js';

export const INPUT_HANDLERS = {
  browser_click: click,
  browser_type: type,
  browser_press_key: pressKey,
  browser_fill_form: fillForm,
  browser_computer: computer,
};
