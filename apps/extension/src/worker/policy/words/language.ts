/**
 * The words of one language. Each list holds lower-case phrases, separated by `|` or a line break. A phrase matches whole
 * words, and is a regular expression with these short forms:
 *
 * - `*` is any ending of a word, `_` any word, and `~` up to three words between two others
 * - `#` is a number, and `¤` a sum of money
 * - `,` is any punctuation between two words
 *
 * An accented letter also matches the bare one, since capitals are often written without accents.
 */
export interface Language {
  /** The primary subtags by which a page declares it. */
  tags: string[];
  /** It is written without spaces, so a phrase matches anywhere. */
  unspaced?: true;
  /** Without its accents, a word is another word. */
  exactAccents?: true;

  /** What a control says that sends or publishes something. */
  sends: string;
  /** What a control says that moves money or makes a contract. */
  pays: string;
  /** The plain verbs for deleting and removing. */
  removes: string;
  /** Other things that are hard to undo. */
  destroys: string;
  /** What can be removed at no loss, such as a filter or bold type. */
  trifles: string;
  /** Phrases in which a risky word is harmless, such as "do not send". */
  harmless: string;
  /** Words that are harmless in this language, and risky in another. */
  falseFriends?: string;

  /** How a question tells what will happen, as in "will be deleted". */
  warns: string;
  /** How it says that there is no way back. This is often a negation, so `harmless` does not apply. */
  irreversible: string;
  /** How a label begins that commits to whatever the text around it says. */
  confirms: string;
  /** Whole labels that usually just lead on, such as "Continue" or "Apply". */
  proceeds: string;
  /** Labels that commit to nothing, even on a form's submit button. */
  declines: string;
  /** Labels of the fields for a card or a bank account. */
  card: string;
  /** Frequent words, by which a text is recognised. Those that are also frequent in other languages are left out. */
  common: string;
}
