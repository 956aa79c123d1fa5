import { type FileAnswer, ToolError } from '@nexus/protocol';
import { quote } from '../../../shared/text.js';
import type { Action } from '../../actions/action.js';
import { waitForActionable } from '../../actions/actionability.js';
import { clickOn } from '../../actions/click.js';
import { runAction } from '../../actions/run-action.js';
import { DocumentGone, ignoreCodes } from '../../browser/errors.js';
import type { Frame } from '../../browser/frames.js';
import { locate } from '../../locator/locate.js';
import type { Call } from '../../page/call.js';
import { toTabPoint } from '../../page/frame-elements.js';
import type { Handle, Page } from '../../page/page.js';
import type { Handler } from '../handler.js';
import type { Chooser, Choosers } from './choosers.js';

export const browser_upload: Handler<'browser_upload'> = ({ target, paths }, call, { tabs, choosers }) =>
  tabs.use(call, 'act', async (page) => {
    page.check();
    const upload = await UploadFiles.read(call, paths);
    return runAction(page, {}, (action) => uploadTo(action, target, upload, choosers)).finally(() =>
      upload.unload(page),
    );
  });

/** A page may fetch something between the click and its chooser. */
const CHOOSER_MS = 2000;

/** Gives files to a file input, to the chooser that a click opens, or to a drop zone. */
async function uploadTo(
  action: Action,
  target: string,
  upload: UploadFiles,
  choosers: Choosers,
): Promise<void> {
  const { page } = action;
  const handle = await locate(page, target, 'file');
  const { title, input, clickable } = await page.ask(handle, 'uploadWays', handle.id);
  const gave = `gave ${upload.description} to ${title}`;
  if (input !== null) {
    await page.announce({ kind: 'files', handle: { ...handle, id: input } });
    await upload.load(page, handle.frame);
    await action.begin(handle.frame);
    action.summary = gave;
    action.notes.push(...(await page.ask(handle, 'chooseFiles', input)));
    return;
  }

  const drop = async (anywhere: boolean) => {
    await upload.load(page, handle.frame);
    const { tabPoint } = await waitForActionable(page, handle);
    await page.announce({ kind: 'drop', handle });
    const { x, y, scale } = await toTabPoint(page, handle.frame, { x: 0, y: 0 });
    await action.begin(handle.frame);
    action.summary = `dropped ${upload.description} on ${title}`;
    const point = { x: (tabPoint.x - x) / scale, y: (tabPoint.y - y) / scale };
    return page.ask(handle, 'dropFiles', point, anywhere);
  };
  if (!clickable && (await drop(false))) return;

  action.summary = `clicked ${title}`;
  const { loads } = handle.frame;
  const chooser = await action.midway(() => clickForChooser(action, handle, choosers));
  if (chooser?.backendNodeId !== undefined) {
    action.summary = gave;
    const frame = page.tab.frames.get(chooser.frameId);
    if (!frame) throw new DocumentGone();
    return page.withNode(frame, chooser.backendNodeId, async (node) => {
      await upload.load(page, frame);
      await action.begin(frame);
      action.notes.push(...(await page.ask(frame, 'answerChooser', node)));
    });
  }
  const stillThere = handle.frame.loads === loads && !page.tab.navigation.pending;
  // The click may have removed or covered its own target.
  if (stillThere && (await drop(!clickable).catch(ignoreCodes('STALE_REF', 'NOT_ACTIONABLE')))) return;
  if (chooser) {
    throw new ToolError(
      'NEEDS_USER',
      `${title} opens a picker of the File System Access API, which only the person can answer. The page got no file.`,
    );
  }
  throw new ToolError(
    'NOT_ACTIONABLE',
    `${title} was clicked, but opened no file chooser and takes no drop. The page got no file. Target the file field (css=input[type=file] finds a hidden one), the button that opens the chooser, or the drop zone.`,
  );
}

async function clickForChooser(
  action: Action,
  handle: Handle,
  choosers: Choosers,
): Promise<Chooser | undefined> {
  const { page } = action;
  let opened: Chooser | undefined;
  const release = choosers.intercept(page, (chooser) => {
    opened ??= chooser;
    page.tab.changes.notify();
  });
  try {
    await clickOn(action, handle);
    await page.until(() => opened !== undefined, CHOOSER_MS);
    return opened;
  } finally {
    release();
  }
}

/** This is a multiple of four, so that each chunk is valid base64 by itself. */
const CHUNK_CHARS = 2 ** 21;
/** All files of a call are in the worker's memory at once. */
const MAX_TOTAL_MIB = 128;

/** Holds the files of one upload, and transfers them to a document. */
class UploadFiles {
  readonly #loaded = new Set<Frame>();

  private constructor(private readonly files: FileAnswer<'read'>[]) {}

  /** Reads every file first, so that a bad path leaves the page untouched. */
  static async read(call: Call, paths: string[]): Promise<UploadFiles> {
    const files: FileAnswer<'read'>[] = [];
    let total = 0;
    for (const path of paths) {
      const file = await call.files.read(path);
      total += bytesIn(file.data);
      if (total > MAX_TOTAL_MIB * 2 ** 20)
        throw new ToolError(
          'TOO_LARGE',
          `One upload may have ${MAX_TOTAL_MIB} MiB in all. Give fewer files at a time.`,
        );
      files.push(file);
    }
    return new UploadFiles(files);
  }

  get description(): string {
    return this.files.map(({ name, data }) => `${quote(name)} (${bytesIn(data)} bytes)`).join(', ');
  }

  /** Puts the files into the frame's injected script. */
  async load(page: Page, frame: Frame): Promise<void> {
    if (this.#loaded.has(frame)) return;
    this.#loaded.add(frame);
    await page.ask(frame, 'forgetFiles');
    // Use a handle, so that no chunk is sent to another document after a navigation.
    const document = page.handle(frame, 0);
    for (const { name, mimeType, modifiedAt, data } of this.files) {
      for (let start = 0; start < data.length; start += CHUNK_CHARS)
        await page.ask(document, 'addPiece', data.slice(start, start + CHUNK_CHARS));
      await page.ask(document, 'finishFile', name, mimeType, modifiedAt);
    }
  }

  unload(page: Page): void {
    for (const frame of this.#loaded) page.ask(frame, 'forgetFiles').catch(() => {});
  }
}

function bytesIn(base64: string): number {
  return (base64.length / 4) * 3 - (base64.endsWith('==') ? 2 : base64.endsWith('=') ? 1 : 0);
}
