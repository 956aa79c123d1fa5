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

/** Whether one condition holds, with a description of the page's actual state. */
interface ConditionResult {
  holds: boolean;
  description: string;
}

const quoted = (text: string) => quote(shorten(text, 200));

async function checkConditions(
  page: Page,
  { text, textGone, target, url }: Conditions,
): Promise<ConditionResult[]> {
  const results: ConditionResult[] = [];
  if (url !== undefined) {
    // Match the masked URL. Otherwise a series of patterns could guess a secret in it letter by letter.
    const { secrets } = page.call;
    const holds = matchesAddress(secrets.maskText(page.tab.url), secrets.maskText(url));
    const description = holds ? 'matches' : `is ${shorten(page.tab.url, 300)}, which does not match`;
    results.push({ holds, description: `the address ${description} ${quoted(url)}` });
  }
  if (text !== undefined || textGone !== undefined) {
    // Text that is missing while the document is being parsed may still appear.
    const parsed = page.tab.navigation.phase !== 'loading';
    const { answers, silent } = await askVisible(page, (frame) =>
      wholePage(page).ask(frame, 'showsTexts', [text ?? '', textGone ?? '']),
    );
    if (text !== undefined) {
      const holds = answers.some(([shown]) => shown);
      results.push({ holds, description: `${quoted(text)} is ${holds ? 'shown' : 'not shown'}` });
    }
    if (textGone !== undefined) {
      const shown = answers.some(([, stillShown]) => stillShown);
      const sure = parsed && silent === 0 && !page.tab.navigation.pending;
      const description = shown
        ? 'is still shown'
        : sure
          ? 'is not shown'
          : 'may be in a part that has not loaded';
      results.push({ holds: !shown && sure, description: `${quoted(textGone)} ${description}` });
    }
  }
  if (target !== undefined) results.push(await checkTarget(page, target));
  return results;
}

async function checkTarget(page: Page, target: string): Promise<ConditionResult> {
  try {
    const found = await findTarget(page, target);
    if (found instanceof RetryableError)
      return { holds: false, description: `nothing matches the target ${quoted(target)}` };
    const holds =
      !found.hidden &&
      (await page.ask(found, 'isVisible', found.id)) &&
      !(await page.ask(found, 'isUnseenText', found.id));
    const { title } = await page.ask(found, 'describe', found.id);
    return { holds, description: `${title} is ${holds ? 'visible' : 'hidden'}` };
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'TARGET_AMBIGUOUS') throw error;
    return { holds: true, description: `several visible elements match the target ${quoted(target)}` };
  }
}

/** Whether the URL contains the pattern, either as written or percent-encoded. `*` matches anything. */
function matchesAddress(address: string, pattern: string): boolean {
  const pieces = ['', ...pattern.trim().toLowerCase().split('*'), ''];
  const encoded = pieces.map((piece) => encodeURI(piece.replace(/\p{Cs}/gu, '')).toLowerCase());
  return [pieces, encoded].some((spelling) => matchesGlob(address.toLowerCase(), spelling));
}

/** Styles and animations change what is visible without any mutation. */
const RECHECK_MS = 400;
const MAX_PAUSE_MS = 500;

/** Checks the conditions after every change in the tab, until all of them hold or `ms` have passed. */
export async function waitFor(page: Page, conditions: Conditions, ms: number): Promise<ConditionResult[]> {
  const until = Date.now() + ms;
  const abortable = page.abortOnNavigation();
  const changes = new ChangeWatcher(abortable);
  for (;;) {
    await page.approveRead();
    const began = Date.now();
    // Start listening before the check, so that a change during the check is not missed.
    const changed = changes.listen();
    const results = (await checkConditions(abortable, conditions).catch(ignoreBusy)) ?? [
      { holds: false, description: 'the page is loading or busy' },
    ];
    if (results.every(({ holds }) => holds) || Date.now() >= until) return results;
    // Pause for as long as the check took, so that a large page that keeps changing has time to run its scripts.
    await page.until(() => false, Math.min(Date.now() - began, MAX_PAUSE_MS, until - Date.now()));
    await page.until(changed, Math.min(RECHECK_MS, until - Date.now()));
  }
}

function ignoreBusy(error: unknown): undefined {
  return error instanceof Unresponsive ? undefined : ignoreGone(error);
}

/** Watches for navigations, and for DOM mutations in any frame. */
class ChangeWatcher {
  readonly #listening = new Set<Frame>();
  #count = 0;

  constructor(private readonly page: Page) {}

  /** Returns a function that reports whether anything has changed since this call. */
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
