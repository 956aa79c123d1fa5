import { type CallRefused, type ToolCall, ToolError } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { BridgeFiles } from '../base/bridge-files.js';
import { PartialFailure, type ToolReport } from '../page/report.js';
import type { ApprovalStore } from '../policy/approval-store.js';
import type { BridgePolicy, RuleSource } from '../policy/rule-source.js';
import type { Secrets } from '../secrets/secrets.js';
import { StoredSecrets } from '../secrets/stored.js';
import type { Tabs } from '../tabs/tabs.js';
import type { Step } from '../tools/handler.js';
import { listRefused } from './call-row.js';
import type { Dispatcher } from './dispatcher.js';
import { partsOf, render } from './render.js';
import { renderSteps, stepsData } from './render-steps.js';

/** Some clients time out at the same moment as the bridge, so the call must end a little earlier. */
const SHARE_OF_TIMEOUT = 0.9;

interface Dependencies {
  dispatcher: Dispatcher;
  approvals: ApprovalStore;
  ruleSource: RuleSource;
  tabs: Tabs;
  secrets: Secrets;
  /** Settles once the state that an earlier service worker stored has been loaded. */
  ready: Promise<unknown>;
}

/** Takes each call from the bridge through its lifetime: the deadline, the handler, rendering and masking. */
export class Calls {
  readonly #running = new Set<AbortController>();

  constructor(private readonly dependencies: Dependencies) {
    const { approvals, tabs } = dependencies;
    approvals.choices.watch(() => {
      if (!approvals.choices.stopped) return;
      const message =
        'The person stopped the agent during this call, so it may have run in part. Only they can resume it, in the side panel.';
      for (const call of this.#running) call.abort(new ToolError('STOPPED', message));
      // Detach in a later task, so that an aborted call can first release the mouse button.
      setTimeout(() => tabs.attachments.detachAll());
    });
    chrome.debugger.onDetach.addListener(async (_, reason) => {
      await approvals.ready;
      if (reason === 'canceled_by_user') approvals.stop();
    });
  }

  get anyRunning(): boolean {
    return this.#running.size > 0;
  }

  async serve(
    {
      name,
      args,
      client,
      timeoutMs,
      confirm,
      tools,
      secrets: listed = [],
      withData = false,
      minRef = 0,
      step: inScript,
    }: ToolCall,
    context: CallContext,
    bridgePolicy: BridgePolicy,
  ): Promise<unknown> {
    const { dispatcher, approvals, ruleSource, tabs, secrets, ready } = this.dependencies;
    const { signal, deadline, release } = this.#startDeadline(timeoutMs, context.signal);
    let leaveGroup = () => {};
    let step: Step | undefined;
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
        stored: new StoredSecrets(listed, files, secrets),
        bridgePolicy,
        offered: tools,
        minRef,
        withData,
        list: approvals.activity,
      };
      step = dispatcher.prepare(request, name, args, confirm);
      const position = inScript && {
        brief: false,
        isFollowed: true,
        inheritedTab: inScript.lastTab,
        namedTab: undefined,
      };
      return this.#answer(await step.run(context.meta, position), context, withData);
    } catch (thrown) {
      await throwIfWorkerStopping();
      const { code, message, report } = PartialFailure.from(thrown);
      if (!step) await this.listRefused({ client, name, error: { code, message } });
      throw new ToolError(code, secrets.maskText(message), report && this.#answer(report, context, withData));
    } finally {
      context.meta.nextRef = tabs.refs.next;
      release();
      leaveGroup();
      // A stopped worker loses its pending writes, and the next one must know about the tabs in this result.
      await tabs.ownership.saved;
    }
  }

  async listRefused(refused: Omit<CallRefused, 'type'>): Promise<void> {
    const { approvals, secrets } = this.dependencies;
    await secrets.ready;
    listRefused(approvals.activity, secrets, refused);
  }

  /** Returns the masked result. A text result is also passed to the bridge in structured form, as `context.data`. */
  #answer(report: ToolReport, context: CallContext, withData: boolean): unknown {
    const { secrets } = this.dependencies;
    if (report.steps) {
      if (withData) context.data = stepsData(report, secrets);
      return renderSteps(report, secrets);
    }
    const result = render(report);
    if (result && typeof result === 'string') context.data = partsOf(report, secrets);
    if (report.image) return { textParts: [secrets.mask(result), report.image] };
    return result ? secrets.mask(result) : undefined;
  }

  /** The returned signal aborts on timeout, on cancellation, and when the person presses Stop. */
  #startDeadline(timeoutMs: number, cancelled: AbortSignal) {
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
 * A service worker that is being stopped keeps running for a moment, while every Chrome API fails. A call would
 * misreport that as a closed tab or a failed navigation, so this throws the real cause instead.
 */
async function throwIfWorkerStopping(): Promise<void> {
  await chrome.runtime.getPlatformInfo().catch(() => {
    throw new ToolError(
      'EXTENSION_DISCONNECTED',
      "The browser stopped the extension's worker during the call. The action may have happened: look at the page before you repeat it.",
    );
  });
}
