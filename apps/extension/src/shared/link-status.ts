import { CloseCode, type Policy } from '@nexus/protocol';
import type { LinkState } from '@nexus/ws-lite/client';
import { callWorker, type WorkerLine } from './page-port.js';

/** What can end an attempt before a socket is tried. */
const OBSTACLES = ['unconfigured', 'badUrl', 'noBridge', 'wrongToken', 'replaced'] as const;
export type LinkObstacle = (typeof OBSTACLES)[number];

/** The connection as a person needs to know it. It never holds the token. */
export interface Status {
  kind:
    | LinkObstacle
    | 'off'
    | 'connecting'
    | 'connected'
    | 'versionsDiffer'
    | 'notABridge'
    | 'wrongPairing'
    | 'wrongProtocol'
    | 'turnedAway'
    | 'lost';
  /** Host and port of the last attempt. */
  address: string;
  /** The bridge's version when connected, or else the reason that it gave for closing. */
  detail: string;
  /** The operator's limits. Present exactly while connected. */
  policy?: Policy;
}

const CLOSED_AS: Record<number, Status['kind']> = {
  [CloseCode.GoingAway]: 'noBridge',
  [CloseCode.PolicyViolation]: 'turnedAway',
  [CloseCode.WrongPairing]: 'wrongPairing',
  [CloseCode.UnsupportedProtocol]: 'wrongProtocol',
};

export function describeLink(state: LinkState, address: string, ownVersion: string): Status {
  const status = (kind: Status['kind'], detail = '') => ({ kind, address, detail });
  switch (state.status) {
    case 'stopped':
      return status('off');
    case 'connecting':
    case 'replaced':
      return status(state.status);
    case 'connected':
      return {
        ...status(
          state.welcome.version === ownVersion ? 'connected' : 'versionsDiffer',
          state.welcome.version,
        ),
        policy: state.welcome.policy,
      };
    case 'unreachable':
      return status(OBSTACLES.find((obstacle) => obstacle === state.reason) ?? 'notABridge');
    case 'closed':
      return status(CLOSED_AS[state.code] ?? 'lost', state.reason);
  }
}

export const PORT = 'link-status';

export const CONNECTING: Status = { kind: 'connecting', address: '', detail: '' };

/** In a page: follows the status. */
export function followStatus(onStatus: (status: Status) => void): WorkerLine<'reconnect'> {
  return callWorker(PORT, onStatus, () => onStatus(CONNECTING));
}
