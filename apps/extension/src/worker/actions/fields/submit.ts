import { ToolError } from '@nexus/protocol';
import type { Frame } from '../../browser/frames.js';
import type { Action } from '../action.js';
import { isRefusal } from '../approval/input.js';
import { clickOn } from '../click.js';
import { chord, pressOn } from '../keyboard.js';
import type { Entry } from './driver.js';
import { unlessGone } from './field.js';
import { requireVerified, verifyFields } from './verify.js';

const MAX_ATTEMPTS = 3;

/** Clicks the button that submits verified fields. */
export function clickSubmit(action: Action, entries: Entry[], button: string): Promise<void> {
  const { requests } = action.page.tab;
  let { serial } = requests;
  return submit(action, entries, (beforePress) =>
    clickOn(action, button, { prefer: 'button' }, async ({ frame, title }) => {
      // The guard sees only the button's own document, and no answer that is still on its way.
      if (serial !== requests.serial || entries.some(({ field }) => field.frame !== frame))
        requireVerified(action, await verifyFields(action, entries), true);
      ({ serial } = requests);
      beforePress(frame, `, clicked ${title}`);
    }),
  );
}

/** Presses Enter in a verified field. */
export function pressEnter(action: Action, entries: Entry[], frame: Frame): Promise<void> {
  return submit(action, entries, (beforePress) =>
    pressOn(action, chord('Enter'), () => beforePress(frame, '; pressed Enter')),
  ).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    const advice = error.code === 'NOT_ANSWERED' ? ': do not type it again, but press Enter' : '';
    throw new ToolError(error.code, `${error.message} The text is in the field${advice}.`);
  });
}

/**
 * Runs `press` under the injected script's submit guard, which withholds the press from the page if a field has changed
 * since it was verified. The fields are then verified again.
 */
async function submit(
  action: Action,
  entries: Entry[],
  press: (beforePress: (frame: Frame, summary: string) => void) => Promise<unknown>,
): Promise<void> {
  const page = action.page.abortOnNavigation();
  const { summary } = action;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    let guarded: Frame | undefined;
    await press((frame, pressed) => {
      guarded = frame;
      const ids = entries.flatMap(({ field }) => (field.frame === frame ? field.id : []));
      // This travels with the request that precedes the press, which fails if this does.
      page.ask(frame, 'guardSubmit', ids).catch(() => {});
      action.summary = summary + pressed;
      action.phase = 'last-input';
    });
    if (!guarded || !(await unlessGone(page.ask(guarded, 'submitWasWithheld')))) return;
    action.sent = action.summary = summary;
    action.phase = 'midway';
    requireVerified(action, await verifyFields(action, entries), true);
  }
  throw new ToolError('NOT_ACTIONABLE', 'The fields keep changing just as the form is submitted.');
}
