import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { playwrightLaunchOptions, Site } from '@nexus/testkit';
import { type Browser, chromium, type Locator } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { locatorSource } from '../../extension/src/worker/locator/playwright-source.js';

const DIST = fileURLToPath(new URL('../../extension/dist/', import.meta.url));
const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const MAX_ELEMENTS = Number(process.env.NEXUS_TEST_ELEMENTS ?? 120);

/** Generates a locator for an even sample of the page's elements, and numbers them with a property. */
const GENERATE = `(() => {
  const all = [];
  for (const root of (all.roots = [document.body])) for (const element of root.querySelectorAll('*')) {
    if (element.shadowRoot) all.roots.push(element.shadowRoot);
    if (element.checkVisibility() || element.matches('input, select')) all.push(element);
  }
  const sample = all.filter((_, index) => index % Math.ceil(all.length / ${MAX_ELEMENTS}) === 0);
  return sample.map((element, index) => (element.sampled = index, nexusPlaywright.generateLocator(element)));
})()`;

describe('the real Playwright finds exactly the element of each locator', {
  tags: ['slow'],
  timeout: 300_000,
}, () => {
  const site = new Site();
  let browser: Browser;
  beforeAll(async () => {
    await site.start();
    browser = await chromium.launch(playwrightLaunchOptions());
  });
  afterAll(async () => {
    await browser.close();
    await site.stop();
  });

  const folders = [FIXTURES, process.env.NEXUS_TEST_PAGES ?? []].flat();
  const pages = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (file.endsWith('.html') ? { folder, file } : [])),
  );
  test.each(pages)('in $file', async ({ folder, file }) => {
    const page = await browser.newPage();
    await page.goto(site.folder(folder) + file);
    const build = readdirSync(DIST).find((name) => /^build-\w+$/.test(name));
    await page.addScriptTag({ path: `${DIST}${build}/playwright.js` });
    const locators = await page.evaluate<(Parameters<typeof locatorSource>[0] | undefined)[]>(GENERATE);
    const wrong: string[] = [];
    for (const [index, parts] of locators.entries()) {
      const source = parts && locatorSource(parts);
      const locator: Locator | undefined = new Function('page', `return ${source}`)(page);
      const found = await locator?.evaluateAll((all) => all.map((each) => Reflect.get(each, 'sampled')));
      if (found?.length !== 1 || found[0] !== index)
        wrong.push(`${index}: ${source} finds [${found}] of ${found?.length}`);
    }
    expect(locators.length).toBeGreaterThan(20);
    expect(wrong).toEqual([]);
  });
});
