import { isMainThread } from 'node:worker_threads';
import { OWN_BUILD, PROGRAM_DIR } from '../shipped.js';
import { readBuild, readStamp } from './builds.js';

/** The build that has replaced this process's own on disk, if one has. */
export function replacingBuild(): string | undefined {
  const installed = readStamp(PROGRAM_DIR)?.id;
  return installed === OWN_BUILD?.id ? undefined : installed;
}

export interface Succession {
  /** Runs `work` while no stdio client may start a bridge. */
  withStartLock(work: () => Promise<void>): Promise<void>;
  /** Closes this bridge, and starts the installed one with the same settings. */
  replace(): Promise<void>;
}

/**
 * Lets a background bridge give way to the build that an update has installed. The bridge starts its successor itself,
 * because a client's settings might lack limits that this one has.
 */
export class BridgeRestart {
  /** From now on, no request may be served. */
  hasBegun = false;
  #deciding: Promise<boolean> | undefined;

  /** @param isBusy A restart would interrupt a call or a script, close the launched browser, or end a bridge in a terminal. */
  constructor(
    private readonly succession: Succession,
    private readonly isBusy: () => boolean,
  ) {}

  /** Resolves to whether a restart has begun. */
  request(): Promise<boolean> {
    const { isBusy } = this;
    const { withStartLock, replace } = this.succession;
    // A bridge in a thread of its client's process would take its successor with it when it ends.
    if (!isMainThread || this.hasBegun || isBusy() || !replacingBuild() || !readBuild(PROGRAM_DIR))
      return Promise.resolve(this.hasBegun);
    this.#deciding ??= new Promise<boolean>((resolve, reject) => {
      withStartLock(async () => {
        this.hasBegun = !isBusy();
        resolve(this.hasBegun);
        // The answer has to go out before the port closes.
        await new Promise(setImmediate);
        if (this.hasBegun) await replace();
      }).catch(reject);
    }).finally(() => {
      this.#deciding = undefined;
    });
    return this.#deciding;
  }
}
