export interface OpenRequest {
  /** Whose request ids these are: a session, or a client that has none. */
  scope: string;
  id: string | number;
  controller: AbortController;
  /** The caller sent `notifications/cancelled`, and expects no response. */
  withdrawn: boolean;
}

/** The requests being answered, so that a later HTTP request can cancel them. */
export class OpenRequests {
  readonly #requests = new Set<OpenRequest>();

  add(scope: string, id: string | number): OpenRequest {
    const request = { scope, id, controller: new AbortController(), withdrawn: false };
    this.#requests.add(request);
    return request;
  }

  remove(request: OpenRequest): void {
    this.#requests.delete(request);
  }

  /** Callers without a session can share a scope and an id. Then none is cancelled, rather than the wrong one. */
  withdraw(scope: string, id: unknown): void {
    const [request, another] = [...this.#requests].filter((open) => open.scope === scope && open.id === id);
    if (!request || another) return;
    request.withdrawn = true;
    request.controller.abort();
  }

  abortScope(scope: string): void {
    for (const request of this.#requests) if (request.scope === scope) request.controller.abort();
  }
}
