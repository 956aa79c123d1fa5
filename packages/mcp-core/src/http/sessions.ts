import { randomUUID } from 'node:crypto';
import type { ClientInfo } from '@nexus/protocol';

export interface Session {
  id: string;
  client: ClientInfo;
}

export interface SessionLimits {
  /** A session ends after this long without a request. Default: 24 hours. */
  sessionIdleMs?: number | undefined;
  /** Past this many, the session that has been idle longest ends. Default: 1,000. */
  maxSessions?: number | undefined;
}

export class Sessions {
  /** In order of last use, as a `Map` keeps the order of insertion. */
  readonly #sessions = new Map<string, { session: Session; usedAt: number }>();

  constructor(private readonly limits: SessionLimits) {}

  open(client: ClientInfo): Session {
    const session = { id: randomUUID(), client };
    this.#sessions.set(session.id, { session, usedAt: Date.now() });
    for (const id of this.#sessions.keys()) {
      if (this.#sessions.size <= (this.limits.maxSessions ?? 1000)) break;
      this.end(id);
    }
    return session;
  }

  /** The session, marked as used now. Nothing if it is unknown, ended or expired. */
  use(id: string): Session | undefined {
    const entry = this.#sessions.get(id);
    this.end(id);
    if (!entry || Date.now() - entry.usedAt >= (this.limits.sessionIdleMs ?? 24 * 3_600_000))
      return undefined;
    this.#sessions.set(id, { session: entry.session, usedAt: Date.now() });
    return entry.session;
  }

  end(id: string): void {
    this.#sessions.delete(id);
  }
}
