import { ToolError } from '@nexus/protocol';
import { chord, pressKeys } from '../input/keyboard.js';
import { type ClickOptions, clickMouse } from '../input/mouse.js';
import { vetPress } from '../policy/risky-presses.js';
import type { Handle } from '../tabs/page.js';
import type { Action } from './action.js';
import { type Aimed, type AimOptions, aimAt } from './aiming.js';

const MAX_DEFLECTIONS = 3;

/** Clicks a target exactly once. `onAimed` hears what is about to be clicked. `last` says that no input follows. */
export async function clickOn(
  action: Action,
  target: string | Handle,
  options: ClickOptions & AimOptions & { last?: boolean } = {},
  onAimed?: (aimed: Aimed) => void,
): Promise<Aimed> {
  const { page } = action;
  for (let attempt = 1; ; attempt++) {
    const first = await aimAt(page, target, { ...options, uncover: action.uncover });
    const vetted = await vetPress(action, first, () => aimAt(page, first, options), options);
    const aimed = vetted.spot;
    onAimed?.(aimed);
    const click = () => clickMouse(page, vetted, options);
    const last = options.last && !aimed.opensPicker;
    const delivery = await action.deliver(aimed.frame, 'press', aimed.id, click, { last });
    if (delivery !== 'deflected') return aimed.opensPicker ? closePicker(action, aimed) : aimed;
    if (attempt === MAX_DEFLECTIONS) {
      throw new ToolError(
        'NOT_ACTIONABLE',
        `${aimed.title} moves away or gets covered whenever the pointer reaches it. Nothing was clicked.`,
      );
    }
  }
}

/** Left open, it would swallow keys and show in no result. */
async function closePicker({ page, notes }: Action, aimed: Aimed): Promise<Aimed> {
  if (await page.ask(aimed, 'isOpen', aimed.id)) await pressKeys(page, aimed.frame, chord('Escape'));
  notes.push('its choices are drawn by the browser; set it with browser_fill_form');
  return aimed;
}

export function clickVerb({ button = 'left', count = 1, modifiers = [] }: ClickOptions): string {
  const kinds = [
    ...modifiers,
    ...(button === 'left' ? [] : [button]),
    ...(count === 1 ? [] : [count === 2 ? 'double' : 'triple']),
  ];
  return [...kinds, 'clicked'].join('-');
}
