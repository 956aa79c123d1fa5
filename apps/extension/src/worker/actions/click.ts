import { ToolError } from '@nexus/protocol';
import { modifierBits } from '../../shared/keys.js';
import { ignoreCodes } from '../browser/errors.js';
import type { Handle, Page } from '../page/page.js';
import type { Action } from './action.js';
import { type ActionabilityOptions, type Actionable, waitForActionable } from './actionability.js';
import { type Vetted, vetPress } from './approval/clicks.js';
import { chord, pressKeys } from './keyboard.js';
import { type ClickOptions, type MouseInput, type MousePoint, sendMouse } from './mouse.js';

const MAX_ATTEMPTS = 3;

/** Clicks a target exactly once. `onActionable` is called just before the click. `last` means no input follows. */
export async function clickOn(
  action: Action,
  target: string | Handle,
  options: ClickOptions & ActionabilityOptions & { last?: boolean } = {},
  onActionable?: (actionable: Actionable) => unknown,
): Promise<Actionable> {
  const { page } = action;
  for (let attempt = 1; ; attempt++) {
    const first = await waitForActionable(page, target, { ...options, uncover: action.uncover });
    if (attempt === 1) await page.announce({ kind: 'click', handle: first });
    const vetted = await vetPress(action, first, () => waitForActionable(page, first, options), options);
    const actionable = vetted.position;
    await onActionable?.(actionable);
    const click = () => clickMouse(page, vetted, options);
    const last = options.last && !actionable.opensPicker;
    const delivery = await action.deliver(actionable.frame, 'press', actionable.id, click, { last });
    // Another try would press twice, and some controls act on the press.
    if (delivery === 'slipped')
      throw new ToolError(
        'NOT_ACTIONABLE',
        `${actionable.title} moved away between the press and the release, so it got no click. Unless the press has done what you wanted, call again.`,
      );
    if (delivery !== 'deflected') {
      if (actionable.opensPicker) await closePicker(action, actionable);
      return actionable;
    }
    if (attempt === MAX_ATTEMPTS) {
      throw new ToolError(
        'NOT_ACTIONABLE',
        `${actionable.title} moves away or gets covered whenever the pointer reaches it. Nothing was clicked.`,
      );
    }
  }
}

/**
 * An open native picker would swallow key presses, and no result would show that it is open. A press does not open a
 * select, but the page's own script can.
 */
export async function closePicker({ page, notes }: Action, picker: Handle): Promise<void> {
  const isOpen = await page.ask(picker, 'isOpen', picker.id).catch(ignoreCodes('STALE_REF'));
  if (isOpen) await pressKeys(page, picker.frame, chord('Escape'));
  notes.push('its choices are drawn by the browser; set it with browser_fill_form');
}

export function clickVerb({ button = 'left', count = 1, modifiers = [] }: ClickOptions): string {
  const kinds = [
    ...modifiers,
    ...(button === 'left' ? [] : [button]),
    ...(count === 1 ? [] : [count === 2 ? 'double' : 'triple']),
  ];
  return [...kinds, 'clicked'].join('-');
}

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };

/** Sends all the mouse events at once, since awaiting the move first would cost an animation frame. */
export async function clickMouse(
  page: Page,
  { position: place }: Vetted<MousePoint>,
  { button = 'left', count = 1, modifiers = [] }: ClickOptions,
): Promise<void> {
  const shared = { modifiers: modifierBits(modifiers) };
  const events: MouseInput[] = [{ ...shared, type: 'mouseMoved' }];
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    events.push(
      { ...shared, type: 'mousePressed', button, buttons: BUTTON_BITS[button], clickCount, force: 0.5 },
      { ...shared, type: 'mouseReleased', button, buttons: 0, clickCount },
    );
  }
  const { drops } = page.tab;
  await Promise.all(events.map((event) => sendMouse(page, place, event)));
  if (page.tab.drops === drops) return;
  // The press may open a password manager's iframe. That detaches the debugger, which can lose the release event.
  const seen = await page.abortOnNavigation().ask(place.frame, 'buttonEvents');
  const release = events[seen + 1];
  if (release?.type === 'mouseReleased') await sendMouse(page, place, release);
}
