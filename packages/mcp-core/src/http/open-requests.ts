export interface OpenRequest {
  /** Whose request ids these are: a session, or a client that has none. */
  scope: string;
  id: string | number;
  controller: AbortController;
  /** The caller sent `notifications/cancelled`, and expects no response. */
  withdrawn: boolean;
}

/** A cancellation travels on a connection of its own, so it can arrive this much ahead of its request. */
const OVERTAKING_MS = 5000;
const MAX_UNMATCHED = 256;
const MAX_ID_CHARS = 256;

/** The requests being answered, so that a later HTTP request can cancel them. */
export class OpenRequests {
  readonly #requests = new Set<OpenRequest>();
  #unmatched: { scope: string; id: string | number; until: number }[] = [];

  add(scope: string, id: string | number): OpenRequest {
    const request = { scope, id, controller: new AbortController(), withdrawn: false };
    this.#requests.add(request);
    this.#unmatched = this.#unmatched.filter(({ until }) => until > Date.now());
    if (this.#unmatched.some((early) => early.scope === scope && early.id === id)) this.withdraw(scope, id);
    return request;
  }

  remove(request: OpenRequest): void {
    this.#requests.delete(request);
  }

  /** Callers without a session can share a scope and an id. Then none is cancelled, rather than the wrong one. */
  withdraw(scope: string, id: unknown): boolean {
    const [request, another] = [...this.#requests].filter((open) => open.scope === scope && open.id === id);
    if (!request || another) return false;
    request.withdrawn = true;
    request.controller.abort();
    return true;
  }

  /** Withdraws a request that may be still to come. Only for a session, which uses no id twice. */
  withdrawAhead(scope: string, id: unknown): void {
    if (typeof id !== 'number' && (typeof id !== 'string' || id.length > MAX_ID_CHARS)) return;
    const early = { scope, id, until: Date.now() + OVERTAKING_MS };
    this.#unmatched = [...this.#unmatched, early].slice(-MAX_UNMATCHED);
  }

  abortScope(scope: string): void {
    for (const request of this.#requests) if (request.scope === scope) request.controller.abort();
  }
}
