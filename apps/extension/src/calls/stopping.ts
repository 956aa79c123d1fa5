import { ToolError } from '@nexus/protocol';

/**
 * A worker that is being stopped runs on for a moment, while each of Chrome's APIs fails. Whatever a call made of
 * that, such as a closed tab or a failed navigation, is untrue. This throws the real cause, if it is the cause.
 */
export async function checkWorkerRuns(): Promise<void> {
  await chrome.runtime.getPlatformInfo().catch(() => {
    throw new ToolError(
      'EXTENSION_DISCONNECTED',
      "The browser stopped the extension's worker during the call. The action may have happened: look at the page before you repeat it.",
    );
  });
}
