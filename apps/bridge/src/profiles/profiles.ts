import {
  type CallMeta,
  type ClientInfo,
  type Hello,
  parseProfileName,
  ToolError,
  UNNAMED_PROFILE,
} from '@nexus/protocol';
import type { LinkServer, ProfileState } from '@nexus/ws-lite/server';
import { refuseUnversioned } from '../updates/standing.js';
import type { Choice, Choices } from './choices.js';

const HOW_TO_CHOOSE = 'browser_tabs with action="list" and profile';

/** Where one call goes. */
export interface Route {
  profile: string;
  minRef: number | undefined;
  /** Throws if the client has this id from another profile. */
  checkTab(tabId: unknown): void;
  note(meta: CallMeta): void;
}

/** Keeps each client in one browser profile, until it asks for another. */
export class Profiles {
  constructor(
    private readonly link: LinkServer,
    private readonly choices: Choices,
  ) {}

  /** Says which connected profiles a call of this client could go to, or be told about. */
  wanted(client: ClientInfo, asked?: string): (profile: ProfileState) => boolean {
    const name = this.#named(client, asked);
    const choice = this.choices.get(keyOf(client));
    if (name !== undefined) return (profile) => profile.name === name;
    return (profile) => !choice || profile.name === choice.profile || isSame(choice, profile);
  }

  /**
   * Says which profiles end a call's wait for the extension. Profiles reconnect one after the other, as after a restart of
   * the bridge, and a client that has chosen none must not end up in whichever is first.
   */
  awaited(client: ClientInfo, asked?: string): (profile: ProfileState) => boolean {
    const isUndecided = this.#named(client, asked) === undefined && !this.choices.get(keyOf(client));
    return isUndecided && this.choices.knowsSeveral
      ? () => this.#connected().length > 1
      : this.wanted(client, asked);
  }

  /** The client's profile, if it is connected. It chooses nothing. */
  current(client: ClientInfo): string | undefined {
    const [only, other] = this.#connected().filter(this.wanted(client));
    return other ? undefined : only?.name;
  }

  /**
   * @param asked The profile that the call chooses.
   * @param canChoose The tools on offer let a client choose. If not, being told once has to do.
   */
  route(client: ClientInfo, asked: string | undefined, canChoose: () => boolean): Route {
    const key = keyOf(client);
    const known = this.choices.get(key);
    const candidates = this.#connected().filter(this.wanted(client, asked));
    const found = candidates.find((profile) => known && isSame(known, profile)) ?? candidates[0];
    if (!found) throw this.#missing(this.#named(client, asked) ?? known?.profile);
    if (!known && candidates.length > 1)
      throw new ToolError(
        'PROFILE_REQUIRED',
        `Nothing was done: the browser profiles ${this.#names()} are connected, each with its own logins. Choose one by calling ${HOW_TO_CHOOSE}. If the task does not say which, ask the person.`,
      );
    // Before the client is tied to it, since it will have another id once it is reloaded.
    refuseUnversioned(found);
    const profileId = idOf(found.hello);
    if (known && asked === undefined && known.profileId !== profileId) {
      if (!canChoose()) this.choices.set(key, found.name, profileId);
      const how = canChoose() ? `call ${HOW_TO_CHOOSE}="${found.name}"` : 'call again';
      throw new ToolError(
        'EXTENSION_REPLACED',
        `Nothing was done: another browser profile, with other logins and tabs, has taken the place of yours. Yours comes back when that one is closed, or when the person names both in the side panel. If they want you in the new one, ${how}.`,
      );
    }
    const choice = this.choices.set(key, found.name, profileId);
    return {
      profile: found.name,
      minRef: this.choices.minRefOf(choice) || undefined,
      note: (meta) => this.choices.note(choice, meta),
      checkTab(tabId) {
        if (choice.earlierTabs.some(([id, owner]) => id === tabId && owner !== profileId))
          throw new ToolError(
            'TAB_NOT_FOUND',
            `Tab ${tabId} is from another profile. You are in "${found.name}" now.`,
          );
      },
    };
  }

  /** A line for the list of tabs, unless the one profile has no name or the client is pinned. */
  describe(client: ClientInfo): string | undefined {
    const names = this.#connected().map(({ name }) => name);
    if (client.profile || names.every((name) => name === UNNAMED_PROFILE)) return undefined;
    const own = this.current(client);
    return `# profiles: ${names.map((name) => `"${name}"${name === own ? ' (yours)' : ''}`).join(', ')}`;
  }

  #named({ profile: pinned }: ClientInfo, asked: string | undefined): string | undefined {
    if (asked === undefined) return pinned;
    const name = parseProfileName(asked);
    if (!name)
      throw new ToolError('INVALID_ARGUMENTS', `That is no name of a profile. Connected: ${this.#names()}.`);
    if (pinned && name !== pinned)
      throw new ToolError('BLOCKED', `This client is set up to use only the profile "${pinned}".`);
    return name;
  }

  #missing(name: string | undefined): ToolError {
    if (this.#connected().length === 0) return new ToolError('NO_EXTENSION', 'No extension is connected.');
    return new ToolError(
      'NO_EXTENSION',
      `The browser profile "${name}" is not connected, only ${this.#names()}. The person can open it, and name it in the side panel's settings.`,
    );
  }

  #connected(): ProfileState[] {
    return this.link.profiles.filter(({ hello }) => hello);
  }

  #names(): string {
    return (
      this.#connected()
        .map(({ name }) => `"${name}"`)
        .join(', ') || 'none'
    );
  }
}

/** Commands share one client id, whichever profile each is pinned to. */
function keyOf({ id, profile }: ClientInfo): string {
  return JSON.stringify([id, profile]);
}

/** A launched browser is the same one after a restart, even if its profile was temporary. */
function idOf(hello: Hello | undefined): string {
  return hello?.pairingId === undefined ? (hello?.profileId ?? '').slice(0, 100) : 'launched';
}

function isSame({ profileId }: Choice, { hello }: ProfileState): boolean {
  return profileId !== '' && profileId === idOf(hello);
}
