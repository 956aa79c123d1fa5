import * as z from 'zod';

/** The line of the script, if the engine knows it. */
const line = z.number().optional();

export const Request = z.object({
  type: z.literal('request'),
  id: z.number(),
  line,
  kind: z.enum(['tool', 'save', 'read']),
  name: z.string(),
  input: z.unknown().optional(),
});
export type Request = z.infer<typeof Request>;

/** What the code in the sandbox sends. A script can tamper with it, so it is checked. */
export const GuestMessage = z.discriminatedUnion('type', [
  Request,
  z.object({ type: z.literal('log'), text: z.string() }),
  z.object({ type: z.literal('returned'), text: z.string().optional(), value: z.unknown().optional() }),
  /** `request` is the one whose error the script did not catch. */
  z.object({ type: z.literal('threw'), message: z.string(), line, request: z.number().optional() }),
]);
export type GuestMessage = z.infer<typeof GuestMessage>;

export type WorkerMessage =
  | Exclude<GuestMessage, Request>
  | { type: 'computing'; msLeft: number }
  | { type: 'waiting'; requests: Request[] };

export interface Reply {
  id: number;
  value?: unknown;
  error?: { code: string; message: string; text: string; data?: object | undefined };
}

export interface Script {
  code: string;
  args: Record<string, unknown>;
}
