import type { ControlWords, Surroundings } from '../../shared/control-words.js';
import { amountsIn } from '../../shared/money.js';
import { english } from './words/languages/english.js';
import { normalize, wordsOf } from './words/normalize.js';
import { isInOtherLanguage, languageOf } from './words/page-language.js';
import {
  CARD,
  CONFIRMS,
  DECLINES,
  DESTROYS,
  IRREVERSIBLE,
  PAYS,
  PROCEEDS,
  SENDS,
  WARNS,
  withoutFalseFriends,
  withoutHarmless,
} from './words/vocabulary.js';

/** Controls with these roles only select, sort or hold a value. A button performs the action. */
const VALUE_ROLES = /box$|radio$|^(?:switch|slider|spinbutton|tab|treeitem|columnheader)$/;
/** Names of icons for risky actions. They count only for icons: a link named "Trash" just opens a folder. */
const RISKY_ICON = /\b(?:trash(?:can)?|bin|garbage|papierkorb|muelleimer|paper ?plane|del)\b/;
/** What programmers call the fields for a card or a bank account, whatever the page's language. */
const CARD_ATTRIBUTE =
  /\b(?:cc ?(?:num(?:ber)?|csc|exp)|card ?(?:num(?:ber)?|cvc|expiry)|cv[cv]2?|iban|secure (?:card )?payment)\b/;
/** A notice about cookies speaks of sending, selling and deleting data, but its OK does none of that. */
const COOKIES = /cookie|çerez|куки|クッキー|쿠키|کوکی/i;
/** A sentence that asks. A full stop inside a number or a file's name does not end it. */
const QUESTION = /(?:^|(?<=[.!?] |[。？]))(?:(?![.!] )[^?？؟。])*[?？؟]/g;

/** A longer name is a teaser, a list row or a declaration, of which only some parts count. */
const MAX_WORDS = 12;
/** A longer line of a form explains something. A shorter one may be its title. */
const MAX_TITLE_WORDS = 7;
const MAX_CONFIRMING_WORDS = 6;

/** Whether activating a control would pay, delete, send or the like, by what it says and by what surrounds it. */
export function isRiskyControl(control: ControlWords): boolean {
  if (VALUE_ROLES.test(control.role)) return false;
  return saysRisk(control) || (!!control.around && commitsToRisk(control, control.around));
}

/** Enter in a message box usually triggers the Send button beside it, but never a Delete button. */
export function isSendControl({ role, name, text, hint }: ControlWords): boolean {
  const labels = [name, text, hint].flatMap((label) => keyPhrases(normalize(label), role));
  return labels.some((label) => SENDS.test(label)) || /paper.?plane/.test(hint);
}

/** Whether accepting a dialog with this text would pay, delete, send or the like. */
export function isRiskyQuestion(question: string): boolean {
  return hasSum(question) || hasRiskyWord(meaningOf(question)) || threatensLoss(question);
}

function meaningOf(text: string): string {
  return withoutHarmless(normalize(text));
}

function hasRiskyWord(text: string): boolean {
  return DESTROYS.test(text) || SENDS.test(text) || PAYS.test(text);
}

function saysRisk({ role, name, text, hint, page }: ControlWords): boolean {
  if (RISKY_ICON.test(normalize(hint))) return true;
  if (role !== 'link' && /^(?:trash|papierkorb)$/.test(normalize(name))) return true;
  const labels = [...new Set([name, text, hint])].map(normalize);
  const risky = labels.flatMap((label) => keyPhrases(label, role)).filter(hasRiskyWord);
  if (risky.length === 0) return false;
  const language = page && languageOf(page);
  // Pages in every language have English on them, so there a button named "Payer" is still taken for French.
  if (language === english && role === 'button') return true;
  return risky.some((phrase) => hasRiskyWord(withoutFalseFriends(phrase, language)));
}

/** The parts of a label that say what the control does. A declaration ends with that: "I know …, delete it". */
function keyPhrases(label: string, role: string): string[] {
  const meant = withoutHarmless(label);
  const words = wordsOf(meant);
  if (words.length <= MAX_WORDS) return [meant];
  const lastClause = wordsOf(meant.split(' , ').at(-1) ?? '');
  // The dash keeps a part from passing as a whole label, such as "Order".
  const [start, turn] = [words, lastClause].map((part) => `${part.slice(0, 2).join('').trim()} -`);
  const ending = `- ${words.slice(-4).join('')}`;
  if (role === 'button') return DESTROYS.test(meant) ? [meant] : [`${start} ${turn} ${ending}`];
  return [DESTROYS.test(ending) ? ending : `${start}`];
}

/** Whether a control with a harmless name, such as "Confirm", sets off something risky that stands around it. */
function commitsToRisk({ role, name, text, page }: ControlWords, around: Surroundings): boolean {
  const labels = [name, text].map(normalize);
  const says = (words: RegExp, maxWords: number) =>
    labels.some((label) => wordsOf(label).length <= maxWords && words.test(label));
  if (says(DECLINES, 3)) return false;
  if (around.writes && !around.search && page && isInOtherLanguage(page)) return true;

  // A link that merely begins with such a word, as "Complete guide" does, leads to another page.
  const confirms = says(CONFIRMS, role === 'link' && !around.dialog ? 1 : MAX_CONFIRMING_WORDS);
  const agrees = confirms || says(PROCEEDS, MAX_CONFIRMING_WORDS);
  if (!agrees && !around.submits) return false;

  if ([...around.chosen, ...around.ticked].some((option) => DESTROYS.test(meaningOf(option)))) return true;
  if (confirms && around.chosen.some(isRiskyQuestion)) return true;
  if (agrees && hasRiskyWord(meaningOf(around.action))) return true;
  if (around.search && !around.dialog && !confirms) return false;
  // "Apply" beside the field for a voucher has nothing to do with the rest of the checkout.
  if (!confirms && around.ownField !== undefined) return isCardField(around.ownField);
  if (around.fields.some(isCardField)) return true;
  if (hasSum(name) || hasSum(text)) return agrees;

  const questions = around.lines.flatMap((line) => line.match(QUESTION) ?? []);
  if (agrees && questions.some(isRiskyQuestion)) return true;
  if (COOKIES.test(around.lines.join())) return false;
  if (confirms)
    return around.lines.some((line) =>
      around.dialog || isTitle(line) ? isRiskyQuestion(line) : hasSum(line) || threatensLoss(line),
    );
  if (agrees && around.dialog && around.fields.length === 0 && around.lines.some(threatensLoss)) return true;
  // "Add to cart" often stands under an offer to pay in instalments.
  return around.lines.some((line) => (agrees || isTitle(line)) && movesMoney(line));
}

function isCardField(label: string): boolean {
  const words = normalize(label);
  return CARD.test(words) || CARD_ATTRIBUTE.test(words);
}

function isTitle(line: string): boolean {
  return wordsOf(normalize(line)).length <= MAX_TITLE_WORDS;
}

function hasSum(text: string): boolean {
  return amountsIn(text).length > 0;
}

/** Whether a text speaks of deleting, or of what will happen. */
function threatensLoss(text: string): boolean {
  const meant = meaningOf(text);
  return DESTROYS.test(meant) || WARNS.test(meant) || IRREVERSIBLE.test(normalize(text));
}

/** "Send 5,000 EUR" or "You will be charged $9", but not just a price. */
function movesMoney(line: string): boolean {
  const text = meaningOf(line);
  return hasSum(line) && (SENDS.test(text) || PAYS.test(text) || WARNS.test(text));
}
