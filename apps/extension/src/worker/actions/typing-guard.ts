import { ignoreGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { type Gesture, Interrupted } from '../browser/person-input.js';
import type { Page } from '../page/page.js';
import { watchedFrames } from './wait-for-effects.js';

/** Announces our keys to the injected scripts, so that they can block the rest once the person clicks or types. */
export class TypingGuard {
  /** How many keys or characters have been sent so far. */
  sent = 0;
  #frames: Frame[];
  #interruption: Gesture | undefined;
  #withheld = 0;
  #first = true;

  /** @param total How many keys or characters are to be sent. */
  constructor(
    private readonly page: Page,
    frame: Frame,
    private readonly total: number,
    private readonly what: 'characters were typed' | 'presses arrived',
  ) {
    // A click by the person can move the focus to any frame. A single key press cannot be interrupted.
    this.#frames = total > 1 ? [...new Set([frame, ...watchedFrames(page)])] : [];
  }

  /** Throws if only some of the keys arrived. `send` must call `announce` before each batch, and update `sent`. */
  async run(send: () => Promise<void>): Promise<void> {
    try {
      await send();
    } catch (error) {
      if (error instanceof Interrupted) await this.#finish();
      this.#expect([]).catch(() => {});
      throw error;
    }
    await this.#finish();
  }

  /** @param keys The `KeyboardEvent.key` of each press, or the character itself if no key produces it. */
  async announce(keys: string[]): Promise<void> {
    await this.#expect(keys);
    if (this.#interruption) throw new Interrupted(this.page.tab.id, this.#interruption);
  }

  async #finish(): Promise<void> {
    await this.#expect([]);
    const { id, person } = this.page.tab;
    const arrived = this.sent - this.#withheld;
    const gesture = person.interference ?? this.#interruption;
    if (gesture && this.total > 1 && arrived < this.total)
      throw new Interrupted(id, gesture, `The first ${arrived} of ${this.total} ${this.what}, and no more.`);
  }

  async #expect(keys: string[]): Promise<void> {
    const [page, first] = [this.page.abortOnNavigation(), this.#first];
    this.#first = false;
    const answers = await page
      .askAll(this.#frames, (frame) => page.ask(frame, 'expectKeys', keys, first))
      .catch(ignoreGone);
    if (!answers) return;
    // A frame that hangs is not waited for again.
    this.#frames = answers.map(({ frame }) => frame);
    for (const { value } of answers) {
      this.#interruption ??= value.interruption;
      this.#withheld += value.withheld;
    }
  }
}
