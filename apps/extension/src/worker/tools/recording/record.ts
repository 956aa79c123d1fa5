import { ToolError } from '@nexus/protocol';
import { within } from '../../page/call.js';
import type { Page } from '../../page/page.js';
import { notesField, tabNotes } from '../../page/report.js';
import type { Handler } from '../handler.js';
import { encodeRecording, MAX_GIF_BYTES } from './encode.js';
import { MAX_FRAMES, Recording } from './recording.js';

/** Of the time that the call has left. The rest is for saving. */
const SHARE_OF_TIME = 0.8;

export const browser_record: Handler<'browser_record'> = ({ action, tabId }, call, { tabs }) =>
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
  const recorded = recording.frames.filter(
    ({ addresses: [top = '', ...frames] }) =>
      call.gate.allows(top) && !frames.some((at) => call.gate.forbids(at)),
  );
  if (recorded.length === 0) {
    Recording.end(tab);
    throw new ToolError('NOT_ACTIONABLE', `The recording of tab ${tab.id} has no frame that may be shown.`);
  }
  const until = Date.now() + within(call, Number.POSITIVE_INFINITY) * SHARE_OF_TIME;
  const { bytes, ...gif } = await encodeRecording(recorded, until);
  const path = await call.files.save('recording.gif', bytes);
  Recording.end(tab);

  const { full, unseen } = recording.missed;
  const dropped: [number, string][] = [
    [
      unseen + recording.frames.length - recorded.length,
      'the page was not allowed, not loaded or behind a dialog',
    ],
    [recorded.length - gif.frames, `at the end, past ${MAX_GIF_BYTES / 1e6} MB or the call's time`],
    [full, `at the end, when the recording was full (at most ${MAX_FRAMES} frames)`],
  ];
  const notes = dropped.flatMap(([count, why]) => (count > 0 ? `frames dropped: ${count}, ${why}` : []));
  return { tabId: tab.id, path, ...gif, bytes: bytes.length, ...notesField([...notes, ...tabNotes(page)]) };
}
