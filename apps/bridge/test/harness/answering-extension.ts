import type { ToolCall } from '@nexus/protocol';
import type { Bridge } from './bridge-process.js';
import { connectExtension } from './scripted-extension.js';

/** An extension that answers each call by its `target`: an error's code fails with it, and "hold" waits for `release`. */
export async function answeringExtension(bridge: Bridge) {
  const socket = await connectExtension(bridge);
  const calls: ToolCall[] = [];
  const held: ToolCall[] = [];
  const answer = ({ id, name, args, step }: ToolCall) => {
    const tabId = args.tabId ?? step?.lastTab ?? 7;
    const code = /^[A-Z_]{4,}$/.exec(`${args.target}`)?.[0];
    const summary = `did ${name} ${args.target ?? ''}`.trim();
    const outcome = code
      ? { ok: false, error: { code, message: 'It failed.' } }
      : { ok: true, result: summary, data: { tabId, summary } };
    socket.send({ type: 'tool_result', id, meta: { tabId }, ...outcome });
  };
  void (async () => {
    for (;;) {
      const call = await socket.next('tool_call');
      calls.push(call);
      if (call.args.target === 'hold') held.push(call);
      else answer(call);
    }
  })();
  return {
    calls,
    held,
    release: () => held.splice(0).forEach(answer),
    /** The targets of the calls since this was last asked. */
    targets: () => calls.splice(0).flatMap(({ args }) => args.target ?? []),
  };
}
