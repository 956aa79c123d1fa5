import type { Cdp } from './cdp.js';

/** Painting a hidden tab costs power, so it stops soon after the last call. */
const PAINT_MS = 30_000;
const SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 } as const;

/**
 * A hidden tab renders no frames and drops input. Focus emulation and a tiny screencast make it behave as if in front.
 * Focus emulation continues after the screencast, because a blur would close a menu that the agent is about to use.
 * It ends when the person brings the tab to the front, where the page gets the real focus and notices no change.
 */
export class ForegroundEmulation {
  #painting = false;
  #hadInput = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly cdp: Cdp) {}

  /** Call when a call begins. */
  wake(): void {
    clearTimeout(this.#timer);
    if (this.#painting) return;
    this.#watchPerson('removeListener');
    this.#painting = true;
    this.cdp.post('Emulation.setFocusEmulationEnabled', { enabled: true });
    this.cdp.post('Page.startScreencast', SCREENCAST);
  }

  /** Call when a call ends. */
  rest(): void {
    if (!this.#painting) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#painting = false;
      this.cdp.post('Page.stopScreencast');
      this.#watchPerson('addListener');
      void this.#yieldToPerson();
    }, PAINT_MS);
  }

  noteInput(): void {
    this.#hadInput = true;
  }

  /**
   * Call after reattaching. A detach ends focus emulation, and a new focus event would reopen a password manager's
   * menu, which detaches the debugger again. Any input event gives the page real focus, which survives a detach.
   */
  keepFocus(): void {
    const needed = this.#painting && !this.#hadInput;
    this.#hadInput = false;
    if (needed) this.cdp.post('Input.dispatchMouseEvent', { type: 'mouseMoved', x: -1, y: -1 });
  }

  /** Call after a detach, which ends the screencast and the focus emulation. */
  end(): void {
    clearTimeout(this.#timer);
    this.#painting = false;
    this.#watchPerson('removeListener');
  }

  #watchPerson(change: 'addListener' | 'removeListener'): void {
    chrome.tabs.onActivated[change](this.#yieldToPerson);
    chrome.windows.onFocusChanged[change](this.#yieldToPerson);
  }

  readonly #yieldToPerson = async (): Promise<void> => {
    const window = await chrome.windows.getLastFocused({ populate: true }).catch(() => undefined);
    const inFront = window?.focused && window.tabs?.some(({ id, active }) => active && id === this.cdp.tabId);
    if (!inFront || this.#painting) return;
    this.#watchPerson('removeListener');
    this.cdp.post('Emulation.setFocusEmulationEnabled', { enabled: false });
  };
}
