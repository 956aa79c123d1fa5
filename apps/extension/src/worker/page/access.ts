import { unwrapBlob } from '../../shared/addresses.js';
import type { Risk } from '../../shared/approvals.js';
import { DocumentGone, tabClosedError } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import type { Tab } from '../browser/tab.js';
import type { ApprovalTarget, RiskyAction } from '../policy/gate.js';
import type { Call } from './call.js';

/** Applies one call's gate to the frames of a tab. */
export class Access {
  constructor(
    readonly tab: Tab,
    readonly call: Call,
  ) {}

  get top(): Frame {
    return this.tab.frames.top;
  }

  /** The frames that the gate lets the call touch, the top one first. */
  frames(): Frame[] {
    return this.tab.frames.all().filter((frame) => frame === this.top || this.allows(frame));
  }

  /** Whether the frame may be read. Allowing a page also allows its frames, unless they are off limits. */
  allows(frame: Frame): boolean {
    const { frames } = this.tab;
    const { gate } = this.call;
    const parent = frames.get(frame.parentId);
    const address = frames.addressOf(frame);
    return (
      !frame.unreachableUrl && (parent ? !gate.forbids(address) && this.allows(parent) : gate.allows(address))
    );
  }

  /** Resolves once the page may be read. This may ask the person. */
  approveRead(): Promise<void> {
    return this.call.gate.requestSite(placeOfFrame(this.tab, this.top));
  }

  /** Resolves once both the frame's site and the call's tool are approved there. */
  async approveAction(frame = this.top): Promise<void> {
    const place = placeOfFrame(this.tab, frame);
    await this.approveRead();
    if (frame !== this.top) await this.call.gate.requestSite(place);
    await this.call.gate.confirmTool(place);
  }

  wouldAsk(kind: Risk, frame = this.top): boolean {
    return this.call.gate.wouldAsk(kind, this.tab.frames.addressOf(frame));
  }

  confirm(action: RiskyAction, frame = this.top): Promise<boolean> {
    return this.call.gate.confirm(action, placeOfFrame(this.tab, frame));
  }

  /** Throws unless the gate allows the frame's address. It does not check the state of the tab. */
  assertAllowed(frame = this.top): void {
    const { frames, id } = this.tab;
    const { gate } = this.call;
    for (const each of frames.chainOf(frame).reverse())
      gate.refuseForbidden(frames.addressOf(each), each === this.top ? `Tab ${id}` : 'That frame');
    // The allowed page has been replaced. To continue on the new page, the caller must call `enter`.
    if (!gate.allows(frames.addressOf(this.top))) throw new DocumentGone();
  }
}

export function addressOfTab({ url, pendingUrl }: chrome.tabs.Tab): string {
  return unwrapBlob(url || pendingUrl || 'about:blank');
}

/** An approval target that reads the tab's address from `chrome.tabs`, so it needs no debugger. */
export function approvalTargetOfTab(tabId: number): ApprovalTarget {
  const address = () =>
    chrome.tabs.get(tabId).then(addressOfTab, () => {
      throw tabClosedError(tabId);
    });
  return { name: `Tab ${tabId}`, tabId, address };
}

function placeOfFrame(tab: Tab, frame: Frame): ApprovalTarget {
  const address = () => {
    if (tab.broken) throw tab.broken;
    if (frame !== tab.frames.top && tab.frames.get(frame.id) !== frame) throw new DocumentGone();
    return tab.frames.addressOf(frame);
  };
  // A single-page application changes only its address. Two dialogs may have the same text.
  const document = () => [frame.loaderId, frame.url.split(/[?#]/)[0], tab.dialogCount].join(' ');
  const name = frame === tab.frames.top ? `Tab ${tab.id}` : 'That frame';
  return { name, tabId: tab.id, address, document };
}

/** An approval target for an address that no tab has loaded yet. */
export function approvalTargetAt(address: string, name = 'That address'): ApprovalTarget {
  return { name, address: () => address };
}
