export interface OpenRequest {
  /** Request ids are unique only within a scope: a session, or a client that has no session. */
  scope: string;
  id: string | number;
  controller: AbortController;
  /** The caller sent `notifications/cancelled`, and expects no response. */
  cancelled: boolean;
}

/** A cancellation travels on a connection of its own, so it can arrive this much ahead of its request. */
const EARLY_CANCEL_MS = 5000;
const MAX_EARLY_CANCELS = 256;
const MAX_ID_CHARS = 256;

/** The requests being answered, so that a later HTTP request can cancel them. */
export class OpenRequests {
  readonly #requests = new Set<OpenRequest>();
  #earlyCancels: { scope: string; id: string | number; until: number }[] = [];

  add(scope: string, id: string | number): OpenRequest {
    const request = { scope, id, controller: new AbortController(), cancelled: false };
    this.#requests.add(request);
    this.#earlyCancels = this.#earlyCancels.filter(({ until }) => until > Date.now());
    if (this.#earlyCancels.some((early) => early.scope === scope && early.id === id)) this.cancel(scope, id);
    return request;
  }

  remove(request: OpenRequest): void {
    this.#requests.delete(request);
  }

  /** Callers without a session can share a scope and an id. Then none is cancelled, rather than the wrong one. */
  cancel(scope: string, id: unknown): boolean {
    const [request, another] = [...this.#requests].filter((open) => open.scope === scope && open.id === id);
    if (!request || another) return false;
    request.cancelled = true;
    request.controller.abort();
    return true;
  }

  /**
   * Cancels a request that may not have arrived yet. This is safe only in a session, which never reuses an
   * id.
   */
  cancelInAdvance(scope: string, id: unknown): void {
    if (typeof id !== 'number' && (typeof id !== 'string' || id.length > MAX_ID_CHARS)) return;
    const early = { scope, id, until: Date.now() + EARLY_CANCEL_MS };
    this.#earlyCancels = [...this.#earlyCancels, early].slice(-MAX_EARLY_CANCELS);
  }

  abortScope(scope: string): void {
    for (const request of this.#requests) if (request.scope === scope) request.controller.abort();
  }
}
