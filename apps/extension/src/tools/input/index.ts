import { click } from './click.js';
import { computer } from './computer.js';
import { drag } from './drag.js';
import { fillForm } from './fill-form.js';
import { hover } from './hover.js';
import { pressKey } from './press-key.js';
import { type } from './type.js';

export const INPUT_HANDLERS = {
  browser_click: click,
  browser_type: type,
  browser_press_key: pressKey,
  browser_fill_form: fillForm,
  browser_hover: hover,
  browser_drag: drag,
  browser_computer: computer,
};
