import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { jsonExcess, ToolError } from '@nexus/protocol';
import { SESSION_REVISIONS, STATELESS_REVISION } from '../revisions.js';
import type { JSONRPCMessage, JSONRPCRequest, SdkAdapter } from '../sdk-adapter.js';
import { HttpError, RpcCode } from './http-error.js';

/** The size limit for a request's body. */
export const MAX_BODY_BYTES = 8 * 2 ** 20;
/** The most messages that one request may hold. */
export const MAX_BATCH = 100;

/** A request's JSON body. Throws an `HttpError` for another type, broken JSON, or a body past a limit. */
export async function readJsonBody(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HttpError(415, 'The request needs the header "Content-Type: application/json".');
  }
  const bytes = await readBytes(request);
  if (!isUtf8(bytes))
    throw new HttpError(400, 'Parse error: The body is not UTF-8 text.', RpcCode.ParseError);
  const text = new TextDecoder().decode(bytes);
  const excess = jsonExcess(text);
  if (excess) throw new HttpError(400, `TOO_LARGE: The request ${excess}.`, RpcCode.InvalidRequest);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new HttpError(400, `Parse error: ${ToolError.from(thrown).message}`, RpcCode.ParseError);
  }
}

/**
 * The rest of an oversized body is read and discarded, because a client whose upload is cut off never reads
 * the response.
 */
function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = () => {
      request.off('data', collect).resume();
      chunks.length = 0;
      reject(
        new HttpError(413, 'TOO_LARGE: The request is past the limit of 8 MiB.', RpcCode.InvalidRequest),
      );
    };
    const collect = (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BODY_BYTES) refuse();
    };
    request.on('data', collect);
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new HttpError(400, 'The request ended before its body did.')));
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) refuse();
  });
}

/** Revision 2025-03-26 allows an array of messages. */
export function parseMessages(body: unknown, adapter: SdkAdapter): JSONRPCMessage[] {
  const values: unknown[] = Array.isArray(body) ? body : [body];
  if (values.length === 0 || values.length > MAX_BATCH) {
    throw new HttpError(400, `An array must hold 1 to ${MAX_BATCH} messages.`, RpcCode.InvalidRequest);
  }
  return values.map((value) => {
    const message = adapter.parse(value);
    if (message) return message;
    const example = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}';
    throw new HttpError(
      400,
      `The body is not a JSON-RPC 2.0 message, such as ${example}.`,
      RpcCode.InvalidRequest,
    );
  });
}

/**
 * A client falls back to `initialize` when a 400 has an error code that the stateless revision does not
 * define.
 */
export function unsupportedRevision(revision: string): HttpError {
  return new HttpError(
    400,
    `Unsupported protocol version: ${revision.slice(0, 40)} (supported: ${SESSION_REVISIONS.join(', ')}). ` +
      `${STATELESS_REVISION} needs ?client=NAME in the URL, and a server that does not insist on sessions.`,
  );
}

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'method' in message && 'id' in message;
}
