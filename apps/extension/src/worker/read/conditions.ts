import { ToolError } from '@nexus/protocol';
import { matchesGlob, quote, shorten } from '../../shared/text.js';
import { ignoreGone, Unresponsive } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { findTarget } from '../locator/locate.js';
import { askVisible } from '../page/frame-elements.js';
import { type Page, wholePage } from '../page/page.js';
import { RetryableError } from '../page/retry.js';

interface Conditions {
  text?: string;
  textGone?: string;
  target?: string;
  url?: string;
}

/** One condition, and how the page stands to it in words. */
interface ConditionResult {
  holds: boolean;
  says: string;
}

const quoted = (text: string) => quote(shorten(text, 200));

async function checkConditions(
  page: Page,
  { text, textGone, target, url }: Conditions,
): Promise<ConditionResult[]> {
  const verdicts: ConditionResult[] = [];
  if (url !== undefined) {
    // Against the real address, patterns could spell a secret out.
    const { secrets } = page.call;
    const holds = matchesAddress(secrets.maskText(page.tab.url), secrets.maskText(url));
    const says = holds ? 'matches' : `is ${shorten(page.tab.url, 300)}, which does not match`;
    verdicts.push({ holds, says: `the address ${says} ${quoted(url)}` });
  }
  if (text !== undefined || textGone !== undefined) {
    // A document that is still being parsed lacks its text only for now.
    const parsed = page.tab.navigation.phase !== 'loading';
    const { answers, silent } = await askVisible(page, (frame) =>
      wholePage(page).ask(frame, 'showsTexts', [text ?? '', textGone ?? '']),
    );
    if (text !== undefined) {
      const holds = answers.some(([shown]) => shown);
      verdicts.push({ holds, says: `${quoted(text)} is ${holds ? 'shown' : 'not shown'}` });
    }
    if (textGone !== undefined) {
      const shown = answers.some(([, stillShown]) => stillShown);
      const sure = parsed && silent === 0 && !page.tab.navigation.pending;
      const says = shown ? 'is still shown' : sure ? 'is not shown' : 'may be in a part that has not loaded';
      verdicts.push({ holds: !shown && sure, says: `${quoted(textGone)} ${says}` });
    }
  }
  if (target !== undefined) verdicts.push(await checkTarget(page, target));
  return verdicts;
}

async function checkTarget(page: Page, target: string): Promise<ConditionResult> {
  try {
    const found = await findTarget(page, target);
    if (found instanceof RetryableError)
      return { holds: false, says: `nothing matches the target ${quoted(target)}` };
    const holds = !found.hidden && (await page.ask(found, 'isVisible', found.id));
    const { title } = await page.ask(found, 'describe', found.id);
    return { holds, says: `${title} is ${holds ? 'visible' : 'hidden'}` };
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'TARGET_AMBIGUOUS') throw error;
    return { holds: true, says: `several visible elements match the target ${quoted(target)}` };
  }
}

/** The pattern's pieces between `*` stand in the address in order, as it is encoded or as a person writes it. */
function matchesAddress(address: string, pattern: string): boolean {
  const pieces = ['', ...pattern.trim().toLowerCase().split('*'), ''];
  const encoded = pieces.map((piece) => encodeURI(piece.replace(/\p{Cs}/gu, '')).toLowerCase());
  return [pieces, encoded].some((spelling) => matchesGlob(address.toLowerCase(), spelling));
}

/** Styles and animations change what is visible without any mutation. */
const RECHECK_MS = 400;
const MAX_PAUSE_MS = 500;

/** Judges the conditions after every change of the tab, until all hold or `ms` have passed. */
export async function waitFor(page: Page, conditions: Conditions, ms: number): Promise<ConditionResult[]> {
  const until = Date.now() + ms;
  const quick = page.abortOnNavigation();
  const changes = new Changes(quick);
  for (;;) {
    await page.enter();
    const began = Date.now();
    // Listening starts before the look, so that a change during it is not missed.
    const changed = changes.listen();
    const verdicts = (await checkConditions(quick, conditions).catch(ignoreBusy)) ?? [
      { holds: false, says: 'the page is loading or busy' },
    ];
    if (verdicts.every(({ holds }) => holds) || Date.now() >= until) return verdicts;
    // On a large page that never rests, looking must leave the page time to run.
    await page.until(() => false, Math.min(Date.now() - began, MAX_PAUSE_MS, until - Date.now()));
    await page.until(changed, Math.min(RECHECK_MS, until - Date.now()));
  }
}

function ignoreBusy(error: unknown): undefined {
  return error instanceof Unresponsive ? undefined : ignoreGone(error);
}

/** Mutations in any frame, and navigations. */
class Changes {
  readonly #listening = new Set<Frame>();
  #count = 0;

  constructor(private readonly page: Page) {}

  /** Returns a test for whether anything has changed since now. */
  listen(): () => boolean {
    const { page } = this;
    for (const frame of page.frames()) {
      if (this.#listening.has(frame)) continue;
      this.#listening.add(frame);
      page.ask(frame, 'nextChange', RECHECK_MS).then(
        () => {
          this.#listening.delete(frame);
          this.#count++;
          page.tab.changes.notify();
        },
        () => this.#listening.delete(frame),
      );
    }
    const before = this.#state();
    return () => this.#state() !== before;
  }

  #state(): string {
    const { url, navigation, frames } = this.page.tab;
    return [
      this.#count,
      url,
      navigation.phase,
      navigation.pending,
      ...frames.all().map(({ loads }) => loads),
    ].join();
  }
}
