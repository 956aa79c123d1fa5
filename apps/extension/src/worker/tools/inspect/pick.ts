import { ToolError } from '@nexus/protocol';
import { isEmpty } from '../../../shared/geometry.js';
import { quote } from '../../../shared/text.js';
import { ignoreCodes } from '../../browser/errors.js';
import type { Handle, Page } from '../../page/page.js';
import { type ToolReport, takeEvents } from '../../page/report.js';
import { CaptureArea } from '../screenshots/capture-area.js';
import { partPicture } from '../screenshots/screenshot.js';
import { elementReport } from './element-report.js';
import { Picker } from './picker.js';

/** The picture shows this many pixels around the element, so that its neighbours place it. */
const MARGIN = 24;

/** Waits until the person has clicked an element, and reports it. */
export async function pickReport(page: Page, message: string): Promise<ToolReport> {
  const { tab, call } = page;
  tab.control.giveBack();
  const picker = new Picker(page);
  const ask = async () => {
    await picker.poll();
    const answer = await call.gate.askToPick(tab.id, tab.frames.addressOf(page.top), message, () =>
      picker.poll(),
    );
    await picker.settle();
    return answer;
  };
  const { reply, note } = await ask().finally(() => picker.stop());
  await picker.release();
  const noted = note ? [`their note: ${quote(note)}`] : [];
  if (reply === 'late' && !picker.hasPick)
    throw new ToolError(
      'NOT_ANSWERED',
      `The person has not picked an element in tab ${tab.id} yet, and cannot until you repeat the call.`,
    );
  if (reply === 'no' || !picker.hasPick)
    throw new ToolError(
      'DENIED',
      [`The person declined to pick an element in tab ${tab.id}.`, ...noted].join('\n'),
    );

  await page.approveRead();
  const handle = await picker.picked();
  if (!handle) throw new ToolError('BLOCKED', 'The person picked something in a frame that is off limits.');
  const image = await pictureOf(page, handle);
  const [title, ...lines] = await elementReport(page, handle);
  return {
    tabId: tab.id,
    summary: `the person picked ${title}`,
    body: [...noted, ...lines].join('\n'),
    events: [...(image ? [] : ['no picture of it could be taken']), ...takeEvents(page)],
    image,
  };
}

async function pictureOf(page: Page, handle: Handle): Promise<string | undefined> {
  // The highlight is gone with the next frame.
  await page.ask(handle, 'nextFrame');
  const { shown } = await (await CaptureArea.of(page, handle)).measure();
  if (isEmpty(shown)) return undefined;
  const { x, y, width, height } = shown;
  const area = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const taken = await partPicture(page, area, { format: 'png' }).catch(
    ignoreCodes('NOT_ACTIONABLE', 'BLOCKED'),
  );
  return taken?.picture.image;
}
