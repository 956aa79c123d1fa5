import { ToolError } from '@nexus/protocol';
import {
  PDF_CHANNEL,
  type PdfAnswers,
  type PdfFile,
  type PdfQuestion,
  type PdfReply,
  type PdfRequest,
} from '../../../shared/pdf-messages.js';
import { quote, shorten } from '../../../shared/text.js';
import { abortable } from '../../base/concurrency.js';
import type { Deadline } from '../../base/deadline.js';
import { ownFile, readOwnFile } from '../../base/own-build.js';

/** The longest that pdf.js may take to open a file, or to read or draw one page. */
const ANSWER_MS = 20_000;
const READER_PAGE = 'pdf/reader.html';

/** A PDF that cannot be read. An outline gives `reason` as a note, and the other tools fail with it. */
export class UnreadablePdf extends ToolError {
  constructor(readonly reason: string) {
    super('NOT_ACTIONABLE', `The PDF cannot be read: ${reason}.`);
  }
}

/** Puts a question to pdf.js, which is loaded on first use. */
export async function askReader<Question extends PdfQuestion>(
  call: Deadline,
  file: PdfFile,
  question: Question,
): Promise<PdfAnswers[Question['kind']]> {
  const id = crypto.randomUUID();
  const timeout = AbortSignal.timeout(ANSWER_MS);
  const channel = new BroadcastChannel(PDF_CHANNEL);
  const replied = new Promise<PdfReply<PdfAnswers[Question['kind']]>>((resolve) => {
    channel.onmessage = ({ data }) => data.id === id && resolve(data);
  });
  try {
    const asked = startReader().then(() => channel.postMessage({ id, file, question } satisfies PdfRequest));
    const reply = await abortable(
      asked.then(() => replied),
      AbortSignal.any([call.signal, timeout]),
    );
    if ('answer' in reply) return reply.answer;
    throw new UnreadablePdf(
      reply.failure === 'locked'
        ? 'it is locked with a password; browser_download saves it as it is'
        : `it is damaged, or no PDF at all (${quote(shorten(reply.cause, 100))})`,
    );
  } catch (error) {
    if (!timeout.aborted) throw error;
    // Closing the document is the only way to stop pdf.js.
    await chrome.offscreen.closeDocument().catch(() => {});
    throw new UnreadablePdf(`one page of it takes more than ${ANSWER_MS / 1000} s`);
  } finally {
    channel.close();
  }
}

function startReader(): Promise<unknown> {
  return navigator.locks.request(PDF_CHANNEL, async () => {
    if (await chrome.offscreen.hasDocument()) return;
    // For a page that is missing, Chrome's own error would not name the cause.
    await readOwnFile(READER_PAGE);
    await chrome.offscreen.createDocument({
      url: ownFile(READER_PAGE),
      reasons: ['WORKERS'],
      justification: 'Reads the text of a PDF with pdf.js.',
    });
  });
}
