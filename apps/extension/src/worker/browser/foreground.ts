import type { Cdp } from './cdp.js';

/** Painting a hidden tab costs power, so it stops soon after the last call. */
const PAINT_MS = 30_000;
const SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 } as const;

/**
 * A hidden tab draws no frames and drops input. Emulated focus and a tiny screencast make it act as if in front.
 * The focus outlasts the screencast, since a blur would close the menu that the model is still thinking about. It ends
 * once the person has the tab in front, where the page notices nothing, and from then on follows the person.
 */
export class ForegroundEmulation {
  #painting = false;
  #hadInput = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly cdp: Cdp) {}

  /** A call begins. */
  wake(): void {
    clearTimeout(this.#timer);
    if (this.#painting) return;
    this.#watchPerson('removeListener');
    this.#painting = true;
    this.cdp.post('Emulation.setFocusEmulationEnabled', { enabled: true });
    this.cdp.post('Page.startScreencast', SCREENCAST);
  }

  /** A call has ended. */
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
   * Call after the debugger was off. Emulated focus ends with it, and its return would bring a password manager's menu
   * up again, which takes the debugger off again. Any input gives a page the real focus, which stays.
   */
  holdFocus(): void {
    const needed = this.#painting && !this.#hadInput;
    this.#hadInput = false;
    if (needed) this.cdp.post('Input.dispatchMouseEvent', { type: 'mouseMoved', x: -1, y: -1 });
  }

  /** The debugger has let go, which ends both. */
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
