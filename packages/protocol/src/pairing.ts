import * as z from 'zod';

/** The file in a copy of the extension that pairs it with a bridge. */
export const PAIRING_FILE = 'config.json';

export const Pairing = z.object({
  version: z.literal(1),
  brokerUrl: z.string(),
  /** Present only in a browser that the bridge launched. */
  pairingId: z.string().optional(),
});
export type Pairing = z.infer<typeof Pairing>;
