import type { ToolCall } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { BridgeFiles } from './base/bridge-files.js';
import { CallLifetimes, checkWorkerRuns } from './dispatch/call-lifetimes.js';
import { Dispatcher } from './dispatch/dispatcher.js';
import { Cursors } from './page/cursors.js';
import type { ApprovalStore } from './policy/approval-store.js';
import { RuleSource } from './policy/rule-source.js';
import { Secrets } from './secrets/secrets.js';
import { Tabs } from './tabs/tabs.js';
import { Choosers } from './tools/files/choosers.js';
import { Downloads } from './tools/files/downloads.js';
import * as handlers from './tools/index.js';
import { History } from './tools/workflows/step-log.js';

/** Everything behind the link: takes a call from the bridge through the gate to its tool. */
export function createPilot(approvals: ApprovalStore) {
  const ruleSource = new RuleSource(approvals);
  // First, so that it knows of a download before a wait on the tab wakes up for it.
  const downloads = new Downloads(ruleSource, (tabId) => tabs.attachments.get(tabId));
  const choosers = new Choosers();
  const tabs: Tabs = new Tabs(ruleSource);
  const cursors = new Cursors();
  const secrets = new Secrets();
  const history = new History(tabs.ownership);
  const dispatcher = new Dispatcher(handlers, { history, tabs }, ruleSource, approvals.activity);
  const lifetimes = new CallLifetimes(approvals, tabs.attachments);

  return {
    tabs,
    secrets,
    async handle(
      { name, args, client, timeoutMs, confirm, tools }: ToolCall,
      context: CallContext & { bridgeUrl: string; launched: boolean },
    ): Promise<unknown> {
      const { signal, deadline, release } = lifetimes.begin(timeoutMs, context.signal);
      let rest = () => {};
      try {
        await Promise.all([tabs.ready, approvals.ready, secrets.ready, history.ready]);
        rest = tabs.groups.beginCall(client);
        const { bridgeUrl, welcome, launched } = context;
        const bridgePolicy = { bridge: new URL(bridgeUrl), policy: welcome.policy, launched };
        ruleSource.bridgePolicy = bridgePolicy;
        const files = new BridgeFiles(context.requestFile, signal);
        const { progress, meta } = context;
        const result = await dispatcher.prepare(name, args, confirm).run({
          client,
          signal,
          deadline,
          progress,
          meta,
          bridgePolicy,
          offered: tools,
          cursors,
          files,
          downloads,
          choosers,
          secrets,
          brief: false,
        });
        return secrets.mask(result);
      } catch (error) {
        await checkWorkerRuns();
        throw secrets.maskError(error);
      } finally {
        release();
        rest();
        // A worker that is stopped loses its pending writes, and the next must know what the client was told.
        await tabs.ownership.saved;
      }
    },
  };
}
