import { act } from '../../acting/action.js';
import { chordName, pressOn } from '../../acting/pressing.js';
import { locate } from '../../acting/targets.js';
import { enterField } from '../../acting/typing.js';
import type { Handler } from '../../calls/dispatcher.js';
import { chord } from '../../input/keyboard.js';

export const pressKey: Handler<'browser_press_key'> = (
  { key, repeat = 1, target, tabId },
  call,
  { tabs },
) => {
  const pressed = chord(key);
  return tabs.use(call, 'act', { tabId, targets: [target] }, (page) =>
    act(page, async (action) => {
      action.summary = `pressed ${chordName(pressed)}${repeat > 1 ? ` ${repeat} times` : ''}`;
      if (target !== undefined) {
        const handle = await locate(page, target, 'field');
        const { title } = await page.ask(handle, 'describe', handle.id);
        await enterField(action, { ...handle, title, multiline: false }, 'keep');
        action.summary += ` on ${title}`;
      }
      await pressOn(action, pressed, repeat);
    }),
  );
};
