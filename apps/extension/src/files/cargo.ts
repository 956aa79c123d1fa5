import { type FileAnswer, ToolError } from '@nexus/protocol';
import type { Call } from '../calls/call.js';
import { quote } from '../page/text.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';

/** A multiple of four, so that each piece is base64 by itself. */
const PIECE_CHARS = 2 ** 21;
/** All files of a call are in the worker's memory at once. */
const MAX_TOTAL_MIB = 128;

/** The files of one upload, on their way into a document. */
export class Cargo {
  readonly #loaded = new Set<Frame>();

  private constructor(private readonly files: FileAnswer<'read'>[]) {}

  /** Reads every file first, so that a bad path leaves the page untouched. */
  static async read(call: Call, paths: string[]): Promise<Cargo> {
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
    return new Cargo(files);
  }

  get description(): string {
    return this.files.map(({ name, data }) => `${quote(name)} (${bytesIn(data)} bytes)`).join(', ');
  }

  /** Puts the files into the frame's agent. */
  async load(page: Page, frame: Frame): Promise<void> {
    if (this.#loaded.has(frame)) return;
    this.#loaded.add(frame);
    await page.ask(frame, 'forgetFiles');
    // By handle, so that no piece goes to a document that has replaced this one.
    const document = page.handle(frame, 0);
    for (const { name, mimeType, modifiedAt, data } of this.files) {
      for (let start = 0; start < data.length; start += PIECE_CHARS)
        await page.ask(document, 'addPiece', data.slice(start, start + PIECE_CHARS));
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
