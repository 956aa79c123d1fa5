import { download } from './download.js';
import { pdf } from './pdf.js';
import { screenshot } from './screenshot.js';
import { upload } from './upload.js';

export const FILES_HANDLERS = {
  browser_screenshot: screenshot,
  browser_pdf: pdf,
  browser_upload: upload,
  browser_download: download,
};
