import { emulate } from './emulate.js';
import { pageTools } from './page-tools.js';
import { performance } from './performance.js';
import { record } from './record.js';

export const LAB_HANDLERS = {
  browser_emulate: emulate,
  browser_performance: performance,
  browser_record: record,
  browser_page_tools: pageTools,
};
