import { createMethods } from './methods/all.js';
import { PageError } from './page-error.js';
import type { InjectedReply, InjectedRequest, Outcome } from './protocol.js';

/** How many replies are kept for requests that come twice. No more than this are ever under way at once. */
const MAX_RECENT = 16;

function start() {
  const { methods, secrets, wake } = createMethods();
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');

  return async (request: InjectedRequest, elements: Element[]): Promise<InjectedReply> => {
    const reply = (outcome: Outcome<unknown>) => ({
      document: id,
      json: JSON.stringify(outcome),
      secrets: secrets.unreported({ told: true }),
    });
    if (request.document !== undefined && request.document !== id) return reply({ value: null });
    wake();
    try {
      // JSON has no `undefined`, so an argument that was left out arrives as null.
      const args = [...request.args.map((arg) => arg ?? undefined), ...elements];
      return reply({ value: (await Reflect.apply(methods[request.method], undefined, args)) ?? null });
    } catch (error) {
      const code = error instanceof PageError ? error.code : 'INTERNAL_ERROR';
      return reply({ error: { code, message: error instanceof Error ? error.message : String(error) } });
    }
  };
}

// Injecting into one new frame runs this again in all the others.
if (!Object.hasOwn(globalThis, 'nexusInjected')) {
  // It is preloaded into the person's own pages too, where it must not even add a listener.
  let answer: ReturnType<typeof start> | undefined;
  const recent = new Map<string, Promise<InjectedReply>>();
  globalThis.nexusInjected = async (requests, ...elements) => {
    answer ??= start();
    const replies: InjectedReply[] = [];
    for (const request of requests) {
      const reply = recent.get(request.id) ?? answer(request, elements);
      recent.set(request.id, reply);
      for (const id of [...recent.keys()].slice(0, -MAX_RECENT)) recent.delete(id);
      replies.push(await reply);
    }
    return replies;
  };
}
