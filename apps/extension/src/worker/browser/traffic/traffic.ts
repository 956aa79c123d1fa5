import type { Cdp, SessionId } from '../cdp.js';
import type { Frames } from '../frames.js';
import type { Workers } from '../workers.js';
import type { Provenance } from './bounded-log.js';
import { ConsoleLog } from './console-log.js';
import { NetworkLog } from './network-log.js';
import { SharedRequests } from './shared-requests.js';

const RELEASE_MS = 500;

/** A tab's console and network logs since its page loaded. */
export class Traffic {
  readonly console: ConsoleLog;
  readonly network: NetworkLog;
  readonly sharedRequests: SharedRequests;
  /** Whether the logs go back to the request for the page itself. */
  fromStart: boolean;

  constructor(cdp: Cdp, frames: Frames, workers: Workers, isOffLimits: (address: string) => boolean) {
    const isKept = ({ page, others }: Provenance) => !isOffLimits(page) && !others.some(isOffLimits);
    this.console = new ConsoleLog(cdp, frames, isKept);
    this.network = new NetworkLog(cdp, frames, workers, isKept);
    this.sharedRequests = new SharedRequests(cdp, frames, workers, this.network);
    releaseLoggedObjects(cdp);
    this.fromStart = frames.top.url === 'about:blank';
    cdp.on('Page.frameNavigated', ({ frame, type }) => {
      if (frame.id !== frames.top.id) return;
      const { exchanges } = this.network;
      this.console.clear();
      exchanges.reset(({ loaderId }) => loaderId === frame.loaderId);
      this.fromStart =
        type === 'Navigation' && (exchanges.entries().length > 0 || frame.url === 'about:blank');
    });
  }
}

/** Chrome keeps every logged or thrown object alive for the debugger. We use only the preview in the event. */
function releaseLoggedObjects(cdp: Cdp): void {
  const due = new Set<SessionId>();
  const release = (_: unknown, session: SessionId) => {
    if (due.has(session)) return;
    due.add(session);
    setTimeout(() => {
      due.delete(session);
      cdp.post('Runtime.releaseObjectGroup', { objectGroup: 'console' }, session);
    }, RELEASE_MS);
  };
  cdp.on('Runtime.consoleAPICalled', release);
  cdp.on('Runtime.exceptionThrown', release);
}
