import { ToolError, UPDATE_CAPABILITY } from '@nexus/protocol';
import type { ProfileState } from '@nexus/ws-lite/server';
import { VERSION } from '../version.js';

/** Follows from the `key` in the extension's manifest. */
const OWN_ORIGIN = 'chrome-extension://bbbfihgnekgogjacjhpbcgohmnonigfc';

/** How a connected extension relates to the build that is installed with the bridge. */
export type Standing =
  | 'current'
  /** It is of another build, and reloads when the bridge asks. */
  | 'updatable'
  /** It is of another build, and only the browser can update it. */
  | 'fromStore'
  /** It is ours and tells no build, so it may be running with the page code of a later one. */
  | 'unversioned'
  /** It tells no build, and has another version. */
  | 'otherVersion';

export function standingOf({ hello, origin }: ProfileState, installed: string | undefined): Standing {
  if (!hello) return 'current';
  if (hello.build === undefined) {
    if (origin === OWN_ORIGIN) return 'unversioned';
    return hello.version === VERSION ? 'current' : 'otherVersion';
  }
  if (installed === undefined || hello.build === installed) return 'current';
  return hello.capabilities?.includes(UPDATE_CAPABILITY) ? 'updatable' : 'fromStore';
}

export interface Notice {
  text: string;
  /** It stays true until the person acts. */
  needsReload: boolean;
}

export const NOTICES = {
  current: undefined,
  updatable: {
    text: 'The extension is of another build than the installed one, and updates itself between calls.',
    needsReload: false,
  },
  fromStore: {
    text: "The extension is a store's copy, of another build than the bridge's. What both know works. For the rest, update the older one; the browser updates its copy when it restarts.",
    needsReload: false,
  },
  unversioned: {
    text: 'The browser still runs the extension from before an update. Reload the extension in chrome://extensions; later updates need no reload.',
    needsReload: true,
  },
  otherVersion: {
    text: `The extension's version differs from the bridge's (${VERSION}). Reload the extension in chrome://extensions.`,
    needsReload: true,
  },
} satisfies Record<Standing, Notice | undefined>;

/** Such an extension would give false errors, and type the name of a stored secret in place of its value. */
export function refuseUnversioned(profile: ProfileState): void {
  if (standingOf(profile, undefined) === 'unversioned')
    throw new ToolError(
      'EXTENSION_OUTDATED',
      `Nothing was done. Tell the person: ${NOTICES.unversioned.text}`,
    );
}
