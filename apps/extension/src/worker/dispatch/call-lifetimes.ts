import { ToolError } from '@nexus/protocol';
import type { Attachments } from '../browser/attachments.js';
import type { ApprovalStore } from '../policy/approval-store.js';

/** Some clients give up when the bridge does, so the answer has to be on its way before. */
const SHARE_OF_TIMEOUT = 0.9;

/** Ends calls early: when their time is up, when they are cancelled, and all of them when the person says stop. */
export class CallLifetimes {
  readonly #calls = new Set<AbortController>();

  constructor(approvals: ApprovalStore, attachments: Attachments) {
    approvals.choices.watch(() => {
      if (!approvals.choices.stopped) return;
      const message =
        'The person stopped the agent during this call, so it may have run in part. Only they can resume it, in the side panel.';
      for (const call of this.#calls) call.abort(new ToolError('STOPPED', message));
      // A call that ends releases the mouse button first.
      setTimeout(() => attachments.detachAll());
    });
    chrome.debugger.onDetach.addListener(async (_, reason) => {
      await approvals.ready;
      if (reason === 'canceled_by_user') approvals.stop();
    });
  }

  begin(timeoutMs: number, cancelled: AbortSignal) {
    const limit = timeoutMs * SHARE_OF_TIMEOUT;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      const message = `The call ran out of time after ${Math.round(limit)} ms. The action may have happened: read the page before repeating it.`;
      controller.abort(new ToolError('TIMEOUT', message));
    }, limit);
    const cancel = () => controller.abort(new ToolError('CANCELLED', 'The call was cancelled.'));
    if (cancelled.aborted) cancel();
    cancelled.addEventListener('abort', cancel);
    this.#calls.add(controller);
    const release = () => {
      clearTimeout(timer);
      this.#calls.delete(controller);
    };
    return { signal: controller.signal, deadline: Date.now() + limit, release };
  }
}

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
