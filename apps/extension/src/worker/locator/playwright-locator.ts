import type { Locator, LocatorOptions } from '../../shared/locator-parts.js';
import { DocumentGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { ownersOf } from '../page/frame-elements.js';
import { installScript } from '../page/injection.js';
import { type Handle, type Page, wholePage } from '../page/page.js';
import { locatorSource } from './playwright-source.js';

/** Playwright's selector engine is loaded on demand, since most documents never need it. */
const ENGINE_FILE = 'playwright.js';

/**
 * Returns source text such as `page.getByRole('button', { name: 'Save' })` that finds this element and no other. It is
 * undefined where Playwright cannot reach, as in a closed shadow root.
 */
export async function playwrightLocator(page: Page, handle: Handle): Promise<string | undefined> {
  const locator = await locatorOf(page, handle);
  return locator && locatorSource(locator);
}

/** Like `playwrightLocator`, as data. */
export async function locatorOf(page: Page, handle: Handle, known?: string[]): Promise<Locator | undefined> {
  return throughFrames(page, handle.frame, await inOwnDocument(page, handle, known));
}

/** Makes a locator that starts in a frame's document start at the page. */
export async function throughFrames(
  page: Page,
  frame: Frame,
  inner: Locator | undefined,
): Promise<Locator | undefined> {
  let locator = inner;
  for (const owner of await ownersOf(page, frame)) {
    // Playwright enters no <object> or <embed>.
    const outer = locator && (await inOwnDocument(page, owner, [], { entered: true }));
    locator = outer && locator && [...outer, { by: 'frame' }, ...locator];
  }
  return locator;
}

/** Calls a method of the injected script that answers null without the engine. */
export async function withEngine<Answer>(
  page: Page,
  frame: Frame,
  ask: () => Promise<Answer | null>,
): Promise<Answer> {
  const answer = (await ask()) ?? (await installScript(page, frame, ENGINE_FILE).then(ask));
  if (answer === null) throw new DocumentGone();
  return answer;
}

async function inOwnDocument(page: Page, handle: Handle, known?: string[], { entered = false } = {}) {
  const generate = async (options: LocatorOptions) => {
    const ask = () => wholePage(page).ask(handle, 'playwrightLocator', handle.id, options);
    const { locator, isFrame } = await withEngine(page, handle.frame, ask);
    return entered && !isFrame ? undefined : locator;
  };
  const locator = await generate({ known });
  // An accessible name can hold the value of a secret field.
  const holdsSecret = locator?.some((part) => {
    const text = 'text' in part ? (part.text ?? '') : '';
    return page.call.secrets.maskText(text) !== text;
  });
  return holdsSecret ? generate({ structureOnly: true }) : locator;
}
