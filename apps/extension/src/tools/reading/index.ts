import { extract } from './extract.js';
import { find } from './find.js';
import { getPageText } from './get-page-text.js';
import { readPage } from './read-page.js';
import { scroll } from './scroll.js';
import { wait } from './wait.js';

export const READING_HANDLERS = {
  browser_wait: wait,
  browser_read_page: readPage,
  browser_find: find,
  browser_get_page_text: getPageText,
  browser_extract: extract,
  browser_scroll: scroll,
};
