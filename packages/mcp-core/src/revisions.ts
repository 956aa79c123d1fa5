import * as z from 'zod';

/**
 * The revisions of MCP that begin with `initialize`, newest first. They are listed here so that no SDK has to
 * be loaded.
 */
export const SESSION_REVISIONS: readonly string[] = [
  '2025-11-25',
  '2025-06-18',
  '2025-03-26',
  '2024-11-05',
  '2024-10-07',
];

/** From this revision on there is no session, and each request names its revision. */
export const STATELESS_REVISION = '2026-07-28';

const REVISION_KEY = 'io.modelcontextprotocol/protocolVersion';
const StatelessMessage = z.object({ params: z.object({ _meta: z.object({ [REVISION_KEY]: z.string() }) }) });

/** The stateless revision that a message, or else its `MCP-Protocol-Version` header, names. */
export function statelessRevisionOf(message: unknown, header: string | undefined): string | undefined {
  const claimed = StatelessMessage.safeParse(message).data?.params._meta[REVISION_KEY];
  if (claimed !== undefined) return claimed;
  return header && /^\d{4}-\d\d-\d\d$/.test(header) && header >= STATELESS_REVISION ? header : undefined;
}
