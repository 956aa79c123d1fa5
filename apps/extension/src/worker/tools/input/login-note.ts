import type { Frame } from '../../browser/frames.js';
import type { PageListener } from '../../page/page.js';

/** The note that each frame's document has had. */
class Told {
  readonly notes = new WeakMap<Frame, string>();
}

/** Names a site's stored secrets in results that show its login form. It costs nothing on a site without any. */
export const LOGIN_NOTE: PageListener = {
  async afterCall(current, outcome) {
    const { tab, call } = current;
    if (outcome.status === 'rejected' || tab.dialog || tab.navigation.started) return;
    const page = current.abortOnNavigation();
    const namesIn = (frame: Frame) => call.stored.namesAt(tab.frames.addressOf(frame));
    const frames = page.frames().filter((frame) => namesIn(frame).length > 0);
    if (frames.length === 0) return;
    // The call has done its work, so a page that cannot answer must not fail it.
    const answers = await page.askAll(frames, (frame) => page.ask(frame, 'showsSecretField')).catch(() => []);
    const { notes } = tab.state(Told);
    const names = new Set<string>();
    for (const { frame, value: shown } of answers) {
      const state = `${frame.loads} ${shown} ${namesIn(frame)}`;
      // A result that lists only changes says it once, when the form has appeared.
      if (shown && (outcome.value.page || notes.get(frame) !== state))
        for (const name of namesIn(frame)) names.add(`{{secret:${name}}}`);
      notes.set(frame, state);
    }
    if (names.size > 0)
      call.notes.push(`stored for this site, to enter as a secret field's value: ${[...names].join(', ')}`);
  },
};
