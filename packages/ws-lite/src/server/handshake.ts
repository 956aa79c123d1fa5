import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, type Hello, PROTOCOL_VERSION, parseProfileName } from '@nexus/protocol';

export interface HelloRules {
  /** When set, only a hello with this `pairingId` is accepted (4001). */
  pairingId?: string | undefined;
  /** A hello must list each of these in its `capabilities` (1008). */
  requiredCapabilities?: readonly string[] | undefined;
}

export interface CloseInfo {
  code: number;
  reason: string;
}

/** The version is shown to people and written to logs. */
const MAX_VERSION_CHARS = 100;

/** Returns the reason to close a socket that sent this hello, or undefined if it may become the peer. */
export function refuseHello(hello: Hello, rules: HelloRules): CloseInfo | undefined {
  const protocol = hello.protocol ?? 1;
  if (protocol !== PROTOCOL_VERSION) {
    return {
      code: CloseCode.UnsupportedProtocol,
      reason: `The extension speaks protocol ${protocol}, the bridge protocol ${PROTOCOL_VERSION}. Update the older one.`,
    };
  }
  if (hello.version.length > MAX_VERSION_CHARS) {
    const reason = `The version in a hello may have ${MAX_VERSION_CHARS} characters.`;
    return { code: CloseCode.PolicyViolation, reason };
  }
  if (hello.profile !== undefined && !parseProfileName(hello.profile))
    return { code: CloseCode.PolicyViolation, reason: 'The name of the profile is not valid.' };
  if (rules.pairingId !== undefined && hello.pairingId !== rules.pairingId) {
    return { code: CloseCode.WrongPairing, reason: 'This bridge serves only the browser that it launched.' };
  }
  const missing = rules.requiredCapabilities?.find((name) => !hello.capabilities?.includes(name));
  if (missing !== undefined) {
    return {
      code: CloseCode.PolicyViolation,
      reason: `The extension lacks the required capability "${missing}". Update it.`,
    };
  }
  return undefined;
}

/** The HTTP answer to an upgrade that may not proceed. `body` is sent as JSON. */
export interface UpgradeRefusal {
  status: number;
  body: object;
}

/** Node hands an upgrade over as a bare socket, with no response object and no error listener. */
export function refuseUpgrade(socket: Duplex, { status, body }: UpgradeRefusal): void {
  const json = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(json)}`,
  ];
  socket.on('error', () => socket.destroy());
  socket.end(`${head.join('\r\n')}\r\n\r\n${json}`, () => socket.destroy());
}
