import type { ToolHost } from '@nexus/mcp-core';
import { RUN_TOOL } from '@nexus/protocol/tools';
import { RemoteToolError } from '@nexus/ws-lite/server';
import type { Scripts } from '../scripts/scripts.js';
import { dataOf } from '../scripts/step-result.js';
import type { ToolCatalog } from '../tools/catalog.js';
import type { ExtensionCalls } from './extension-calls.js';

/** Serves the tools on offer. The bridge runs those that are scripts, and the extension all others. */
export function createBrowserHost(catalog: ToolCatalog, calls: ExtensionCalls, scripts: Scripts): ToolHost {
  return {
    list: () => catalog.read().tools.map(({ descriptor }) => descriptor),
    async call(name, args, context) {
      const { client, setData } = context;
      if (name === RUN_TOOL.name || catalog.own(name))
        return calls.audited(name, client, async () =>
          scripts.call(calls.check(name, args, client), args, context),
        );
      try {
        const reply = await calls.call(name, args, context, setData && { withData: true });
        setData?.(dataOf(reply));
        return reply.result;
      } catch (error) {
        if (error instanceof RemoteToolError) setData?.(dataOf(error));
        throw error;
      }
    },
  };
}
