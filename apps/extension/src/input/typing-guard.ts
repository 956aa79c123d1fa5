import { watchedFrames } from '../acting/aftermath.js';
import type { Frame } from '../tabs/frames.js';
import { ignoreGone } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';
import { type Gesture, Interrupted } from '../tabs/person-input.js';
import { keyFor } from './keys.js';

/** Tells a tab's documents which keys to expect, so that they hold back what comes after the person has joined in. */
export class TypingGuard {
  #frames: Frame[];
  #interruption: Gesture | undefined;
  #withheld = 0;

  /** @param text All that is to be typed, character by character. */
  constructor(
    private readonly page: Page,
    frame: Frame,
    private readonly text: string[],
  ) {
    // The person's click may move the focus to any frame. Nothing can come between the parts of one key.
    this.#frames = text.length > 1 ? [...new Set([frame, ...watchedFrames(page)])] : [];
  }

  /** Call before sending these characters. */
  async announce(characters: string[]): Promise<void> {
    await this.#expect(characters.map((character) => keyFor(character)?.key ?? character));
    if (this.#interruption) throw new Interrupted(this.page.tab.id, this.#interruption);
  }

  /** Throws if only a part of the text has arrived. @param sent How many characters have been sent. */
  async finish(sent: number): Promise<void> {
    await this.#expect([]);
    const { id, person } = this.page.tab;
    const [typed, all] = [sent - this.#withheld, this.text.length];
    const gesture = person.interference ?? this.#interruption;
    if (!gesture || typed === all) return;
    throw new Interrupted(
      id,
      gesture,
      `The first ${typed} of ${all} characters were typed, and the rest were not.`,
    );
  }

  abandon(): void {
    this.#expect([]).catch(() => {});
  }

  async #expect(keys: string[]): Promise<void> {
    const page = this.page.unlessLeaving();
    const answers = await page
      .askAll(this.#frames, (frame) => page.ask(frame, 'expectKeys', keys))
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
