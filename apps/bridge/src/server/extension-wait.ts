import { ToolError } from '@nexus/protocol';
import type { LinkServer, ProfileState } from '@nexus/ws-lite/server';
import { messageOf } from '../errors.js';

/** How long a call waits for an extension that has just disconnected. Its service worker may be restarting. */
export const RECONNECT_MS = 5000;
/** How long the extension has to send its hello once the browser is open. */
const HELLO_MS = 10_000;
/** The whole wait for a launch, well inside the 60 s after which some clients give up. */
const LAUNCH_MS = 30_000;

/**
 * Waits for an extension that is expected to connect. The wait ends early on abort, or when the link closes.
 */
export type ExtensionWait = (
  signal: AbortSignal,
  isWanted: (profile: ProfileState) => boolean,
) => Promise<unknown> | undefined;

/**
 * Waits only if an extension was connected moments ago.
 * @param isRestart A bridge has run here before, so an extension may have just lost its connection to that
 * one.
 */
export function waitForReconnect(link: LinkServer, isRestart: boolean): ExtensionWait {
  const inherited = isRestart ? Date.now() : 0;
  return (signal, isWanted) => {
    const lostAt = Math.max(inherited, ...link.profiles.map((profile) => profile.lostAt ?? 0));
    const left = lostAt + RECONNECT_MS - Date.now();
    return left > 0 ? link.waitForPeer(left, signal, isWanted) : undefined;
  };
}

/** Opens the launched browser if it was closed, and waits for its extension. */
export function waitForLaunch(link: LinkServer, openBrowser: () => Promise<void>): ExtensionWait {
  return (signal) =>
    Promise.race([
      link.waitForPeer(LAUNCH_MS, signal),
      openBrowser().then(
        () => link.waitForPeer(HELLO_MS, signal),
        (error) => {
          throw new ToolError('NO_EXTENSION', `The browser could not be opened. ${messageOf(error)}`);
        },
      ),
    ]);
}
