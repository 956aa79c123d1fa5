/** What happened on the link. No event holds a token, a session secret or a pairing id. */
export type LinkEvent =
  /** A socket passed the guard. It has not said hello yet. */
  | { type: 'connected'; origin: string | undefined }
  /** A socket became the peer. `sameBrowser`: its session secret is that of the peer before it. */
  | { type: 'hello'; version: string; hasSessionSecret: boolean; sameBrowser: boolean }
  /** A socket was closed without becoming the peer. */
  | { type: 'refused'; code: number; reason: string }
  /** The peer, of this version, was closed with 1012. The newcomer's `hello` event follows. */
  | { type: 'replaced'; version: string; openCalls: number }
  | { type: 'lost'; code: number; reason: string; openCalls: number }
  /** A message of a known type had wrong fields. */
  | { type: 'malformed'; messageType: string; problem: string };
