import { type ToolCall, ToolError } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';

export function createPilot() {
  return {
    async handle(call: ToolCall, _context: CallContext & { bridgeUrl: string }): Promise<unknown> {
      throw new ToolError('UNKNOWN_TOOL', `The extension has no tool named ${call.name}.`);
    },
  };
}
