import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clipboardUse, parseChord } from '../src/shared/keys.js';
import { isRiskyControl, isRiskyQuestion, isSendControl } from '../src/worker/policy/risky-names.js';

const control = (words: object) => ({ role: 'button', name: '', text: '', hint: '', question: '', ...words });
const list = (names: string) => names.trim().split(/\s*[|\n]\s*/);

const RISKY = list(`
  Pay | Pay €49.00 | Confirm and pay | Slide to pay | Buy now with 1-Click | Purchase | Donate | Subscribe
  Place your order | Order | Pre-order | Order now | Complete checkout | Submit payment | Book now | Transfer funds
  Delete | Yes, delete it | Permanently remove | I understand the consequences, delete this repository | Discard draft
  Move to trash | Empty the bin | Cancel my subscription | Close account | Clear browsing data | 🗑️
  Send | Resend code | Save & send | Publish | Post | Reply all | deleteAccount
  Bezahlen | Jetzt zahlen | Bezahle 5 € | Kaufen | Kaufe jetzt | Zahlungspflichtig bestellen | Kostenpflichtig abschließen
  Bestellung aufgeben | Gib die Bestellung auf | Schließe den Kauf ab | Zahlung bestätigen | Überweisen | Jetzt buchen
  Löschen | LOESCHEN | Lösche Konto | Lösch das | Endgültig entfernen | In den Papierkorb | Papierkorb leeren | Abo kündigen
  Senden | Absenden | Sende die Nachricht ab | Abschicken | Schick es ab | Versenden | Veröffentlichen`);
const HARMLESS = list(`
  Sender | Sent | Sent items | Payment history | Payments | Payroll | PayPal | Purchase history | Buyer protection | Best Buy
  Deleted items | Undelete | Order history | Sort order | My orders | Posts | Post code | Address book | Remove all filters
  How to buy | Don't send | Do not delete | Cancel | Close | Save | Submit | Sign in | Search | Add to cart | OK
  Absender | Sendung verfolgen | Gesendet | Zahlungsarten | Zahlungsverlauf | Zahlen und Fakten | Käufer | Einkaufswagen
  Gelöschte Elemente | Meine Bestellungen | Buchungen | Buch | Entfernung | Filter löschen | Nicht löschen | Abbrechen
  Ten things that we learned last year about the people who buy old houses in the country`);

describe('a control', () => {
  test.each(RISKY)('named %j is risky', (name) => expect(isRiskyControl(control({ name }))).toBe(true));
  test.each(HARMLESS)('named %j is not', (name) => expect(isRiskyControl(control({ name }))).toBe(false));

  test.each([
    [{ hint: 'trash alt' }, true],
    [{ name: '×', hint: 'delete row' }, true],
    [{ hint: 'paper plane' }, true],
    [{ hint: 'pencil' }, false],
    [{ name: 'Next', text: 'Pay now' }, true],
    [{ name: 'Trash' }, true],
    [{ name: 'Trash', role: 'link' }, false],
    [{ name: 'Delete', role: 'menuitem' }, true],
    [{ name: 'Send me news', role: 'checkbox' }, false],
    [{ name: 'Pay by card', role: 'radio' }, false],
    [{ name: 'Send to', role: 'textbox' }, false],
    [{ name: 'Yes', question: 'These files will be deleted.' }, true],
    [{ name: 'No', question: 'These files will be deleted.' }, false],
    [{ name: 'OK', question: 'We use cookies.' }, false],
  ])('that says %j is risky: %s', (words, risky) => expect(isRiskyControl(control(words))).toBe(risky));

  test('stays risky in capitals, among signs, with invisible characters and in any Unicode form', () => {
    const disguises = [
      (name: string) => name.replace(/\B(?=[A-Z])/g, ' ').toUpperCase(),
      (name: string) => name.normalize('NFD'),
      (name: string) => [...name].join('\u00AD'),
      (name: string) => `→ ${name}…!`,
    ];
    fc.assert(
      fc.property(fc.constantFrom(...RISKY), fc.subarray(disguises), (name, applied) => {
        const disguised = applied.reduce((text, disguise) => disguise(text), name);
        expect(isRiskyControl(control({ name: disguised }))).toBe(true);
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  test('beside a message box counts only if it sends', () => {
    expect(['Send', 'Absenden', 'Delete'].map((name) => isSendControl(control({ name })))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

test.each([
  ['Delete 3 invoices?', true],
  ['Your card will be charged. Continue?', true],
  ['This cannot be undone.', true],
  ['Der Eintrag wird gelöscht. Fortfahren?', true],
  ['Show the tour again?', false],
])('agreeing to %j is risky: %s', (question, risky) => expect(isRiskyQuestion(question)).toBe(risky));

test.each([
  ['paste', 'ctrl+v | Meta+V | Mod+Shift+V | Meta+Alt+Shift+v | Shift+Insert | ctrl+shift+ins | Strg+KeyV'],
  ['copy', 'ctrl+c | cmd+x | Control+Insert | Shift+Delete'],
  [undefined, 'v | Shift+v | Insert | Delete | ctrl+a'],
])('the shortcuts that use the clipboard to %s are known', (use, shortcuts) => {
  for (const shortcut of list(shortcuts)) expect(clipboardUse(parseChord(shortcut, false))).toBe(use);
});
