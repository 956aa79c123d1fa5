import { ToolError } from '@nexus/protocol';
import type { LinkServer } from '@nexus/ws-lite/server';

/** How long after a loss the extension is expected back: its service worker may be restarting. */
const RECONNECT_MS = 5000;
/** How long the extension in a browser that is open gets for its hello. */
const HELLO_MS = 10_000;
/** The whole wait for a launch, well inside the 60 s after which some clients give up. */
const LAUNCH_MS = 30_000;

/** The wait for an extension that is on its way. It ends early on abort and when the link closes. */
export type ExtensionWait = (signal: AbortSignal) => Promise<unknown> | undefined;

/**
 * Waits only if an extension was connected moments ago.
 * @param isRestart It may have been, to the bridge before this one.
 */
export function waitForReconnect(link: LinkServer, isRestart: boolean): ExtensionWait {
  const inherited = isRestart ? Date.now() : 0;
  return (signal) => {
    const left = (link.lostAt ?? inherited) + RECONNECT_MS - Date.now();
    return left > 0 ? link.waitForPeer(left, signal) : undefined;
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
          throw new ToolError(
            'NO_EXTENSION',
            `The browser could not be opened. ${ToolError.from(error).message}`,
          );
        },
      ),
    ]);
}
