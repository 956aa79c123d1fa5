import type { ElementState } from '../../../injected/playwright/elements.js';
import type { ShownText } from '../../../injected/playwright/texts.js';
import type { Locator } from '../../../shared/locator-parts.js';
import type { Frame } from '../../browser/frames.js';
import { throughFrames, withEngine } from '../../locator/playwright-locator.js';
import { isFrameVisible } from '../../page/frame-elements.js';
import type { Handle, Page } from '../../page/page.js';
import type { Check, TextPlace } from './observation.js';
import type { Stability } from './stable.js';

const MAX_FRAMES = 8;
const MAX_APPEARED = 2;
/** No more texts than this are looked up for one kind of check. */
const MAX_TRIED = 6;

type Text = ShownText & { frame: Frame };

/** What a tab showed at one moment. */
export interface Snapshot {
  url: string;
  loads: number;
  texts: Text[];
}

export async function takeSnapshot(page: Page): Promise<Snapshot> {
  const answers = await page.askAll(page.frames().slice(0, MAX_FRAMES), async (frame) =>
    (await isFrameVisible(page, frame))
      ? withEngine(page, frame, () => page.ask(frame, 'playwrightTexts'))
      : [],
  );
  const texts = answers.flatMap(({ frame, value }) => value.map((text) => ({ ...text, frame })));
  return { url: page.tab.url, loads: page.top.loads, texts };
}

export interface Judge {
  stability: Stability;
  isSecret(text: string): boolean;
  /** The select widgets that the step has set. */
  widgets: Handle[];
}

/** Checks for the most telling texts that a step made appear, and for one that it removed. */
export async function textChecks(page: Page, before: Snapshot | undefined, after: Snapshot, judge: Judge) {
  const isNewPage = before?.loads !== after.loads || before.url !== after.url;
  const earlier = before?.texts ?? [];
  const appeared = await checksFor(page, 'visible', after.texts, earlier, judge, isNewPage);
  const gone = isNewPage ? [] : await checksFor(page, 'hidden', earlier, after.texts, judge, false);
  return [...appeared, ...gone];
}

/** @param onlyMain A new page is known by its headings and messages, and by what the task has entered. */
async function checksFor(
  page: Page,
  is: 'visible' | 'hidden',
  texts: Text[],
  others: Text[],
  { stability, isSecret, widgets }: Judge,
  onlyMain: boolean,
): Promise<Check[]> {
  const known = new Set(others.map(({ text }) => text));
  // The row that a step has named is what it was meant to remove.
  const isOwn = (text: string) => (is === 'hidden' ? stability.isGivenIn(text) : stability.typedIn(text));
  const weightOf = ({ text, kind }: Text) =>
    kind === 'message' && is === 'visible' ? 3 : isOwn(text) ? 2 : kind === 'heading' ? 1 : 0;
  const candidates = texts
    .filter(({ text, kind }) => !known.has(text) && (kind !== 'fragment' || stability.typedIn(text)))
    .map((text) => ({ ...text, weight: weightOf(text) }))
    .sort((a, b) => b.weight - a.weight);
  const checks: Check[] = [];
  const tried = new Set<string>();
  const hasOwn = candidates.some(({ weight }) => weight === 2);
  for (const { text, frame, weight } of candidates) {
    const isEnough = checks.length >= (is === 'hidden' || weight < 2 ? 1 : MAX_APPEARED);
    if (isEnough || tried.size === MAX_TRIED || (onlyMain && weight === 0)) break;
    if (checks.some((check) => 'text' in check && check.text.includes(text))) continue;
    // A second message would leave no room for what the task has entered.
    if (weight === 3 && hasOwn && checks.length > 0) continue;
    const part = stability.matcherFor(text);
    if (!part || tried.has(part.text) || isSecret(text) || !page.frames().includes(frame)) continue;
    // A loose match that holds on both sides of the step would prove nothing.
    const matches = (other: string) =>
      part.by === 'pattern'
        ? new RegExp(part.text).test(other)
        : other.toLowerCase().includes(part.text.toLowerCase());
    if (!('exact' in part) && [...known].some(matches)) continue;
    tried.add(part.text);
    const ids = widgets.filter((widget) => widget.frame === frame).map(({ id }) => id);
    const found = await withEngine(page, frame, () =>
      is === 'visible'
        ? page.ask(frame, 'playwrightShown', part, ids)
        : page.ask(frame, 'playwrightGone', part),
    );
    const locator = await throughFrames(page, frame, found.locator);
    if (locator) checks.push({ is, locator, text });
  }
  return checks;
}

/**
 * The texts of checks that have stopped holding with no input, as "Working" does.
 * @param sparesMessages A message such as "Saved" goes after some seconds, which is long enough to assert it.
 */
export function passingTexts(
  checks: Check[],
  then: Snapshot,
  now: Snapshot,
  sparesMessages: boolean,
): string[] {
  return checks.flatMap((check) => {
    if (check.is !== 'visible' && check.is !== 'hidden') return [];
    const holds = now.texts.some(({ text }) => text === check.text) === (check.is === 'visible');
    const isMessage = then.texts.some(({ text, kind }) => text === check.text && kind === 'message');
    return holds || (sparesMessages && isMessage) ? [] : check.text;
  });
}

export function stateOf(page: Page, handle: Handle): Promise<ElementState> {
  return withEngine(page, handle.frame, () => page.ask(handle, 'playwrightState', handle.id));
}

/** A check for the first way in which an element's state has changed. */
export function stateCheck(before: ElementState, after: ElementState, locator: Locator): Check | undefined {
  if (after.checked !== before.checked) return { is: after.checked ? 'checked' : 'unchecked', locator };
  if (after.value && after.value !== before.value) return { is: 'value', locator, text: after.value };
  const changed = Object.entries(after.attributes).find(([name, text]) => before.attributes[name] !== text);
  return changed && { is: 'attribute', locator, name: changed[0], text: changed[1] };
}

/** Finds out how Playwright can see a text that the page shows. */
export async function findAwaited(page: Page, text: string): Promise<TextPlace | undefined> {
  for (const frame of page.frames().slice(0, MAX_FRAMES)) {
    const part = { by: 'text', text } as const;
    const { locator } = await withEngine(page, frame, () => page.ask(frame, 'playwrightShown', part));
    if (!locator && !(await page.ask(frame, 'playwrightBodyShows', text))) continue;
    const path = await throughFrames(page, frame, []);
    if (path) return { frame: path, inBody: !locator };
  }
  return undefined;
}
