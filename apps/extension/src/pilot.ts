import type { ToolCall } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { limitTime } from './calls/call.js';
import { Dispatcher } from './calls/dispatcher.js';
import { BridgeFiles } from './files/bridge-files.js';
import { Choosers } from './files/choosers.js';
import { Downloads } from './files/downloads.js';
import type { Oversight } from './oversight/oversight.js';
import { Gate } from './policy/gate.js';
import { Cursors } from './reading/cursors.js';
import { Secrets } from './secrets/secrets.js';
import { Tabs } from './tabs/tabs.js';
import { HANDLERS } from './tools/index.js';

/** Everything behind the link: takes a call from the bridge through the gate to its tool. */
export function createPilot(oversight: Oversight) {
  // First, so that it knows of a download before a wait on the tab wakes up for it.
  const downloads = new Downloads((tabId) => tabs.attachments.get(tabId));
  const choosers = new Choosers();
  const tabs: Tabs = new Tabs();
  const cursors = new Cursors();
  const secrets = new Secrets();
  const dispatcher = new Dispatcher(HANDLERS, { tabs });

  return {
    tabs,
    async handle(
      { name, args, client, timeoutMs }: ToolCall,
      context: CallContext & { bridgeUrl: string },
    ): Promise<unknown> {
      const { signal, deadline, release } = limitTime(timeoutMs, context.signal);
      try {
        await Promise.all([tabs.ready, oversight.ready, secrets.ready]);
        const gate = new Gate(new URL(context.bridgeUrl));
        downloads.gate = gate;
        const files = new BridgeFiles(context.requestFile, signal);
        const { progress, meta } = context;
        const result = await dispatcher.prepare(name, args).run({
          client,
          signal,
          deadline,
          progress,
          meta,
          gate,
          cursors,
          files,
          downloads,
          choosers,
          secrets,
          brief: false,
        });
        return secrets.mask(result);
      } catch (error) {
        throw secrets.maskError(error);
      } finally {
        release();
      }
    },
  };
}
