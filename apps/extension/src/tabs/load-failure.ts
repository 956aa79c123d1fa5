import { ToolError } from '@nexus/protocol';
import { shorten } from '../page/text.js';
import type { Tab } from './tab.js';

const CAUSES: [RegExp, string][] = [
  [/ERR_CERT/, 'its certificate is bad, and only the person can choose to go on'],
  [/ERR_SSL/, 'it offers no secure connection; if it is a plain site, give its address with http://'],
  [/NAME_NOT_RESOLVED/, 'no such host'],
  [/CONNECTION_REFUSED/, 'nothing listens there'],
  [/CACHE_MISS/, 'it was the answer to a form, which would have to be sent again'],
];

/** Why the tab's last attempt to load `url` led to no page. */
export function loadFailure(
  { id, navigation }: Tab,
  url: string,
  error = navigation.attempt?.error,
): ToolError {
  // Chrome shows its login prompt on top of this error's page.
  if (error?.includes('INVALID_AUTH_CREDENTIALS')) {
    return new ToolError(
      'NEEDS_USER',
      `${shorten(url, 200)} asks for a user name and password in the browser's own prompt. Only the person can enter them, in tab ${id}.`,
    );
  }
  const cause = explain(error, navigation.attempt?.status);
  return new ToolError('NAVIGATION_FAILED', `Tab ${id} could not load ${shorten(url, 300)}: ${cause}.`);
}

function explain(error: string | undefined, status = 0): string {
  if (status >= 400 || status === 204 || status === 205) return `HTTP ${status} with no content`;
  if (error === undefined) return 'the browser shows its error page';
  const words = CAUSES.find(([pattern]) => pattern.test(error))?.[1];
  return words ? `${words} (${error})` : error;
}
