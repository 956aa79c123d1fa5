import { randomUUID } from 'node:crypto';
import { type ClientInfo, parseProfileName } from '@nexus/protocol';
import * as z from 'zod';
import { HttpError } from './http-error.js';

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
 * Identifies the client of a new session, with the name that it gave in `initialize`. It gets a new id,
 * unless `?instance=ID` identifies it as a returning client. The session id is not used for this, because it
 * must stay out of logs.
 */
export function sessionClient(initializeParams: unknown, url = ''): ClientInfo {
  const given = InitializeParams.safeParse(initializeParams).data?.clientInfo.name ?? '';
  const name = given.slice(0, MAX_NAME_CHARS).replace(UNPRINTABLE, ' ').trim();
  return { id: `session-${nameInQuery(url, 'instance') || randomUUID()}`, name: name || 'unnamed' };
}

/** The client, pinned to the browser profile that `?profile=NAME` names, if any. */
export function withProfile(client: ClientInfo, url = ''): ClientInfo {
  const given = nameInQuery(url, 'profile');
  if (!given) return client;
  const profile = parseProfileName(given);
  if (profile) return { ...client, profile };
  throw new HttpError(
    400,
    'The name in ?profile= may have 40 letters, digits, spaces, dots, hyphens and underscores.',
  );
}

function nameInQuery(url: string, key: string): string | undefined {
  const query = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const name = new URLSearchParams(query).get(key)?.trim();
  if (name && (name.length > MAX_NAME_CHARS || name.search(UNPRINTABLE) !== -1)) {
    throw new HttpError(
      400,
      `The name in ?${key}= must have at most ${MAX_NAME_CHARS} characters, all printable.`,
    );
  }
  return name;
}
