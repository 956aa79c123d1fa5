import { ownGlobal } from './dom/own-global.js';
import type { SecretFields } from './semantics/secrets.js';

/**
 * Tells the worker what secret fields hold before a form can put it into an address. No call may come between the
 * person's typing and the end of the page.
 */
export function watchSecrets(secrets: SecretFields): void {
  const tell = () => {
    const news = secrets.news({ told: false });
    // Frames that take no content script have no `runtime`, and it loses its id when the extension is reloaded.
    if (news.length > 0 && ownGlobal('chrome')?.runtime?.id)
      chrome.runtime.sendMessage({ secrets: news }).catch(() => {});
  };
  const noticeForm = ({ target }: Event) => {
    if (target instanceof HTMLFormElement) for (const field of target.elements) secrets.notice(field);
  };
  addEventListener('input', (event) => secrets.notice(event.composedPath()[0]), true);
  addEventListener('formdata', noticeForm, true);
  for (const type of ['change', 'focusout', 'formdata', 'pagehide']) addEventListener(type, tell, true);
}
