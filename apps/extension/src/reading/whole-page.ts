import type { Page } from '../tabs/page.js';

/** Going through a huge page takes longer than a stuck script is waited for, and that time is ours. */
const WHOLE_PAGE_MS = 40_000;

/** The way to ask for a method whose time grows with the page: `wholePage(page).ask(frame, 'search', query)`. */
export function wholePage(page: Page): Pick<Page, 'ask'> {
  return {
    ask: (where, method, ...args) => {
      // A stuck page is found out by the short question, which the document answers first.
      const probe = page.ask(where, 'title');
      const answer = page.askWithin(WHOLE_PAGE_MS, where, method, ...args);
      return Promise.all([probe, answer]).then(() => answer);
    },
  };
}
