import { ToolError } from '@nexus/protocol';
import { parseUrl, unwrapBlob } from '../../../shared/addresses.js';
import { quote, shorten } from '../../../shared/text.js';
import { addressOf } from '../../actions/navigate.js';
import { timeLeft } from '../../base/deadline.js';
import { DocumentGone } from '../../browser/errors.js';
import type { Frame } from '../../browser/frames.js';
import type { Tab } from '../../browser/tab.js';
import { approvalTargetAt } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import type { Page } from '../../page/page.js';
import { dataReport, takeEvents } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { isPdf, pdfFrames } from '../../read/pdf/document.js';
import { fileName } from '../file-name.js';
import type { Handler } from '../handler.js';
import type { Download } from './download.js';
import type { Downloads } from './downloads.js';
import { savePdf } from './save-pdf.js';

/** How long a server may take to prepare the file that a click asked for. */
const BEGIN_MS = 5000;
const RELATIVE = /^\s*(\.{0,2}\/|\?)/;

export const browser_download: Handler<'browser_download'> = async (
  { url, tabId },
  call,
  { tabs, downloads },
) => {
  if (url !== undefined) {
    let address = url;
    if (RELATIVE.test(url))
      await tabs.use(call, 'read', async (page) => {
        page.check();
        address = parseUrl(url, page.tab.url)?.href ?? url;
        return {};
      });
    const wanted = await addressOf(address, call);
    const shownIn = tabs.attachments.get(tabId ?? tabs.ownership.currentOf(call.client) ?? undefined);
    if (shownIn && heldPdf(shownIn, wanted))
      return tabs.use(call, { use: 'read', tabId: shownIn.id, borrowed: true }, async (page) => {
        const frame = heldPdf(page.tab, wanted);
        if (!frame) throw new DocumentGone();
        return dataReport(page, await savePdf(page, frame), ['this is the PDF that the tab shows']);
      });
    return { data: await waitForFile(downloads, call, downloads.request(call, wanted)) };
  }
  const open = tabId === undefined && downloads.unreported(call);
  if (open) return { data: await waitForFile(downloads, call, open) };
  return tabs.use(call, 'read', async (page) => {
    const shown = downloads.ofTab(page.tab.id).latest.length > 0 ? [] : await pdfFrames(page);
    if (shown[0] === page.top) return dataReport(page, await savePdf(page, page.top));
    const started = await downloadsOf(page, downloads);
    if (!started) {
      const [only, ...more] = shown;
      if (only && more.length === 0)
        return dataReport(page, await savePdf(page, only), [
          'no download has begun; this is the PDF in the page',
        ]);
      throw noDownload(page, downloads, shown);
    }
    const [last, ...others] = started;
    const file = await waitForFile(downloads, call, last);
    const notes = new Set([...others.map(({ note }) => note), ...takeEvents(page)]);
    notes.delete(last.note);
    return { tabId: page.tab.id, data: file, notes: [...notes] };
  });
};

/** Returns the downloads of the tab's last action, newest first, or else downloads the file it shows, such as an image. */
async function downloadsOf(page: Page, downloads: Downloads): Promise<[Download, ...Download[]] | undefined> {
  const { tab, call } = page;
  page.check();
  const begun = () => downloads.ofTab(tab.id).latest.length > 0;
  if (!begun() && !(await page.ask(page.top, 'contentType')).includes('html'))
    return [downloads.request(call, new URL(tab.url))];
  await downloads.until(call, begun, BEGIN_MS);
  const { latest, earlier } = downloads.ofTab(tab.id);
  const [last, ...others] = (latest.length > 0 ? latest : earlier.filter(({ ended }) => !ended)).reverse();
  return last && [last, ...others];
}

function noDownload({ tab }: Page, downloads: Downloads, pdfs: Frame[]): ToolError {
  const before = downloads.ofTab(tab.id).earlier.at(-1);
  const shown =
    pdfs.length > 0
      ? ` The page shows these PDFs: ${pdfs.map(({ url }) => shorten(url, 300)).join(' ')}`
      : '';
  return new ToolError(
    'DOWNLOAD_FAILED',
    `The last action in tab ${tab.id} has begun no download. Call again if the page is still preparing one, or pass a url.${before ? ` Earlier: ${before.note}` : ''}${shown}`,
  );
}

/** The frame that shows the PDF at this address, if a new request for it could get something else. */
function heldPdf({ frames, pdfResponses }: Tab, url: URL): Frame | undefined {
  return frames.all().find((frame) => {
    if (!isPdf(frame) || frame.url.split('#')[0] !== url.href.split('#')[0]) return false;
    const response = pdfResponses.of(frame);
    return response?.body !== 'too large' || response.method !== 'GET';
  });
}

/** A download by URL may have been redirected to a site that is not approved yet. */
async function approveFinalUrl(downloads: Downloads, call: Call, download: Download): Promise<void> {
  await downloads.until(call, () => !!download.item || download.ended, Number.POSITIVE_INFINITY);
  if (!download.item || download.refusal) return;
  await call.gate
    .requestSite(approvalTargetAt(unwrapBlob(download.item.finalUrl)))
    .catch(async (thrown: unknown) => {
      await downloads.refuse(download, ToolError.from(thrown));
      download.reported = true;
      throw thrown;
    });
}

async function waitForFile(downloads: Downloads, call: Call, download: Download) {
  if (download.tabId === undefined) await approveFinalUrl(downloads, call, download);
  await downloads.until(call, () => download.outcome !== undefined, Number.POSITIVE_INFINITY);
  const { outcome } = download;
  if (!outcome)
    throw new ToolError(
      'TIMEOUT',
      `${download.progress}. It goes on: browser_download without url waits for it.`,
    );
  download.reported ||= download.ended;
  if (outcome instanceof ToolError) throw outcome;
  return outcome;
}

/** In inches. */
const PAPERS = new Map([
  ['a3', { paperWidth: 11.69, paperHeight: 16.54 }],
  ['a4', { paperWidth: 8.27, paperHeight: 11.69 }],
  ['a5', { paperWidth: 5.83, paperHeight: 8.27 }],
  ['letter', { paperWidth: 8.5, paperHeight: 11 }],
  ['legal', { paperWidth: 8.5, paperHeight: 14 }],
  ['tabloid', { paperWidth: 11, paperHeight: 17 }],
]);

export const browser_pdf: Handler<'browser_pdf'> = ({ landscape, paper }, call, { tabs }) => {
  const size = PAPERS.get(paper?.trim().toLowerCase() ?? 'a4');
  if (!size) {
    const known = [...PAPERS.keys()].join(', ');
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `paper is one of ${known}, not ${quote(shorten(paper ?? '', 40))}.`,
    );
  }
  const preferCSSPageSize = paper === undefined && landscape === undefined;
  const options = { ...size, landscape, preferCSSPageSize, printBackground: true };
  return tabs.use(call, 'read', async (page) => {
    const { name, data } = await retryOnNavigation(page, async () => {
      if ((await page.ask(page.top, 'contentType')) === 'application/pdf')
        throw new ToolError(
          'NOT_ACTIONABLE',
          `Tab ${page.tab.id} shows a PDF already. browser_download saves it.`,
        );
      const printed = await page.send('Page.printToPDF', options, page.top, timeLeft(call));
      return { name: await fileName(page, 'pdf'), data: printed.data };
    });
    const path = await call.files.saveBase64(name, data);
    return dataReport(page, { path });
  });
};
