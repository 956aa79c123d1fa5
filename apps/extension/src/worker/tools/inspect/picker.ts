import type { SessionId } from '../../browser/cdp.js';
import { ignoreGone } from '../../browser/errors.js';
import type { Frame } from '../../browser/frames.js';
import type { Handle, Page } from '../../page/page.js';
import { OBJECT_GROUP } from './ancestry.js';

/** How long a document keeps clicks from the page after `poll`. */
const GUARD_MS = 1000;
const DOUBLE_CLICK_MS = 500;
const HIGHLIGHT = {
  showInfo: true,
  showAccessibilityInfo: false,
  contentColor: { r: 66, g: 133, b: 244, a: 0.35 },
  paddingColor: { r: 66, g: 133, b: 244, a: 0.25 },
  borderColor: { r: 26, g: 86, b: 219, a: 0.9 },
};

type Press = { at: number } & ({ handle: Handle } | { backendNodeId: number; session: SessionId });

/**
 * Chrome's own element picker, in every process of a tab. The browser draws the highlight and takes the input before
 * the page does, so a page can neither see nor fake a pick. It ends with the debugger's session at the latest.
 */
export class Picker {
  /** The person has pressed Escape. */
  #declined = false;
  #press: Press | undefined;
  readonly #sessions = new Set<SessionId>();
  #drops = 0;
  readonly #unlisten: (() => void)[];

  constructor(private readonly page: Page) {
    this.#unlisten = [
      page.on('Overlay.inspectNodeRequested', ({ backendNodeId }, session) => {
        this.#press ??= { backendNodeId, session, at: Date.now() };
        // The picker lets a part of a double click through. From here on, the browser gives the page no input at all.
        page.tab.cdp.post('Input.setIgnoreInputEvents', { ignore: true });
      }),
      page.on('Overlay.inspectModeCanceled', () => {
        this.#declined = true;
      }),
    ];
  }

  get hasPick(): boolean {
    return this.#press !== undefined;
  }

  /** Turns the picker on wherever it is not yet. Returns whether it still waits for the person. Call it often. */
  async poll(): Promise<boolean> {
    const { page } = this;
    const { tab } = page;
    if (tab.drops !== this.#drops) this.#sessions.clear();
    this.#drops = tab.drops;
    // This includes frames that are off limits, so that a click meant as a pick does nothing there either.
    for (const session of tab.reconnecting ? [] : tab.frames.sessions()) {
      if (this.#sessions.has(session)) continue;
      this.#sessions.add(session);
      tab.cdp.post('DOM.enable', {}, session);
      tab.cdp.post('Overlay.enable', undefined, session);
      tab.cdp.post('Overlay.setInspectMode', { mode: 'searchForNode', highlightConfig: HIGHLIGHT }, session);
    }
    await this.#guard(GUARD_MS);
    return !this.#declined && !this.#press;
  }

  /** Waits out the time in which the press may become a double click. */
  async settle(): Promise<void> {
    if (this.#press) await this.page.until(() => false, this.#press.at + DOUBLE_CLICK_MS - Date.now());
  }

  /** Turns the picker off. It does not wait for any frame, and works after the call has been aborted. */
  stop(): void {
    const { cdp } = this.page.tab;
    for (const unlisten of this.#unlisten) unlisten();
    cdp.post('Input.setIgnoreInputEvents', { ignore: false });
    for (const session of this.#sessions) {
      cdp.post('Overlay.setInspectMode', { mode: 'none', highlightConfig: {} }, session);
      cdp.post('Overlay.disable', undefined, session);
      cdp.post('DOM.disable', undefined, session);
    }
  }

  /** Lets clicks through to the page at once, so that the agent's next one is not lost. */
  release(): Promise<void> {
    return this.#guard(0);
  }

  /** The element that the person has clicked. Undefined if its frame may not be read. */
  async picked(): Promise<Handle | undefined> {
    const press = this.#press;
    if (!press || 'handle' in press) return press?.handle;
    const { page } = this;
    const { session } = press;
    const send: typeof page.tab.cdp.send = (method, params) =>
      page.guard(page.tab.cdp.send(method, params, session));
    const describe = async (part: (this: PickedNode) => unknown, objectId: string | undefined) => {
      const call = { objectId, functionDeclaration: String(part), throwOnSideEffect: true };
      const { result } = await send('Runtime.callFunctionOn', call);
      return {
        objectId: result.objectId,
        ...(await send('DOM.describeNode', { objectId: result.objectId })).node,
      };
    };
    try {
      const { object } = await send('DOM.resolveNode', {
        backendNodeId: press.backendNodeId,
        objectGroup: OBJECT_GROUP,
      });
      const element = await describe(elementOf, object.objectId);
      // Several frames can share a process, and CDP names the frame only for a document's root element.
      const frame = page.tab.frames.get((await describe(rootOf, element.objectId)).frameId);
      if (!frame || !page.allows(frame)) return undefined;
      const id = await page.withNode(frame, element.backendNodeId, (node) =>
        page.ask(frame, 'ownIdOf', node),
      );
      return id === null ? undefined : page.handle(frame, id);
    } finally {
      page.tab.cdp.post('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }, session);
    }
  }

  async #guard(ms: number): Promise<void> {
    const { page } = this;
    const guard = async (frame: Frame) => {
      const id = await page.ask(frame, 'guardClicks', ms);
      if (id !== null) this.#press ??= { handle: page.handle(frame, id), at: Date.now() };
    };
    await page.askAll(page.frames(), guard).catch(ignoreGone);
  }
}

interface PickedNode {
  localName?: string;
  element?: PickedNode;
  parentNode?: PickedNode;
  ownerDocument?: { documentElement: unknown };
}

/** A click on `::before` or `::after` picks that pseudo-element, which no ref can name. */
function elementOf(this: PickedNode): unknown {
  if (this.localName === undefined) return this.element;
  return this.localName.startsWith('::') ? this.parentNode : this;
}

function rootOf(this: PickedNode): unknown {
  return this.ownerDocument?.documentElement;
}
