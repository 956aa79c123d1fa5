import type { AgentMethods } from '../page/agent.js';
import type { AgentReply, AgentRequest } from '../page/envelope.js';
import type { Cdp } from './cdp.js';
import type { World } from './frames.js';

/** The steps around every input. None waits for another request, so one command can carry several. */
const JOINABLE = new Set<keyof AgentMethods>([
  'naming',
  'field',
  'readiness',
  'catchUp',
  'expect',
  'focus',
  'blur',
  'commit',
]);

type Replies = Promise<AgentReply[] | undefined>;

function callAgent(requests: AgentRequest[], ...elements: Element[]) {
  return globalThis.nexusAgent?.(requests, ...elements);
}

/**
 * Carries requests to the agents of a tab's documents, in the order in which they were made. A command costs more than
 * most methods do, so the joinable requests of one task share one.
 */
export class AgentLine {
  readonly #waiting = new Map<World, { requests: AgentRequest[]; replies: Replies }>();

  constructor(private readonly cdp: Cdp) {}

  /** Resolves to nothing if the world has no agent. @param nodes The protocol's ids of further arguments. */
  async carry(world: World, request: AgentRequest, nodes: string[]): Promise<AgentReply | undefined> {
    if (!JOINABLE.has(request.method)) return (await this.#send(world, [request], nodes))?.[0];
    const { requests, replies } = this.#waiting.get(world) ?? this.#open(world);
    const index = requests.push(request) - 1;
    return (await replies)?.[index];
  }

  #open(world: World) {
    const requests: AgentRequest[] = [];
    const replies: Replies = new Promise((resolve) => {
      this.cdp.defer(() => {
        this.#waiting.delete(world);
        resolve(this.#send(world, requests, []));
      });
    });
    this.#waiting.set(world, { requests, replies });
    return { requests, replies };
  }

  async #send({ uniqueId, session }: World, requests: AgentRequest[], nodes: string[]): Replies {
    const params = {
      functionDeclaration: String(callAgent),
      uniqueContextId: uniqueId,
      arguments: [{ value: requests }, ...nodes.map((objectId) => ({ objectId }))],
      awaitPromise: true,
      returnByValue: true,
    };
    return (await this.cdp.send('Runtime.callFunctionOn', params, session)).result.value;
  }
}
