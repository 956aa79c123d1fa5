import { type ResultData, ToolError } from '@nexus/protocol';
import type { Point } from '../../../shared/geometry.js';
import { quote, shorten, tidy } from '../../../shared/text.js';
import { timeLeft } from '../../base/deadline.js';
import type { Override } from '../../browser/overrides.js';
import { captureViewport } from '../../page/canvas.js';
import type { Page, PageListener } from '../../page/page.js';
import { dataReport, type ToolReport } from '../../page/report.js';
import type { Handler } from '../handler.js';
import { encodeRecording, MAX_GIF_BYTES, type RecordedFrame } from './encode.js';

const SAVING_MS = 10_000;

export const browser_record: Handler<'browser_record'> = ({ action }, call, { tabs }) =>
  tabs.use(call, { use: 'act', anyPage: true }, async (page) =>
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
  await recording.captureOutcome(page, '');
  // Another client may have recorded some of the frames, and the person may have blocked a site since.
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

const MAX_FRAMES = 100;
/** Limits the total size of the images that are held in the worker's memory. */
const MAX_CHARS = 64_000_000;
const FRAMES_MS = 2000;
/** Forwards the events of calls to the tab's recording, if it has one. */
export const RECORDER: PageListener = {
  beforeInput: async (page, summary) => recordingOf(page)?.beforeInput(page, summary),
  pointerMoved: (page, point, pressed) => recordingOf(page)?.notePointer(point, pressed),
  afterCall: async (page, outcome) => recordingOf(page)?.captureOutcome(page, captionOf(outcome)),
};

function recordingOf({ tab }: Page): Recording | undefined {
  return tab.overrides.find(Recording);
}

/**
 * Captures a tab before each input and after each call. It uses screenshots rather than a screencast, so each one
 * passes the gate and has its off-limits iframes masked, and what the person does between calls is not recorded.
 */
class Recording implements Override {
  readonly note = 'recording a GIF';
  readonly frames: RecordedFrame[] = [];
  /** How many frames were not captured, by cause. */
  readonly missed = { full: 0, unseen: 0 };
  #chars = 0;
  /** The frame that the pointer will be drawn on. */
  #inputFrame: RecordedFrame | undefined;

  async beforeInput(page: Page, summary: string): Promise<void> {
    this.#dropRedundantFrame();
    this.#inputFrame = await this.#capture(page, summary, true, true);
  }

  notePointer(point: Point, pressed: boolean): void {
    if (!this.#inputFrame) return;
    this.#inputFrame.pointer = point;
    if (pressed) this.#inputFrame.pressed ??= point;
  }

  async captureOutcome(page: Page, caption: string): Promise<void> {
    // Keyboard input may show only in the caption, so its frame is kept even if the image is unchanged.
    const acted = this.#inputFrame !== undefined && !this.#inputFrame.pointer;
    this.#dropRedundantFrame();
    await this.#capture(page, caption, acted, false);
  }

  /** Drops the frame that was captured before input, unless it shows the pointer or something new. */
  #dropRedundantFrame(): void {
    const frame = this.#inputFrame;
    this.#inputFrame = undefined;
    if (!frame || frame.pointer || frame.image !== this.frames.at(-2)?.image) return;
    this.frames.pop();
    this.#chars -= frame.image.length;
  }

  /** @param evenIfSame Keep the frame even if its image equals the previous one. */
  async #capture(
    page: Page,
    caption: string,
    evenIfSame: boolean,
    ahead: boolean,
  ): Promise<RecordedFrame | undefined> {
    if (this.frames.length >= MAX_FRAMES || this.#chars >= MAX_CHARS) {
      this.missed.full++;
      return undefined;
    }
    const view = await viewOf(page).catch(() => undefined);
    if (!view) {
      this.missed.unseen++;
      return undefined;
    }
    if (!evenIfSame && view.image === this.frames.at(-1)?.image) return undefined;
    const words = page.call.secrets.maskText(caption).replace(/ \[e\d+\]/g, '');
    const frame = { ...view, caption: shorten(tidy(words), 200), ahead };
    this.frames.push(frame);
    this.#chars += frame.image.length;
    return frame;
  }
}

async function viewOf(page: Page) {
  // An iframe that is not known yet could not be masked.
  if (!(await page.until(() => page.tab.frames.complete, FRAMES_MS))) return undefined;
  // A pending navigation would block the capture, and so delay the call.
  const { viewport, captured } = await captureViewport(page.abortOnNavigation(), 'png', {
    intermediate: true,
  });
  const addresses = page.frames().map((frame) => page.tab.frames.addressOf(frame));
  return { ...captured, ratio: captured.width / viewport.width, addresses };
}

function captionOf(outcome: PromiseSettledResult<Omit<ResultData, 'steps'>>): string {
  if (outcome.status === 'rejected') return `failed: ${ToolError.from(outcome.reason).code}`;
  const { summary, status, page } = outcome.value;
  return summary ?? status ?? (page ? `${quote(page.title)} ${page.url}` : '');
}
