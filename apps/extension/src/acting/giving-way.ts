import { ToolError } from '@nexus/protocol';
import type { Page } from '../tabs/page.js';
import { waitUntil } from './aftermath.js';

/** Someone who has pressed no key for this long has stopped typing. */
const PAUSE_MS = 1200;
const MAX_WAIT_MS = 4000;

/** Call before input. It lets the person finish what they are typing in the tab, and throws if they have joined in. */
export async function giveWay(page: Page): Promise<void> {
  const { person, control, id } = page.tab;
  const pauses = () => person.last?.gesture !== 'typed' || Date.now() - person.last.at > PAUSE_MS;
  if (!person.interference && !pauses() && !(await waitUntil(page, pauses, MAX_WAIT_MS)))
    throw new ToolError(
      'INTERRUPTED',
      `The person is typing in tab ${id}, so no input was sent. Call again later.`,
    );
  person.giveWay();
  control.take();
}
