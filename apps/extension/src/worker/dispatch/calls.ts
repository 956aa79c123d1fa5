import { type ToolCall, ToolError } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { BridgeFiles } from '../base/bridge-files.js';
import { PartialFailure, type ToolReport } from '../page/report.js';
import type { ApprovalStore } from '../policy/approval-store.js';
import type { BridgePolicy, RuleSource } from '../policy/rule-source.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Tabs } from '../tabs/tabs.js';
import type { Dispatcher } from './dispatcher.js';
import { render } from './render.js';

/** Some clients give up when the bridge does, so the answer has to be on its way before. */
const SHARE_OF_TIMEOUT = 0.9;

interface Parts {
  dispatcher: Dispatcher;
  approvals: ApprovalStore;
  ruleSource: RuleSource;
  tabs: Tabs;
  secrets: Secrets;
  /** Settles once all that an earlier worker has stored is loaded. */
  ready: Promise<unknown>;
}

/** Takes each call from the bridge through its lifetime: the deadline, the handler, rendering and masking. */
export class Calls {
  readonly #running = new Set<AbortController>();

  constructor(private readonly parts: Parts) {
    const { approvals, tabs } = parts;
    approvals.choices.watch(() => {
      if (!approvals.choices.stopped) return;
      const message =
        'The person stopped the agent during this call, so it may have run in part. Only they can resume it, in the side panel.';
      for (const call of this.#running) call.abort(new ToolError('STOPPED', message));
      // A call that ends releases the mouse button first.
      setTimeout(() => tabs.attachments.detachAll());
    });
    chrome.debugger.onDetach.addListener(async (_, reason) => {
      await approvals.ready;
      if (reason === 'canceled_by_user') approvals.stop();
    });
  }

  async serve(
    { name, args, client, timeoutMs, confirm, tools }: ToolCall,
    context: CallContext,
    bridgePolicy: BridgePolicy,
  ): Promise<unknown> {
    const { dispatcher, ruleSource, tabs, secrets, ready } = this.parts;
    const { signal, deadline, release } = this.#startClock(timeoutMs, context.signal);
    let leaveGroup = () => {};
    try {
      await ready;
      leaveGroup = tabs.groups.beginCall(client);
      ruleSource.bridgePolicy = bridgePolicy;
      const files = new BridgeFiles(context.requestFile, signal);
      const request = {
        client,
        signal,
        deadline,
        progress: context.progress,
        files,
        secrets,
        bridgePolicy,
        offered: tools,
      };
      return this.#answer(await dispatcher.prepare(request, name, args, confirm).run(context.meta), context);
    } catch (thrown) {
      await checkWorkerRuns();
      const { code, message, report } = PartialFailure.from(thrown);
      throw new ToolError(code, secrets.maskText(message), report && this.#answer(report, context));
    } finally {
      release();
      leaveGroup();
      // A worker that is stopped loses its pending writes, and the next must know what the client was told.
      await tabs.ownership.saved;
    }
  }

  /** Returns the masked result. The parts of one that is text go to the bridge with it. */
  #answer(report: ToolReport, context: CallContext): unknown {
    const { secrets } = this.parts;
    const result = render(report);
    if (result && typeof result === 'string') context.data = secrets.maskParts(report);
    return result ? secrets.mask(result) : undefined;
  }

  /** The signal aborts when the time is up, when the call is cancelled, and when the person says stop. */
  #startClock(timeoutMs: number, cancelled: AbortSignal) {
    const limit = timeoutMs * SHARE_OF_TIMEOUT;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      const message = `The call ran out of time after ${Math.round(limit)} ms. The action may have happened: read the page before repeating it.`;
      controller.abort(new ToolError('TIMEOUT', message));
    }, limit);
    const cancel = () => controller.abort(new ToolError('CANCELLED', 'The call was cancelled.'));
    if (cancelled.aborted) cancel();
    cancelled.addEventListener('abort', cancel);
    this.#running.add(controller);
    const release = () => {
      clearTimeout(timer);
      this.#running.delete(controller);
    };
    return { signal: controller.signal, deadline: Date.now() + limit, release };
  }
}

/**
 * A worker that is being stopped runs on for a moment, while each of Chrome's APIs fails. Whatever a call made of
 * that, such as a closed tab or a failed navigation, is untrue. This throws the real cause, if it is the cause.
 */
async function checkWorkerRuns(): Promise<void> {
  await chrome.runtime.getPlatformInfo().catch(() => {
    throw new ToolError(
      'EXTENSION_DISCONNECTED',
      "The browser stopped the extension's worker during the call. The action may have happened: look at the page before you repeat it.",
    );
  });
}
