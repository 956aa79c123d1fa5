import { ToolError } from '@nexus/protocol';
import { quote, shorten } from '../../../shared/text.js';

export type Item = chrome.downloads.DownloadItem;

interface SavedFile {
  path: string;
  bytes: number;
  mimeType: string;
}

/** No event signals the "Save as" prompt. It is assumed to be open if a download has no path after this long. */
export const PROMPT_MS = 2500;
const HARMLESS = /^(safe|accepted|allowlistedByPolicy|deepScannedSafe|async\w*Scanning)$/;
const CAUSES = new Map([
  ['SERVER_BAD_CONTENT', 'the server has no such file'],
  ['SERVER_UNAUTHORIZED', 'the server wants a login'],
  ['SERVER_FORBIDDEN', 'the server forbids it'],
  ['SERVER_FAILED', 'the server answered with an error'],
  ['SERVER_CONTENT_LENGTH_MISMATCH', 'the connection broke before the end'],
  ['NETWORK_FAILED', 'the server cannot be reached, or the connection broke'],
  ['USER_CANCELED', 'it was cancelled in the browser'],
  ['FILE_NO_SPACE', 'the disk is full'],
  ['FILE_BLOCKED', "the browser's rules forbid it"],
]);

/** One download that the agent caused, as the browser last described it. */
export class Download {
  readonly begunAt = Date.now();
  /** Undefined until `chrome.downloads` has listed the download. */
  item: Item | undefined;
  /** Why it never started, or why we stopped it. */
  refusal: ToolError | undefined;
  /** The outcome has been included in a result. */
  reported = false;

  /** @param tabId Undefined for a download that was requested by URL. */
  constructor(
    readonly url: string,
    readonly tabId?: number,
  ) {}

  /** The saved file or the error. It is undefined while the download is in progress. */
  get outcome(): SavedFile | ToolError | undefined {
    const { item } = this;
    if (this.refusal || !item) return this.refusal;
    if (item.state === 'complete') return { path: item.filename, bytes: item.fileSize, mimeType: item.mime };
    // A headless browser closes the prompt by itself.
    if (item.error === 'USER_CANCELED' && !item.filename) {
      return new ToolError(
        'NEEDS_USER',
        `The browser asked where to save ${this.#name}, and the prompt was closed, so nothing was saved. The person can answer it next time, or turn the question off in the browser's download settings.`,
      );
    }
    if (item.state === 'interrupted') {
      const cause = CAUSES.get(item.error ?? '') ?? 'it broke off';
      return new ToolError(
        'DOWNLOAD_FAILED',
        `The download of ${this.#name} failed: ${cause} (${item.error}).`,
      );
    }
    const question = !HARMLESS.test(item.danger)
      ? 'whether to keep'
      : !item.filename && Date.now() - Date.parse(item.startTime) > PROMPT_MS && 'where to save';
    if (!question) return undefined;
    return new ToolError(
      'NEEDS_USER',
      `The browser asks the person ${question} ${this.#name}. Once they have answered, browser_download without url gives the path.`,
    );
  }

  get ended(): boolean {
    return !!this.refusal || (!!this.item && this.item.state !== 'in_progress');
  }

  get progress(): string {
    const { bytesReceived = 0, totalBytes = 0 } = this.item ?? {};
    return `${this.#name} is still downloading (${bytesReceived}${totalBytes > 0 ? ` of ${totalBytes}` : ''} bytes)`;
  }

  /** The outcome as a line of a result. */
  get note(): string {
    const { outcome } = this;
    if (!outcome) return `${this.progress}; browser_download waits for it`;
    if (outcome instanceof ToolError) return `${outcome.code}: ${outcome.message}`;
    return `downloaded to ${quote(outcome.path)} (${outcome.bytes} bytes)`;
  }

  /** The file's name, or else the URL without its query, which often holds a signature. */
  get #name(): string {
    const file = this.item?.state === 'in_progress' && this.item.filename.split(/[\\/]/).at(-1);
    return quote(shorten(file || this.url.replace(/[?#,].*/s, ''), 200));
  }
}
