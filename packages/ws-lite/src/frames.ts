import { JSON_LIMITS, type JsonLimits, jsonExcess, outerFields } from '@nexus/protocol';

/** The size limit for one socket message. */
export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

/** The WebSocket close code for a connection that ended without a close frame. */
export const ABNORMAL_CLOSURE = 1006;

/** No schema keeps errors for the parts of a `result` or of `data.rows`, so these may be larger than the rest. */
const MESSAGE_LIMITS: JsonLimits = { depth: 1000, values: 1_000_000 };
/** Room for the arguments of the largest request, and for the call that carries them. */
const LIMITS_WITHOUT_RESULT: JsonLimits = { ...MESSAGE_LIMITS, values: JSON_LIMITS.values + 1000 };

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
  /** A known type with wrong fields, or past a limit. `problem` says which, and never quotes their values. */
  | { kind: 'malformed'; type: string; id: string | undefined; problem: string };

/** Reads one text frame. It never throws. */
export function readFrame<Message>(text: string, schema: MessageSchema<Message>): Frame<Message> {
  const isSmall = jsonExcess(text, LIMITS_WITHOUT_RESULT) === undefined;
  const excess = isSmall ? undefined : jsonExcess(text, MESSAGE_LIMITS);
  if (excess) return invalidFrame(outerFields(text), schema, `it ${excess}`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { kind: 'unknown' };
  }
  if (typeof value !== 'object' || value === null || !('type' in value)) return { kind: 'unknown' };
  const rest = isSmall ? undefined : jsonExcess(JSON.stringify(withoutBulk(value)), LIMITS_WITHOUT_RESULT);
  if (rest) return invalidFrame(value, schema, `it ${rest}`);

  const parsed = schema.safeParse(value);
  if (parsed.success) return { kind: 'message', message: parsed.data };
  const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
  return invalidFrame(value, schema, faults.join('; '));
}

function withoutBulk(message: object): object {
  return { ...message, result: null, data: 'data' in message ? withoutRows(message.data) : undefined };
}

/** A batch has the rows in the data of its steps. */
function withoutRows(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  const steps = 'steps' in data && Array.isArray(data.steps) ? data.steps : undefined;
  return {
    ...data,
    rows: undefined,
    ...(steps && {
      steps: steps.map((step) => (step?.data ? { ...step, data: withoutRows(step.data) } : step)),
    }),
  };
}

function invalidFrame<Message>(
  { type, id }: { type?: unknown; id?: unknown },
  schema: MessageSchema<Message>,
  problem: string,
): Frame<Message> {
  const bare = schema.safeParse({ type });
  if (!bare.success && bare.error.issues.some(({ path }) => path[0] === 'type')) return { kind: 'unknown' };
  const hasId = typeof id === 'string' || typeof id === 'number';
  return { kind: 'malformed', type: String(type), id: hasId ? String(id) : undefined, problem };
}
