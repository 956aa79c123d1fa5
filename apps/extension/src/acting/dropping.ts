import { ToolError } from '@nexus/protocol';
import { type DragEnd, dragMouse } from '../input/dragging.js';
import type { Action } from './action.js';
import type { Spot } from './aiming.js';

/**
 * Drags from a spot to a destination, and fails if the page did not take the drop.
 * @param id The element that the press must hit.
 */
export async function dragFrom(
  action: Action,
  from: Spot & { id?: number },
  destination: () => Promise<DragEnd & { title: string }>,
): Promise<void> {
  let accepted = true;
  let onto = '';
  action.summary = `began to drag ${from.title}`;
  action.moves = true;
  const delivery = await action.deliver(from.frame, 'press', from.id, async () => {
    accepted = await dragMouse(action.page, from, async () => {
      const to = await destination();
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
