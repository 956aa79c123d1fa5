import type { Handlers } from '../calls/dispatcher.js';
import { batch } from './batch.js';
import { click } from './click.js';
import { computer } from './computer.js';
import { dialog } from './dialog.js';
import { fillForm } from './fill-form.js';
import { javascript } from './javascript.js';
import { navigate } from './navigate.js';
import { pressKey } from './press-key.js';
import { readPage } from './read-page.js';
import { screenshot } from './screenshot.js';
import { tabs } from './tabs.js';
import { type } from './type.js';

export const HANDLERS: Handlers = {
  browser_batch: batch,
  browser_click: click,
  browser_computer: computer,
  browser_dialog: dialog,
  browser_fill_form: fillForm,
  browser_javascript: javascript,
  browser_navigate: navigate,
  browser_press_key: pressKey,
  browser_read_page: readPage,
  browser_screenshot: screenshot,
  browser_tabs: tabs,
  browser_type: type,
};
