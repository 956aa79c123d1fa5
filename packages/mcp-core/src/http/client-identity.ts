import { randomUUID } from 'node:crypto';
import type { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { Refusal } from './refusal.js';

const MAX_NAME_CHARS = 64;
/** A name is shown to people and written to logs: no line breaks, and nothing invisible. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

const InitializeParams = z.object({ clientInfo: z.object({ name: z.string() }) });

export const ANONYMOUS: ClientInfo = { id: 'anonymous', name: 'anonymous' };

/** The client that `?client=NAME` names, if any. */
export function namedClient(url = ''): ClientInfo | undefined {
  const name = nameInQuery(url, 'client');
  return name ? { id: name, name } : undefined;
}

/**
 * The client of a new session, named as it introduced itself. It is a new one, unless `?instance=ID` says
 * that it has been here before. Its id is not the session's, which is not for logs.
 */
export function sessionClient(initializeParams: unknown, url = ''): ClientInfo {
  const given = InitializeParams.safeParse(initializeParams).data?.clientInfo.name ?? '';
  const name = given.slice(0, MAX_NAME_CHARS).replace(UNPRINTABLE, ' ').trim();
  return { id: `session-${nameInQuery(url, 'instance') || randomUUID()}`, name: name || 'unnamed' };
}

function nameInQuery(url: string, key: string): string | undefined {
  const query = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const name = new URLSearchParams(query).get(key)?.trim();
  if (name && (name.length > MAX_NAME_CHARS || name.search(UNPRINTABLE) !== -1)) {
    throw new Refusal(
      400,
      `The name in ?${key}= must have at most ${MAX_NAME_CHARS} characters, all printable.`,
    );
  }
  return name;
}
