import type { Guard } from '@nexus/auth';
import { POLICY_CAPABILITY, type Policy, UNNAMED_PROFILE } from '@nexus/protocol';
import { type FileHandler, type LinkEvent, LinkServer } from '@nexus/ws-lite/server';
import type { Log } from '../log.js';
import { hasLimits } from '../settings/limits.js';
import { VERSION } from '../version.js';
import { refusalReply } from './replies.js';

interface LinkOptions {
  guard: Guard;
  policy: Policy;
  pairingId: string | undefined;
  onFile: FileHandler;
  log: Log;
}

/** Creates the server for the extension's socket, with access checks and with its events written to the log. */
export function createLink({ guard, policy, pairingId, onFile, log }: LinkOptions): LinkServer {
  return new LinkServer({
    version: VERSION,
    policy,
    // The extension enforces the limits, so one that would ignore them must get no call.
    requiredCapabilities: hasLimits(policy) ? [POLICY_CAPABILITY] : [],
    pairingId,
    onFile,
    guard(request) {
      const refusal = guard.upgrade(request);
      if (!refusal) return undefined;
      const origin = request.headers.origin ?? 'none';
      log(`socket refused (Origin: ${origin}): ${refusal.status}, failed the ${refusal.check} check`);
      return refusalReply(refusal);
    },
    onEvent: (event) => log(describeEvent(event) + profileOf(event)),
  });
}

function profileOf(event: LinkEvent): string {
  return 'profile' in event && event.profile !== UNNAMED_PROFILE ? `; profile "${event.profile}"` : '';
}

function describeEvent(event: LinkEvent): string {
  switch (event.type) {
    case 'connected':
      return `socket connected (Origin: ${event.origin ?? 'none'})`;
    case 'hello': {
      const secret = `session secret ${event.hasSessionSecret ? 'present' : 'absent'}`;
      return `hello from extension ${event.version} (${secret}${event.sameBrowser ? ', same browser as before' : ''})`;
    }
    case 'refused':
      return `socket closed with ${event.code}: ${event.reason}`;
    case 'replaced':
      return `extension ${event.version} replaced by another and closed with 1012; open calls: ${event.openCalls}`;
    case 'lost':
      return `extension lost (${`${event.code} ${event.reason}`.trim()}); open calls: ${event.openCalls}`;
    case 'malformed':
      return `malformed ${event.messageType} from the extension: ${event.problem}`;
  }
}
