import type { Cdp } from './cdp.js';

/** Painting a hidden tab costs power, so it stops soon after the last call. */
const PAINT_MS = 30_000;
const SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 } as const;

/** A hidden tab draws no frames and drops input. Emulated focus and a tiny screencast make it act as if in front. */
export class Foreground {
  #painting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly cdp: Cdp) {}

  /** A call begins. */
  wake(): void {
    clearTimeout(this.#timer);
    if (this.#painting) return;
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
    }, PAINT_MS);
  }

  /** The debugger has let go, which ends both. */
  end(): void {
    clearTimeout(this.#timer);
    this.#painting = false;
  }
}
