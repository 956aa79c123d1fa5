import type { ClientInfo } from '@nexus/protocol';
import { RpcCode } from './http/http-error.js';
import { dropImageData } from './results/images.js';
import { renderError, renderResult, type ToolOutput } from './results/render.js';
import { type ToolHost, UnknownToolError } from './tool-host.js';

interface CallParams {
  name: string;
  arguments?: Record<string, unknown> | undefined;
  _meta?: { progressToken?: string | number | undefined; [key: string]: unknown } | undefined;
}

interface ProgressNotification {
  jsonrpc: '2.0';
  method: 'notifications/progress';
  params: { progressToken: string | number; progress: number; message: string };
}

/** Who sent a request, and how to reach them before it is answered. */
export interface Caller {
  client: ClientInfo;
  signal: AbortSignal;
  notify(notification: ProgressNotification): void;
}

/** The result of `tools/call`, which is the same in every revision. A tool's failure is a result too. */
export async function answerCall(host: ToolHost, params: CallParams, caller: Caller): Promise<ToolOutput> {
  const progress = progressReporter(params._meta?.progressToken, caller);
  // Some clients show a model `structuredContent` instead of the text, so it is sent only on request.
  const data: Pick<ToolOutput, 'structuredContent'> = {};
  const setData = (structuredContent: Record<string, unknown>) =>
    void Object.assign(data, { structuredContent });
  const { client, signal } = caller;
  const context = { client, signal, progress, ...(params._meta?.['nexus/data'] === true && { setData }) };
  try {
    return { ...renderResult(await host.call(params.name, params.arguments ?? {}, context)), ...data };
  } catch (thrown) {
    if (thrown instanceof UnknownToolError)
      throw Object.assign(new Error(`${thrown.code}: ${thrown.message}`.toWellFormed()), {
        code: RpcCode.InvalidParams,
      });
    return { ...renderError(thrown), ...data };
  }
}

function progressReporter(
  progressToken: string | number | undefined,
  caller: Caller,
): (message: string) => void {
  let progress = 0;
  return (text) => {
    if (progressToken === undefined) return;
    const message = dropImageData(text).slice(0, 1000).toWellFormed();
    const params = { progressToken, progress: ++progress, message };
    caller.notify({ jsonrpc: '2.0', method: 'notifications/progress', params });
  };
}
