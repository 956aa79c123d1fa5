import { parseArguments } from '../client/arguments.js';
import { printResult } from '../client/call-output.js';
import { callToEnd } from '../client/call-to-end.js';
import { locateBridge } from '../client/locate.js';
import { McpSession } from '../client/mcp-session.js';

import { readAccessSettings, type Sources } from '../settings/read.js';

/** Calls one tool as the client `cli`, prints its result and returns the exit code. */
export async function call(
  tool: string,
  words: string[],
  asJson: boolean,
  sources: Sources,
): Promise<number> {
  const settings = readAccessSettings(sources);
  const session = await McpSession.open(locateBridge(settings), 'cli');
  try {
    const tools = await session.listTools();
    const found = tools.find(({ name }) => name === tool);
    if (!found) {
      const names = tools.map(({ name }) => name).join(', ') || 'none';
      throw new Error(`UNKNOWN_TOOL: There is no tool named ${JSON.stringify(tool)}. The tools: ${names}.`);
    }
    const result = await callToEnd(session, tool, parseArguments(words, found.inputSchema), {
      withData: asJson,
    });
    await printResult(result, settings.home, asJson);
    return result.isError ? 1 : 0;
  } finally {
    await session.end();
  }
}
