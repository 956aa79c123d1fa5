import { ToolError } from '@nexus/protocol';
import { within } from '../../calls/call.js';
import type { Handler } from '../../calls/dispatcher.js';
import { notesField, tabNotes } from '../../reading/notes.js';
import { develop, MAX_GIF_BYTES } from '../../recording/film.js';
import { MAX_STILLS, Recording } from '../../recording/recording.js';
import type { Page } from '../../tabs/page.js';

/** Of the time that the call has left. The rest is for saving. */
const SHARE_OF_TIME = 0.8;

export const record: Handler<'browser_record'> = ({ action, tabId }, call, { tabs }) =>
  tabs.use<unknown>(call, 'act', { tabId, anyPage: true }, async (page) =>
    action === 'start' ? start(page) : stop(page),
  );

function start({ tab }: Page): string {
  if (Recording.of(tab)) return `# tab ${tab.id}: a recording runs already, and goes on`;
  Recording.start(tab);
  return `# tab ${tab.id}: recording started`;
}

async function stop(page: Page) {
  const { tab, call } = page;
  const recording = Recording.of(tab);
  if (!recording)
    throw new ToolError(
      'NOT_ACTIONABLE',
      `Tab ${tab.id} is not being recorded. Call with action start first.`,
    );
  await recording.takeOutcome(page, '');
  // Another client may have taken some, and the person may have blocked a site since.
  const stills = recording.stills.filter(
    ({ addresses: [top = '', ...frames] }) =>
      call.gate.allows(top) && !frames.some((at) => call.gate.forbids(at)),
  );
  if (stills.length === 0) {
    Recording.end(tab);
    throw new ToolError('NOT_ACTIONABLE', `The recording of tab ${tab.id} has no frame that may be shown.`);
  }
  const until = Date.now() + within(call, Number.POSITIVE_INFINITY) * SHARE_OF_TIME;
  const { bytes, ...film } = await develop(stills, until);
  const path = await call.files.save('recording.gif', bytes);
  Recording.end(tab);

  const { full, unseen } = recording.missed;
  const dropped: [number, string][] = [
    [
      unseen + recording.stills.length - stills.length,
      'the page was not allowed, not loaded or behind a dialog',
    ],
    [stills.length - film.frames, `at the end, past ${MAX_GIF_BYTES / 1e6} MB or the call's time`],
    [full, `at the end, when the recording was full (at most ${MAX_STILLS} frames)`],
  ];
  const notes = dropped.flatMap(([count, why]) => (count > 0 ? `frames dropped: ${count}, ${why}` : []));
  return { tabId: tab.id, path, ...film, bytes: bytes.length, ...notesField([...notes, ...tabNotes(page)]) };
}
