import { act } from '../../acting/action.js';
import { pressOn } from '../../acting/pressing.js';
import { locate } from '../../acting/targets.js';
import { enterField } from '../../acting/typing.js';
import type { Handler } from '../../calls/dispatcher.js';
import { chord } from '../../input/keyboard.js';
import { foreseeKeys } from '../../policy/risky-keys.js';

export const pressKey: Handler<'browser_press_key'> = (
  { key, repeat = 1, target, tabId },
  call,
  { tabs },
) => {
  const pressed = chord(key);
  return tabs.use(call, 'act', { tabId, targets: [target] }, (page) =>
    act(page, async (action) => {
      let place = '';
      if (target !== undefined) {
        const handle = await locate(page, target, 'field');
        const { title } = await page.ask(handle, 'describe', handle.id);
        await foreseeKeys(page, { frame: handle.frame, handle }, [pressed]);
        action.summary = `focused ${title}`;
        await enterField(action, { ...handle, title, multiline: false }, 'keep');
        place = ` on ${title}`;
      }
      const note = (name: string) => {
        action.summary = `pressed ${name}${repeat > 1 ? ` ${repeat} times` : ''}${place}`;
      };
      await pressOn(action, pressed, note, repeat);
    }),
  );
};
