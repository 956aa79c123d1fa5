import type { ToolCall } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { Dispatcher } from './calls/dispatcher.js';
import { Running } from './calls/running.js';
import { checkWorkerRuns } from './calls/stopping.js';
import { BridgeFiles } from './files/bridge-files.js';
import { Choosers } from './files/choosers.js';
import { Downloads } from './files/downloads.js';
import type { Oversight } from './oversight/oversight.js';
import { Authority } from './policy/authority.js';
import { Cursors } from './reading/cursors.js';
import { Secrets } from './secrets/secrets.js';
import { Tabs } from './tabs/tabs.js';
import { HANDLERS } from './tools/index.js';
import { History } from './workflows/history.js';

/** Everything behind the link: takes a call from the bridge through the gate to its tool. */
export function createPilot(oversight: Oversight) {
  const authority = new Authority(oversight);
  // First, so that it knows of a download before a wait on the tab wakes up for it.
  const downloads = new Downloads(authority, (tabId) => tabs.attachments.get(tabId));
  const choosers = new Choosers();
  const tabs: Tabs = new Tabs(authority);
  const cursors = new Cursors();
  const secrets = new Secrets();
  const history = new History(tabs.ownership);
  const dispatcher = new Dispatcher(HANDLERS, { history, tabs }, authority, oversight.activity);
  const running = new Running(oversight, tabs.attachments);

  return {
    tabs,
    secrets,
    async handle(
      { name, args, client, timeoutMs, confirm, tools }: ToolCall,
      context: CallContext & { bridgeUrl: string; launched: boolean },
    ): Promise<unknown> {
      const { signal, deadline, release } = running.begin(timeoutMs, context.signal);
      let rest = () => {};
      try {
        await Promise.all([tabs.ready, oversight.ready, secrets.ready, history.ready]);
        rest = tabs.groups.beginCall(client);
        const { bridgeUrl, welcome, launched } = context;
        const terms = { bridge: new URL(bridgeUrl), policy: welcome.policy, launched };
        authority.terms = terms;
        const files = new BridgeFiles(context.requestFile, signal);
        const { progress, meta } = context;
        const result = await dispatcher.prepare(name, args, confirm).run({
          client,
          signal,
          deadline,
          progress,
          meta,
          terms,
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
