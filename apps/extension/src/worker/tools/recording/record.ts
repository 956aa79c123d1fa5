import { ToolError } from '@nexus/protocol';
import { timeLeft } from '../../base/deadline.js';
import type { Page } from '../../page/page.js';
import { dataReport, type ToolReport } from '../../page/report.js';
import type { Handler } from '../handler.js';
import { encodeRecording, MAX_GIF_BYTES } from './encode.js';
import { MAX_FRAMES, Recording, recordingOf } from './recording.js';

const SAVING_MS = 10_000;

export const browser_record: Handler<'browser_record'> = ({ action, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, anyPage: true }, async (page) =>
    action === 'start' ? start(page) : stop(page),
  );

function start(page: Page): ToolReport {
  const running = recordingOf(page);
  if (!running) page.tab.overrides.toggle(new Recording(), true);
  return {
    tabId: page.tab.id,
    summary: running ? 'a recording runs already, and goes on' : 'recording started',
  };
}

async function stop(page: Page) {
  const { tab, call } = page;
  const recording = recordingOf(page);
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
    tab.overrides.toggle(recording, false);
    throw new ToolError('NOT_ACTIONABLE', `The recording of tab ${tab.id} has no frame that may be shown.`);
  }
  const until = Date.now() + timeLeft(call, SAVING_MS);
  const { bytes, ...gif } = await encodeRecording(recorded, until);
  const path = await call.files.save('recording.gif', bytes);
  tab.overrides.toggle(recording, false);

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
  return dataReport(page, { path, ...gif, bytes: bytes.length }, notes);
}
