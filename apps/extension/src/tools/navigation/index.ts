import { askUser } from './ask-user.js';
import { dialog } from './dialog.js';
import { navigate } from './navigate.js';
import { tabs } from './tabs.js';

export const NAVIGATION_HANDLERS = {
  browser_tabs: tabs,
  browser_navigate: navigate,
  browser_dialog: dialog,
  browser_ask_user: askUser,
};
