import type { GuestMessage, Reply, Request } from './messages.js';

/**
 * Gives a script its globals. It runs inside QuickJS, where it arrives as source text, so it can use nothing from
 * outside itself. Only JSON text crosses the border.
 */
export function guest(sendText: (json: string) => void, argsJson: string) {
  const send = (message: GuestMessage) => sendText(JSON.stringify(message));
  const open = new Map<number, (reply: Reply) => void>();
  const stepResults = new WeakMap<object, string>();
  const failedRequests = new WeakMap<object, number>();
  let lastId = 0;

  const lineOf = (error: unknown) =>
    Number(error instanceof Error && /script:(\d+)/.exec(error.stack ?? '')?.[1]) || undefined;

  function request(kind: Request['kind'], name: unknown, input?: unknown): Promise<unknown> {
    if (typeof name !== 'string') throw new TypeError(`${kind} needs a file name`);
    const failure = new Error();
    const id = ++lastId;
    send({ type: 'request', id, line: lineOf(failure), kind, name, input });
    return new Promise((resolve, reject) => {
      open.set(id, ({ value, error }) => {
        if (error) {
          failedRequests.set(failure, id);
          return reject(Object.assign(failure, error, { name: error.code }));
        }
        if (typeof value === 'object' && value && 'text' in value) stepResults.set(value, String(value.text));
        resolve(value);
      });
    });
  }

  /** Stands in for what JSON would write as `{}`, or refuse. */
  function plain(value: unknown): unknown {
    if (value instanceof Promise) return '[a promise: await it]';
    if (value instanceof Map || value instanceof Set) return [...value];
    return value instanceof Error || typeof value === 'bigint' ? String(value) : value;
  }

  /** A step's result is shown by its text alone, since its data says the same. */
  function show(value: unknown): string {
    const brief = (part: unknown) =>
      (typeof part === 'object' && part && stepResults.get(part)) || plain(part);
    const whole = brief(value);
    return typeof whole === 'object' ? JSON.stringify(whole, (_, part) => brief(part)) : String(whole);
  }

  const log = (...values: unknown[]) => send({ type: 'log', text: values.map(show).join(' ') });
  const tool = (_: object, name: string | symbol) =>
    typeof name === 'symbol' || name === 'then' || name === 'toJSON'
      ? undefined
      : (input: unknown = {}) => request('tool', name, input);
  Object.assign(globalThis, {
    args: JSON.parse(argsJson),
    browser: new Proxy({}, { get: tool }),
    console: { log, info: log, warn: log, error: log, debug: log },
    save: (name: unknown, text: unknown) => request('save', name, text),
    read: (name: unknown) => request('read', name),
  });

  function fail(error: unknown): void {
    const isUnknownName = error instanceof ReferenceError && /is not defined/.test(error.message);
    const hint = isUnknownName
      ? '. A script runs outside the page, with browser, args, save, read and console'
      : '';
    const request = error instanceof Error ? failedRequests.get(error) : undefined;
    send({ type: 'threw', message: show(error) + hint, line: lineOf(error), request });
  }

  function succeed(result: unknown): void {
    if (result === undefined) send({ type: 'returned' });
    else
      send({
        type: 'returned',
        text: show(result),
        value: JSON.parse(JSON.stringify(result, (_, part) => plain(part)) ?? 'null'),
      });
  }

  return {
    fail,
    start: (main: () => Promise<unknown>) => void Promise.resolve().then(main).then(succeed).catch(fail),
    settle(json: string): void {
      const reply: Reply = JSON.parse(json);
      open.get(reply.id)?.(reply);
      open.delete(reply.id);
    },
  };
}
