import { type ClientInfo, ToolError } from '@nexus/protocol';

/** A tool as `tools/list` shows it. */
export interface ToolDescriptor {
  name: string;
  title?: string | undefined;
  description: string;
  inputSchema: { type: 'object'; [keyword: string]: unknown };
  annotations?: Record<string, unknown> | undefined;
}

export interface ToolCallContext {
  client: ClientInfo;
  /** Aborted when the caller cancels, hangs up or ends its session. */
  signal: AbortSignal;
  /** Reaches the caller if it asked for progress. */
  progress(message: string): void;
  /** Present if the caller has asked for data with `_meta["nexus/data"]`. It gets this as `structuredContent`. */
  setData?: ((data: Record<string, unknown>) => void) | undefined;
}

/** The tool that a request names does not exist. MCP has this answered as an error of the protocol, not as a result. */
export class UnknownToolError extends ToolError {
  constructor(message: string) {
    super('UNKNOWN_TOOL', message);
  }
}

/** All that a transport or a revision of MCP needs to know about the tools. */
export interface ToolHost {
  list(): readonly ToolDescriptor[] | Promise<readonly ToolDescriptor[]>;
  /** Resolves to any JSON value, or rejects with a `ToolError`. */
  call(name: string, args: Record<string, unknown>, context: ToolCallContext): Promise<unknown>;
}

/** What `initialize` and `server/discover` say about the server. */
export interface ServerIdentity {
  name: string;
  version: string;
  instructions?: string | undefined;
}
