import type { ToolCallContext, ToolHost } from '@nexus/mcp-core';
import { RUN_TOOL } from '@nexus/protocol/tools';
import { RemoteToolError } from '@nexus/ws-lite/server';
import type { Scripts } from '../scripts/scripts.js';
import { type Data, dataOf } from '../scripts/step-result.js';
import type { ToolCatalog } from '../tools/catalog.js';
import { listTools } from '../tools/listing.js';
import type { ExtensionCalls } from './extension-calls.js';
import { LongResults } from './long-results.js';

interface HostOptions {
  catalog: ToolCatalog;
  calls: ExtensionCalls;
  scripts: Scripts;
  toolGroups: string[] | undefined;
}

/** Serves the tools on offer. The bridge runs those that are scripts, and the extension all others. */
export function createBrowserHost({ catalog, calls, scripts, toolGroups }: HostOptions): ToolHost {
  const longResults = new LongResults();

  async function run(name: string, args: Data, context: ToolCallContext): Promise<unknown> {
    const { client, setData } = context;
    const rest = longResults.rest(client, args.cursor);
    if (rest !== undefined) return calls.audited(name, client, async () => rest);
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
  }

  return {
    list: () => listTools(catalog, toolGroups),
    call: (name, args, context) =>
      longResults.fit(context.client, run(name, catalog.tidy(name, args), context)),
  };
}
