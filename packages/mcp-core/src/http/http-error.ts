export const RpcCode = {
  ParseError: -32700,
  InvalidRequest: -32600,
  InvalidParams: -32602,
  InternalError: -32603,
  /** This code and the next are those of the SDK's own transport, which clients may recognise. */
  Transport: -32000,
  SessionNotFound: -32001,
} as const;

/** Thrown to reject an HTTP request. The handler turns it into a status and a JSON-RPC error. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code: number = RpcCode.Transport,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
