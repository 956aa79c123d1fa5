import type { ToolCall } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { limitTime } from './calls/call.js';
import { Dispatcher } from './calls/dispatcher.js';
import { BridgeFiles } from './files/bridge-files.js';
import { Gate } from './policy/gate.js';
import { Cursors } from './reading/cursors.js';
import { Tabs } from './tabs/tabs.js';
import { HANDLERS } from './tools/index.js';

/** Everything behind the link: takes a call from the bridge through the gate to its tool. */
export function createPilot() {
  const tabs = new Tabs();
  const cursors = new Cursors();
  const dispatcher = new Dispatcher(HANDLERS, { tabs });

  return {
    async handle(
      { name, args, client, timeoutMs }: ToolCall,
      context: CallContext & { bridgeUrl: string },
    ): Promise<unknown> {
      const { signal, deadline, release } = limitTime(timeoutMs, context.signal);
      try {
        await tabs.ready;
        const gate = new Gate(new URL(context.bridgeUrl));
        const files = new BridgeFiles(context.requestFile, signal);
        const { progress, meta } = context;
        return await dispatcher
          .prepare(name, args)
          .run({ client, signal, deadline, progress, meta, gate, cursors, files, brief: false });
      } finally {
        release();
      }
    },
  };
}
