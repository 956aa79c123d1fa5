import type messages from '../../static/_locales/en/messages.json';

/** A message in the browser's language. */
export function text(key: keyof typeof messages, ...values: string[]): string {
  return chrome.i18n.getMessage(key, values);
}

/** What a tool does, in plain words. A bridge may serve tools that this version has no words for. */
export function toolPhrase(tool: string, action?: unknown): string {
  return (
    (typeof action === 'string' && chrome.i18n.getMessage(`tool_${tool}__${action}`)) ||
    chrome.i18n.getMessage(`tool_${tool}`) ||
    text('unknownTool', tool)
  );
}

/** How a call ended, in plain words. */
export function outcomePhrase(outcome: string): string {
  return chrome.i18n.getMessage(`outcome_${outcome}`) || text('failedWith', outcome);
}
