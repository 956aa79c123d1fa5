import { type Hello, ToolError, UNNAMED_PROFILE } from '@nexus/protocol';
import type { LinkServer, ProfileState } from '@nexus/ws-lite/server';
import { messageOf } from '../errors.js';
import type { Log } from '../log.js';
import { readStamp } from './builds.js';
import { NOTICES, type Notice, standingOf } from './standing.js';

const ANSWER_MS = 10_000;
const RELOAD_MS = 15_000;
/** An extension of another build fails in these ways when it lacks a tool or an argument. */
const MAY_BE_THE_BUILD = ['UNKNOWN_TOOL', 'INVALID_ARGUMENTS', 'BAD_MESSAGE', 'EXTENSION_OUTDATED'];

/** The bridge's copy of the extension, which the browser is expected to have loaded. */
export interface LoadedCopy {
  /** Writes the installed build into it. */
  update(): void;
  /** Present if the bridge can make the browser load the copy again. Otherwise the extension reloads itself. */
  reload?: () => Promise<unknown>;
  /** What the person can do if the extension does not update. */
  remedy: string;
}

interface Options {
  link: LinkServer;
  extensionDir: string;
  copy: LoadedCopy;
  isInScript(): boolean;
  log: Log;
}

/** What is known of one connection while one build is installed. */
interface Attempt {
  build: string;
  isCopied: boolean;
  /** The extension's folder lacks that build, or a reload did not bring it. */
  isStuck: boolean;
  /** The clients that have been told so. */
  told: Set<string>;
}

/** Keeps each connected extension at the installed build, by reloading it before a call. */
export class ExtensionUpdates {
  /** Present during an update. Calls wait for it in every profile, or a new client would miss the one that reloads. */
  underway: Promise<unknown> | undefined;
  readonly #attempts = new WeakMap<Hello, Attempt>();
  /** An extension is reloaded once for each build, whatever comes of it. */
  readonly #reloadedFor = new Map<string | undefined, string>();

  constructor(private readonly options: Options) {}

  get installed(): string | undefined {
    return readStamp(this.options.extensionDir)?.id;
  }

  /** Starts an update if one is due before this call, and returns it. */
  before(profile: string, args: object): Promise<void> | undefined {
    const [state, build] = [this.#stateOf(profile), this.installed];
    const standing = state && standingOf(state, build);
    if (standing !== 'updatable' || !state?.hello || build === undefined) return undefined;
    if (this.options.isInScript() || usesEarlierResult(JSON.stringify(args))) return undefined;
    const update = this.#update(profile, state.hello, build).finally(() => {
      this.underway = undefined;
    });
    this.underway = update.catch(() => {});
    return update;
  }

  /** What `/health` says of the extensions that are not at the installed build. */
  notice(): Notice | undefined {
    const notices = this.options.link.profiles.flatMap((state) => {
      const notice = this.#noticeOf(state);
      const where = state.name === UNNAMED_PROFILE ? '' : `Profile "${state.name}": `;
      return notice ? { ...notice, text: where + notice.text } : [];
    });
    if (notices.length === 0) return undefined;
    return {
      text: notices.map(({ text }) => text).join(' '),
      needsReload: notices.some(({ needsReload }) => needsReload),
    };
  }

  /** What to add to a failure that a difference of builds may have caused. */
  noteOnFailure(profile: string, code: string): string | undefined {
    const state = MAY_BE_THE_BUILD.includes(code) ? this.#stateOf(profile) : undefined;
    return state?.hello?.build === undefined ? undefined : this.#noticeOf(state)?.text;
  }

  /** What to add to a result, once for each client, if only the person can update the extension. */
  noteOnSuccess(profile: string, clientId: string): string | undefined {
    const state = this.#stateOf(profile);
    const attempt = state?.hello && this.#attempts.get(state.hello);
    if (!state || !attempt?.isStuck || attempt.told.has(clientId)) return undefined;
    attempt.told.add(clientId);
    return this.#noticeOf(state)?.text;
  }

  async #update(profile: string, hello: Hello, build: string): Promise<void> {
    const { link, copy, log } = this.options;
    const known = this.#attempts.get(hello);
    const attempt =
      known?.build === build ? known : { build, isCopied: false, isStuck: true, told: new Set<string>() };
    this.#attempts.set(hello, attempt);
    try {
      if (!attempt.isCopied) copy.update();
      attempt.isCopied = true;
    } catch (error) {
      log(`the copy of the extension was not updated: ${messageOf(error)}`);
    }
    if (this.#reloadedFor.get(hello.profileId) === build) return;

    // A call that has just been routed goes out first, so that the extension sees it and answers "busy".
    await new Promise(setImmediate);
    const outcome = await link.offerUpdate({ build, reloadsIt: !!copy.reload }, profile, ANSWER_MS);
    attempt.isStuck = outcome !== 'busy';
    if (outcome === 'busy' || outcome === 'unavailable') return;
    this.#reloadedFor.set(hello.profileId, build);
    if (outcome === undefined) return;

    log(`reloading the extension, from build ${hello.build} to ${build}`);
    await copy.reload?.().catch((error) => log(`the extension was not reloaded: ${messageOf(error)}`));
    const isBack = (state: ProfileState) =>
      state.hello !== hello && state.hello?.profileId === hello.profileId;
    if ((await link.waitForPeer(RELOAD_MS, undefined, isBack)) || this.#stateOf(profile) || link.isClosed)
      return;
    throw new ToolError(
      'NO_EXTENSION',
      'Nothing was done: the extension reloaded for an update, and has not come back. It needs Developer mode to be on in chrome://extensions.',
    );
  }

  #noticeOf(state: ProfileState): Notice | undefined {
    const { installed } = this;
    const standing = standingOf(state, installed);
    const attempt = state.hello && this.#attempts.get(state.hello);
    if (standing !== 'updatable' || !attempt?.isStuck || attempt.build !== installed)
      return NOTICES[standing];
    return {
      text: `The extension is of another build than the installed one, and could not update itself. ${this.options.copy.remedy}`,
      needsReload: true,
    };
  }

  #stateOf(profile: string): ProfileState | undefined {
    return this.options.link.profiles.find(({ name, hello }) => name === profile && hello);
  }
}

/** Whether a request, as JSON, seems to name a ref or a cursor. An update would make those stale, so it waits. */
function usesEarlierResult(request: string): boolean {
  return /\be\d+\b|"cursor"/.test(request);
}
