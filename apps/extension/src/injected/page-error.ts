import type { ErrorCode } from '@nexus/protocol';

/** A failure that the worker passes on as a `ToolError`. The injected script does not bundle the protocol package. */
export class PageError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
