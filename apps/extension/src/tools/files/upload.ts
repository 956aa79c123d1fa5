import { act } from '../../acting/action.js';
import type { Handler } from '../../calls/dispatcher.js';
import { Cargo } from '../../files/cargo.js';
import { uploadTo } from '../../files/uploading.js';

export const upload: Handler<'browser_upload'> = ({ target, paths, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [target] }, async (page) => {
    page.check();
    const cargo = await Cargo.read(call, paths);
    return act(page, (action) => uploadTo(action, target, cargo)).finally(() => cargo.unload(page));
  });
