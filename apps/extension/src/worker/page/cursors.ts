import { ToolError } from '@nexus/protocol';
import type { Access } from './access.js';

interface Position<Source> {
  tabId: number;
  /** The address that was read, for the gate. The tab may have navigated, and another client may use the cursor. */
  address: string;
  source: Source;
  /** The text that the cursor returned, so that a repeated call gets the same text. */
  given?: { text: string; cursor?: string };
}

const MAX_CURSORS = 32;

/** The positions at which long results were cut. */
export class Cursors<Source> {
  readonly #positions = new Map<string, Position<Source>>();

  /** Returns a cursor for the unread rest of a source. */
  keep({ tab, top }: Access, source: Source): string {
    const cursor = crypto.randomUUID().slice(0, 6);
    this.#positions.set(cursor, { tabId: tab.id, address: tab.frames.addressOf(top), source });
    for (const oldest of [...this.#positions.keys()].slice(0, -MAX_CURSORS)) this.#positions.delete(oldest);
    return cursor;
  }

  get(cursor: string): Position<Source> {
    const position = this.#positions.get(cursor.trim());
    if (position) return position;
    throw new ToolError(
      'STALE_REF',
      'That cursor is unknown or has expired. Read the page again without it.',
    );
  }
}
