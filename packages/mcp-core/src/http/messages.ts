import { SESSION_REVISIONS, STATELESS_REVISION } from '../revisions.js';
import type { JSONRPCMessage, JSONRPCRequest, SdkAdapter } from '../sdk-adapter.js';
import { Refusal, RpcCode } from './refusal.js';

export const MAX_BATCH = 100;

/** Revision 2025-03-26 allows an array of messages. */
export function parseMessages(body: unknown, adapter: SdkAdapter): JSONRPCMessage[] {
  const values: unknown[] = Array.isArray(body) ? body : [body];
  if (values.length === 0 || values.length > MAX_BATCH) {
    throw new Refusal(400, `An array must hold 1 to ${MAX_BATCH} messages.`, RpcCode.InvalidRequest);
  }
  return values.map((value) => {
    const message = adapter.parse(value);
    if (message) return message;
    const example = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}';
    throw new Refusal(
      400,
      `The body is not a JSON-RPC 2.0 message, such as ${example}.`,
      RpcCode.InvalidRequest,
    );
  });
}

/** A 400 whose code is none of the stateless revision's own tells a client to fall back to `initialize`. */
export function unsupportedRevision(revision: string): Refusal {
  return new Refusal(
    400,
    `Unsupported protocol version: ${revision.slice(0, 40)} (supported: ${SESSION_REVISIONS.join(', ')}). ` +
      `${STATELESS_REVISION} needs ?client=NAME in the URL, and a server that does not insist on sessions.`,
  );
}

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'method' in message && 'id' in message;
}
