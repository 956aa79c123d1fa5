/** Why the bridge closed an extension's socket. */
export const CloseCode = {
  /** The bridge is stopping. */
  GoingAway: 1001,
  /** No valid hello in time, or the extension cannot enforce the operator's limits. */
  PolicyViolation: 1008,
  /** Another extension connected. Do not reconnect, since that would replace the other one in turn. */
  Replaced: 1012,
  /** This bridge serves only the browser that it launched. */
  WrongPairing: 4001,
  /** The two sides speak different protocol versions. */
  UnsupportedProtocol: 4002,
} as const;

export type CloseCode = (typeof CloseCode)[keyof typeof CloseCode];
