import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { assertKnownCode, type Request, Shown } from '@nexus/tasks';
import { until } from '@nexus/testkit';
import type { Connection } from '../contenders/connection.js';

/** The arguments of the peers' tools that are code. */
const CODE_KEYS = ['code', 'function', 'script'];

/** A peer's client that knows no more than a model would. It is to a peer what `Agent` is to our tools. */
export class Peer {
  readonly #shown: Shown;

  constructor(
    private readonly mcp: Pick<Connection, 'text'>,
    /** The peer's own folder, somewhere in which its browser saves downloads. */
    private readonly folder: string,
    request: Request,
  ) {
    this.#shown = new Shown(request);
  }

  /** Throws if the call uses something that was not shown, or if it fails. */
  async call(tool: string, args: Record<string, unknown>): Promise<{ text: string }> {
    for (const [key, value] of Object.entries(args)) this.#check(key, value);
    const text = await this.mcp.text(tool, args);
    this.#shown.add({ text, images: [] });
    return { text };
  }

  /** The path of a download. A peer is not charged for waiting for it, or for finding out where it went. */
  downloaded(name: string): Promise<string> {
    return until(`the download of ${name}`, async () => {
      const paths = await readdir(this.folder, { recursive: true });
      const path = paths.find((each) => basename(each) === name);
      return path && join(this.folder, path);
    });
  }

  #check(key: string, value: unknown): void {
    if (typeof value === 'string') {
      if (CODE_KEYS.includes(key)) assertKnownCode(value, this.#shown);
      else this.#shown.assertKnown(value, 'act');
    } else if (key === 'commands' && Array.isArray(value)) {
      // A command in a batch of agent-browser starts with its name.
      for (const [name, ...words] of value) this.#check(name === 'eval' ? 'script' : name, words);
    } else if (Array.isArray(value)) for (const each of value) this.#check(key, each);
  }
}
