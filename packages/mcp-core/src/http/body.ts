import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { jsonExcess, ToolError } from '@nexus/protocol';
import { Refusal, RpcCode } from './refusal.js';

/** The most that one request may hold. */
export const MAX_BODY_BYTES = 8 * 2 ** 20;

/** A request's JSON body. Throws a `Refusal` for another type, broken JSON, or a body past a limit. */
export async function readJsonBody(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, 'The request needs the header "Content-Type: application/json".');
  }
  const bytes = await readBytes(request);
  if (!isUtf8(bytes)) throw new Refusal(400, 'Parse error: The body is not UTF-8 text.', RpcCode.ParseError);
  const text = new TextDecoder().decode(bytes);
  const excess = jsonExcess(text);
  if (excess) throw new Refusal(400, `TOO_LARGE: The request ${excess}.`, RpcCode.InvalidRequest);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new Refusal(400, `Parse error: ${ToolError.from(thrown).message}`, RpcCode.ParseError);
  }
}

/** The rest of an oversized body is discarded, not cut off: a caller whose upload fails never reads the answer. */
function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = () => {
      request.off('data', collect).resume();
      chunks.length = 0;
      reject(new Refusal(413, 'TOO_LARGE: The request is past the limit of 8 MiB.', RpcCode.InvalidRequest));
    };
    const collect = (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BODY_BYTES) refuse();
    };
    request.on('data', collect);
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new Refusal(400, 'The request ended before its body did.')));
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) refuse();
  });
}
