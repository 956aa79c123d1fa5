import type messages from '../../static/_locales/en/messages.json';

/** A message in the browser's language. */
export function text(key: keyof typeof messages, ...values: string[]): string {
  return chrome.i18n.getMessage(key, values);
}
