/** Decides from a message's key and its English text alone whether its translations are risky labels. */

const VERB = /^(?:delete|remove|send|resend|publish|pay|buy|purchase|refund)$/;
/** These may be risky or not, depending on their object or on the application. */
const UNCLEAR =
  /\b(?:delete|remove|send|resend|publish|pay|buy|purchase|refund|erase|destroy|discard|revoke|purge|trash|uninstall|deactivate|unsubscribe|subscribe|transfer|upgrade|merge|post|reply|capture|(?:cancel|place|confirm|complete) \w+|empty|^order$)\b/;
/** "Remove filter" loses nothing, and "Send to back" sends nothing. */
const VIEW = /\b(?:filters?|sort|sorting|search|format|formatting|link|back|backward)$/;
/** "Delete failed" and "Refund reason" are no commands. */
const NO_COMMAND =
  /\b(?:failed|error|successful|success|date|at|on|reasons?|amount|status|total|metadata|allowed)$/;
const MAX_WORDS = 4;

export type Kind = 'risky' | 'harmless';

/** Returns undefined for a message that is no label, or whose kind the rule cannot tell. */
export function kindOf(key: string, english: string): Kind | undefined {
  const text = english.trim().toLowerCase();
  const words = text.split(' ');
  if (!/^[a-z][a-z &'-]+$/.test(text) || words.length > MAX_WORDS) return undefined;
  const keyWords = key
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z]+/);
  const [first = ''] = words;
  if (VERB.test(first) && keyWords.includes(first))
    return VIEW.test(text) || NO_COMMAND.test(text) ? undefined : 'risky';
  return UNCLEAR.test(text) || keyWords.some((word) => VERB.test(word)) ? undefined : 'harmless';
}
