import { ToolError } from '@nexus/protocol';
import { type DragEnd, dragMouse } from '../input/dragging.js';
import { vetPress } from '../policy/risky-presses.js';
import type { Action } from './action.js';
import type { Spot } from './aiming.js';

/**
 * Drags from a spot to a destination, and fails if the page did not take the drop.
 * @param start With an `id`, the press must hit that element.
 * @param aimAgain Finds the start anew after a question to the person.
 */
export async function dragFrom(
  action: Action,
  start: Spot & { id?: number },
  aimAgain: () => Promise<Spot & { id?: number }>,
  destination: (from: Spot) => Promise<DragEnd & { title: string }>,
): Promise<void> {
  if (start.secret)
    throw new ToolError('BLOCKED', `${start.title} holds a secret, which may not be dragged out of it.`);
  // A drag that ends where it began is a click, and "slide to pay" is a drag.
  const vetted = await vetPress(action, start, aimAgain);
  const from = vetted.spot;
  let accepted = true;
  let onto = '';
  action.summary = `began to drag ${from.title}`;
  action.moves = true;
  const delivery = await action.deliver(from.frame, 'press', from.id, async () => {
    accepted = await dragMouse(action.page, vetted, async () => {
      const to = await destination(from);
      await action.begin(to.frame);
      onto = to.title;
      action.summary = `dragged ${from.title} to ${onto}`;
      return to;
    });
  });
  if (delivery === 'deflected')
    throw new ToolError('NOT_ACTIONABLE', `${from.title} moved away under the pointer. Nothing was dragged.`);
  // A sortable list moves its item on the way, and may never ask for the drop itself.
  if (accepted) return;
  if ((await action.page.ask(from.frame, 'settle')).changes.some(({ ambient }) => !ambient)) return;
  throw new ToolError('NOT_ACTIONABLE', `${onto} does not accept a drop of ${from.title}.`);
}
