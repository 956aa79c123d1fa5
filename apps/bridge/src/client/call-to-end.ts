import { errorCodeOf } from './call-output.js';
import type { CallOptions, CallResult, McpSession } from './mcp-session.js';

/** Calls a tool, and keeps waiting if it is a script that outlives the call. The same call joins that script. */
export async function callToEnd(
  session: McpSession,
  tool: string,
  args: Record<string, unknown>,
  options: CallOptions,
): Promise<CallResult> {
  for (;;) {
    const result = await session.callTool(tool, args, options);
    if (errorCodeOf(result) !== 'STILL_RUNNING') return result;
  }
}
