import { act } from '../../acting/action.js';
import { clickOn, clickVerb } from '../../acting/clicking.js';
import type { Handler } from '../../calls/dispatcher.js';
import { IS_MAC } from '../../input/keyboard.js';
import { parseModifier } from '../../input/keys.js';

export const click: Handler<'browser_click'> = (
  { target, button, count, modifiers = [], tabId },
  call,
  { tabs },
) => {
  const options = { button, count, modifiers: modifiers.map((name) => parseModifier(name, IS_MAC)) };
  return tabs.use(call, 'act', { tabId, targets: [target] }, (page) =>
    act(page, async (action) => {
      await clickOn(action, target, { ...options, last: true }, ({ title }) => {
        action.summary = `${clickVerb(options)} ${title}`;
      });
    }),
  );
};
