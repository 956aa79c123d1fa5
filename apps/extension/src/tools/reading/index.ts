import { readPage } from './read-page.js';

export const READING_HANDLERS = {
  browser_read_page: readPage,
};
