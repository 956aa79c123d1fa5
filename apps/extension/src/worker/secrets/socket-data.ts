import { isSecretProperty } from './named-values.js';
import { hideRandomWords } from './secret-shapes.js';
import { HIDDEN } from './spans.js';

/** A header of a protocol such as STOMP, which has no space after the colon. */
const HEADER = /^([\w-]{1,100}):(.+)$/gm;
const LOGS_IN = /(?<![a-z])(?:auth(?!or(?!i[sz]))|log_?in|sign_?in|identify|bearer)/i;
const HEAD = 60;

/**
 * Hides what the rules for bodies miss in a WebSocket's message. A page cannot give a socket an `Authorization` header,
 * so it logs in with a message, in which the token often has no name: `["auth","…"]`.
 */
export function hideSocketLogin(message: string): string {
  const masked = message.replace(HEADER, (line, name: string, value: string) =>
    isSecretProperty(name, value) ? `${name}:${HIDDEN}` : line,
  );
  return LOGS_IN.test(masked.slice(0, HEAD)) ? hideRandomWords(masked) : masked;
}

/** The other way to log in is to offer the token as a subprotocol, alone or at the end of a dotted name. */
export function hideInSubprotocols(header: string): string {
  return header.replace(/[^\s,.]+/g, hideRandomWords);
}
