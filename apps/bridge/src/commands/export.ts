import { ResultData } from '@nexus/protocol';
import { textOf } from '../client/call-output.js';
import { locateBridge } from '../client/locate.js';
import { McpSession } from '../client/mcp-session.js';
import { readAccessSettings, type Sources } from '../settings/read.js';
import { withoutControlCodes } from '../terminal-text.js';

/** Exports a workflow as the client `cli`, prints the test's path and returns the exit code. */
export async function exportTest(name: string, sources: Sources): Promise<number> {
  const session = await McpSession.open(locateBridge(readAccessSettings(sources)), 'cli');
  try {
    const result = await session.callTool('browser_workflow', { action: 'export', name }, { withData: true });
    const { path, events = [], complete } = ResultData.safeParse(result.structuredContent).data ?? {};
    if (result.isError || path === undefined) {
      console.error(withoutControlCodes(textOf(result)));
      return 1;
    }
    for (const event of events) console.error(withoutControlCodes(`# ${event}`));
    console.log(path);
    return complete ? 0 : 1;
  } finally {
    await session.end();
  }
}
