/** Runs first in each of the extension's pages, and makes it load the scripts and styles of the running worker's build. */

import { buildOf, folderOf } from '../shared/build.js';

// This is the manifest as the browser loaded it, whatever the file holds by now.
const { background } = chrome.runtime.getManifest();
const build = background && 'service_worker' in background ? buildOf(background.service_worker) : undefined;
if (build)
  document.head.append(Object.assign(document.createElement('base'), { href: `/${folderOf(build)}` }));
