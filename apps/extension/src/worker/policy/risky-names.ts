import type { ControlWords } from '../../injected/actions/activation.js';

/** Matches any of the patterns as whole words, in text from `normalize`. */
const anyOf = (...patterns: string[]) => new RegExp(`(?<=^| )(?:${patterns.join('|')})(?= |$)`);
/** Up to three words. */
const GAP = '(?: \\S+){0,3}';

const SENDING = [
  '(?:re)?send|publish|tweet',
  '^(?:post|reply)(?: (?:all|now|comment|reply|message|review|answer))?$',
  '(?:ab|ver|ueber|zu)?(?:send|schick)(?:e|en)|schick|abzu(?:senden|schicken)|veroeffentlichen?|posten|^antworten$',
];
const PAYING = [
  'pay|(?:re|pre)pay|buy|purchase|donate|(?:un)?subscribe|withdraw|refund|sell|rent now',
  '^(?:(?:pre|re) ?)?order$|^(?:book|transfer|upgrade)$|(?:order|book|reserve|transfer|upgrade) (?:now|and)',
  `(?:place|confirm|complete|submit|finish|finali[sz]e|make|authori[sz]e|approve)${GAP} (?:order|payment|booking|reservation|transfer|checkout|bid|donation|subscription)`,
  'transfer (?:money|funds|ownership|\\d+)|order with obligation',
  '(?:be)?zahl(?:e|en)|bezahl|(?:ver)?kauf(?:e|en)|sofortkauf|(?:vor)?bestell(?:e|en)?|ueberweis(?:e|en)?|buchen?|spenden?|abonnieren?',
  '(?:zahlungs|kosten)pflichtig',
  `(?:bestellung|kauf|zahlung|buchung|ueberweisung|auftrag|gebot|vertrag)${GAP} (?:abschliessen|aufgeben|abgeben|bestaetigen|ausfuehren|freigeben|ab|auf|aus|frei)`,
  `bestaetigen?${GAP} (?:bestellung|kauf|zahlung|buchung|ueberweisung)`,
];
const DESTROYING = [
  'delete|remove|erase|destroy|discard|wipe|purge|revoke|terminate|deactivate|uninstall',
  `(?:to|empty)${GAP} (?:trash|bin)|clear${GAP} (?:history|data)`,
  `(?:cancel|close|end)${GAP} (?:account|subscription|membership|order|booking|plan|contract)`,
  '(?:loesch|entfern|kuendig|stornier|vernicht|widerruf|deaktivier|deinstallier)(?:e|en)|loesch|verwerfen|verwirf',
  `papierkorb leeren|in den papierkorb|konto${GAP} (?:schliessen|aufloesen)|abo${GAP} beenden`,
];

const RISKY = anyOf(...SENDING, ...PAYING, ...DESTROYING);
const SENDS = anyOf(...SENDING);
/** Names of icons for risky actions. They count only for icons: a link named "Trash" just opens a folder. */
const RISKY_ICON = anyOf('trash(?:can)?|bin|garbage|papierkorb|muelleimer|paper ?plane|del');
/** A confirmation dialog describes the consequence, as in "will be deleted", in words that a button does not use. */
const CONSEQUENCES = anyOf(
  'deleted|deleting|deletion|removed|removing|erased|charged|sent|sending|paying|buying|be undone|irreversible',
  'geloescht|loeschung|entfernt|(?:ab)?ge(?:sendet|schickt|bucht)|versendet|belastet|unwiderruflich|rueckgaengig',
);
/** Phrases in which a risky word is harmless, such as "how to pay" or "remove filter". */
const HARMLESS = new RegExp(
  anyOf(
    '(?:how|where|what|why|when) (?:to|do i|can i) \\S+|(?:don t|do not|never|nicht) (?!\\S+pflichtig)\\S+|\\S+ nicht$',
    'best buy|purchase (?:history|details|orders)|pay (?:slips?|stubs?)|zahlen (?:und )?(?:daten|fakten)',
    `remove${GAP} (?:filters?|formatting)|(?:filter|formatierung|suche) (?:entfernen|loeschen)`,
  ).source,
  'g',
);
const AGREES = /^(?:ok|okay|yes|confirm|continue|proceed|ja|bestaetigen|weiter|fortfahren)(?: |$)/;

/** Controls with these roles only select or hold a value. A button performs the action. */
const VALUE_ROLES = /box$|radio$|^(?:switch|slider|spinbutton|tab|treeitem)$/;
/** A longer name is a teaser or a list row, so only its first two words count. */
const MAX_WORDS = 12;

/** Whether a control says that it pays, buys, deletes, sends or the like, in English or German. */
export function isRiskyControl({ role, name, text, hint, question }: ControlWords): boolean {
  if (VALUE_ROLES.test(role)) return false;
  const labels = [name, text, hint].map(normalize);
  if (labels.some((label) => RISKY.test(keyWords(label)))) return true;
  if (RISKY_ICON.test(normalize(hint)) || (role !== 'link' && /^(?:trash|papierkorb)$/.test(normalize(name))))
    return true;
  return AGREES.test(normalize(name)) && isRiskyQuestion(question);
}

/** Enter in a message box usually triggers the Send button beside it, but never a Delete button. */
export function isSendControl({ name, text, hint }: ControlWords): boolean {
  return (
    [name, text, hint].some((label) => SENDS.test(keyWords(normalize(label)))) || /paper.?plane/.test(hint)
  );
}

/** Whether accepting a dialog with this text would pay, delete, send or the like. */
export function isRiskyQuestion(question: string): boolean {
  const words = normalize(question);
  return RISKY.test(words) || CONSEQUENCES.test(words);
}

function keyWords(label: string): string {
  const words = label.replace(HARMLESS, '-').split(' ');
  return words.slice(0, words.length > MAX_WORDS ? 2 : MAX_WORDS).join(' ');
}

const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', '🗑': ' delete ' };

/** Lower-case words between single spaces. */
function normalize(text: string): string {
  return text
    .slice(0, 2000)
    .replace(/\p{DI}/gu, '')
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?!Pal\b)(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[äöüß🗑]/gu, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
