/** The most that one socket message may hold. */
export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

export function describeBytes(bytes: number): string {
  return bytes >= 2 ** 20 ? `${Number((bytes / 2 ** 20).toFixed(1))} MiB` : `${bytes} bytes`;
}

/** A UTF-16 unit takes one to three bytes in UTF-8, so most texts need not be encoded to tell. */
export function fitsIn(text: string, bytes: number): boolean {
  if (text.length * 3 <= bytes) return true;
  return text.length <= bytes && new TextEncoder().encode(text).length <= bytes;
}

/** The part of a zod schema that reading a frame needs. */
interface MessageSchema<Message> {
  safeParse(
    value: unknown,
  ):
    | { success: true; data: Message }
    | { success: false; error: { issues: readonly { path: PropertyKey[]; message: string }[] } };
}

export type Frame<Message> =
  | { kind: 'message'; message: Message }
  /** Not a message that this side knows. The other side may be newer. */
  | { kind: 'unknown' }
  /** A known type with wrong fields. `problem` names them, and never quotes their values. */
  | { kind: 'malformed'; type: string; id: string | undefined; problem: string };

/** Reads one text frame. It never throws. */
export function readFrame<Message>(text: string, schema: MessageSchema<Message>): Frame<Message> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { kind: 'unknown' };
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return { kind: 'message', message: parsed.data };

  const { issues } = parsed.error;
  if (typeof value !== 'object' || value === null || !('type' in value)) return { kind: 'unknown' };
  if (issues.some(({ path }) => path[0] === 'type')) return { kind: 'unknown' };
  const id = 'id' in value ? value.id : undefined;
  return {
    kind: 'malformed',
    type: String(value.type),
    id: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined,
    problem: issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.join('.')}: ${message}`)
      .join('; '),
  };
}
