import type { CoverRequest, CoverState } from '../../injected/content/secret-cover.js';
import { DocumentGone, Unresponsive } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { maskedParts } from '../secrets/masked-parts.js';
import type { Call } from './call.js';
import type { Commands } from './commands.js';

/** What the cover needs of a `Page`. */
export interface CoverablePage extends Commands {
  ask(frame: Frame, method: 'coverSecrets', request: CoverRequest): Promise<CoverState>;
  ask(frame: Frame, method: 'nextFrame'): Promise<void>;
  askAll<Value>(frames: Frame[], ask: (frame: Frame) => Promise<Value>): Promise<{ value: Value }[]>;
}

/** A frame that takes longer is left out of the picture. */
const FRAME_MS = 3000;
/** A screenshot waits only for the top frame's process. Another has drawn a change once it begins its third frame. */
const FRAMES_TO_DRAW = 3;
/** The cover outlasts the call, in case the browser is still at work on the picture. */
const SPARE_MS = 5000;

/** Covers the secrets in all frames of a tab for one picture. */
export class TabCover {
  /** The frames that did not answer, so that their secrets are not covered. */
  readonly silent = new Set<Frame>();
  readonly #id = crypto.randomUUID();
  /** A frame is told only of secrets that its own text holds. */
  readonly #texts = new Map<Frame, Set<string>>();
  readonly #latest = new Map<Frame, Promise<CoverState>>();
  readonly #navigated = new Set<Frame>();
  #removed = false;

  constructor(
    private readonly page: CoverablePage,
    private readonly forPrint: boolean,
  ) {}

  /** Covers what is not covered yet. Returns whether there was any, which an earlier picture may then show. */
  async update(): Promise<boolean> {
    const { page, silent } = this;
    const knewSecrets = page.call.secrets.anyKnown;
    const frames = page.frames().filter((frame) => !frame.unreachableUrl && !silent.has(frame));
    const ask = () => page.askAll(frames, (frame) => this.#updateFrame(frame));
    const answers = await ask();
    // One frame's field may have just revealed a secret that another frame shows as text.
    if (!knewSecrets && page.call.secrets.anyKnown && frames.length > 1) answers.push(...(await ask()));
    return answers.some(({ value }) => value);
  }

  /** Goes past the gate and does not wait, so that it also works once the call has failed. */
  remove(): void {
    const { tab, call } = this.page;
    this.#removed = true;
    for (const [frame, asked] of this.#latest) {
      const uncover = async () => {
        const world = tab.frames.worldOf(frame);
        const request = { id: crypto.randomUUID(), method: 'uncoverSecrets' as const, args: [this.#id] };
        if (world) call.secrets.remember((await tab.injected.request(world, request, []))?.secrets);
      };
      asked.then(({ active }) => (active ? uncover() : undefined), uncover).catch(() => {});
    }
  }

  async #updateFrame(frame: Frame): Promise<boolean> {
    const { page } = this;
    if (frame === page.top) return this.#cover(frame);
    if (this.silent.has(frame)) return false;
    return page.guard(this.#cover(frame), FRAME_MS).catch((error: unknown) => {
      // The frame's next document has not been searched. One that keeps navigating must not fail the picture.
      if (error instanceof DocumentGone && !this.#navigated.has(frame)) {
        this.#navigated.add(frame);
        return true;
      }
      if (!(error instanceof Unresponsive)) throw error;
      this.silent.add(frame);
      return true;
    });
  }

  async #cover(frame: Frame): Promise<boolean> {
    const { page } = this;
    const texts = this.#texts.get(frame) ?? new Set();
    this.#texts.set(frame, texts);
    const { grew, text } = await this.#ask(frame, texts, page.call);
    const known = texts.size;
    for (const part of maskedParts(text, page.call.secrets.maskText(text))) texts.add(part);
    if (texts.size > known) await this.#ask(frame, texts, page.call);
    else if (!grew) return false;
    for (let drawn = 0; frame.session && !this.forPrint && drawn < FRAMES_TO_DRAW; drawn++)
      await page.ask(frame, 'nextFrame');
    return true;
  }

  async #ask(frame: Frame, texts: Set<string>, { deadline, secrets }: Call): Promise<CoverState> {
    if (this.#removed) return { grew: false, active: false, text: '' };
    const asked = this.page.ask(frame, 'coverSecrets', {
      id: this.#id,
      ms: deadline - Date.now() + SPARE_MS,
      texts: [...texts],
      wantsText: secrets.anyMasked,
      forPrint: this.forPrint,
    });
    this.#latest.set(frame, asked);
    return asked;
  }
}
