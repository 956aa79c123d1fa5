import { screenshot } from './screenshot.js';

export const FILES_HANDLERS = {
  browser_screenshot: screenshot,
};
