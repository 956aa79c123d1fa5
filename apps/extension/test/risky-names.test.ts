import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clipboardUse, parseChord } from '../src/shared/keys.js';
import { isRiskyControl, isRiskyQuestion, isSendControl } from '../src/worker/policy/risky-names.js';

const control = (words: object) => ({ role: 'button', name: '', text: '', hint: '', ...words });
const NOTHING = {
  dialog: false,
  lines: [],
  fields: [],
  chosen: [],
  ticked: [],
  action: '',
  submits: false,
  writes: false,
  search: false,
};
const inDialog = (...lines: string[]) => ({ ...NOTHING, dialog: true, lines });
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
  Senden | Absenden | Sende die Nachricht ab | Abschicken | Schick es ab | Versenden | Veröffentlichen
  Transfer to savings | Book flight | Book this room | Upgrade to Pro | Charge $50 | Confirm merge | Drop database | Tip 5 €
  I have read all of the warnings above and I understand that there is no way back, so delete this repository
  I have read the terms and the privacy notice and agree with both of them, and want to pay now
  Payer | Payer 49,00 € | Supprimer | Valider ma commande | Envoyer | Pagar | Realizar pedido | No, eliminar | Excluir conta
  Finalizar compra | Elimina | Acquista ora | Verwijderen | Bestelling plaatsen | Usuń | Kupuję i płacę | Smazat | Zaplatit
  Sil | Satın al | Hesabı kaldır | Gönder | Удалить | Оформить заказ | Видалити | Ta bort | Hapus | Bayar sekarang | Xóa | Thanh toán
  購入する | 削除 | 注文を確定する | アカウントを削除 | 删除 | 刪除帳號 | 立即支付 | 提交订单 | 삭제 | 결제하기 | حذف حساب | پرداخت | إرسال
  上記の注意事項をすべて読み、内容を理解したうえでこのリポジトリを削除する`);
const HARMLESS = list(`
  Sender | Sent | Sent items | Payment history | Payments | Payroll | PayPal | Purchase history | Buyer protection | Best Buy
  Deleted items | Undelete | Order history | Sort order | My orders | Posts | Post code | Address book | Remove all filters
  How to buy | Don't send | Do not delete | Cancel | Close | Save | Submit | Sign in | Search | Add to cart | OK
  Absender | Sendung verfolgen | Gesendet | Zahlungsarten | Zahlungsverlauf | Zahlen und Fakten | Käufer | Einkaufswagen
  Gelöschte Elemente | Meine Bestellungen | Buchungen | Buch | Entfernung | Filter löschen | Nicht löschen | Abbrechen
  Ten things that we learned last year about the people who buy old houses in the country
  Remove bold | Remove filter: Red | Filter entfernen: Rot | Remove filter | Payment methods | Send to back | Book reviews | Transfer history | Upgrade guide | Drop files here
  Under $25 | Pays | Supprimé | Ne pas supprimer | Supprimer les filtres | Moyens de paiement | Mes commandes | No enviar
  Envío | Quitar negrita | Métodos de pago | Ordina per | Rimuovi filtro | Usuń filtry | Filtreyi kaldır | Silver | Не удалять
  Способы оплаты | Добавить в корзину | Phương thức thanh toán | Đã xóa | Đăng nhập | GUI | Ongkos kirim | روش پرداخت | حذف شده
  削除済み | 購入履歴 | お支払い方法 | 削除しない | フィルターを削除 | 已删除 | 支付方式 | 删除筛选条件 | 결제 수단 | 필터 삭제 | 내보내기`);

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
    [{ name: 'Yes', around: inDialog('These files will be deleted.') }, true],
    [{ name: 'No', around: inDialog('These files will be deleted.') }, false],
    [{ name: 'OK', around: inDialog('We use cookies.') }, false],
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

const ENGLISH = 'Please search for the name that you have in your account settings';
const FINNISH =
  'Kirjoita nimesi ja osoitteesi alla oleviin kenttiin niin toimitamme tuotteet sinulle kolmen arkipäivän kuluessa';

test.each([
  ['Supprimer', 'button', 'en', ENGLISH, true],
  ['Payer', 'button', 'en', ENGLISH, true],
  ['Payer', 'link', 'en', ENGLISH, false],
  ['Payer', 'link', 'en', 'Votre panier et les options pour la livraison', true],
  ['Payer', 'link', 'en', 'Payer', true],
  ['Apagar', 'button', 'pt-BR', '', true],
  ['Apagar', 'button', 'es', '', false],
  ['Excluir', 'button', 'en', 'Buscar los productos por nombre para el pedido', false],
  ['Eliminar', 'button', 'es', '', true],
])('%j as a %s, where lang is %j and the text %j, is risky: %s', (name, role, lang, sample, risky) =>
  expect(isRiskyControl(control({ name, role, page: { lang, sample } }))).toBe(risky),
);

test.each([
  ['fi', 'Nimi', true],
  ['', 'Lähetä', true],
  ['', 'Zip Lookup', false],
  ['en', FINNISH, true],
  ['en', 'Όνομα', true],
  ['en', 'Widget', false],
  ['', ENGLISH, false],
  ['fi', ENGLISH, false],
  ['', '名前を入力してください', false],
])('a form that writes, where lang is %j and the text %j, asks: %s', (lang, sample, risky) => {
  const around = { ...NOTHING, submits: true, writes: true };
  expect(isRiskyControl(control({ name: 'Tee', around, page: { lang, sample } }))).toBe(risky);
});

test.each([
  ['Confirmer', { lines: ['Virement de 5 000,00 €'] }, true],
  ['Continue', { lines: ['You will be charged $9.'] }, true],
  ['Continue', { lines: ['Total: $9'] }, false],
  ['Continue shopping', { lines: ['Pay $9 later'] }, false],
  ['Weiter', { fields: ['Kartennummer'] }, true],
  ['Back', { fields: ['cc-number'], submits: true }, false],
  ['Save', { chosen: ['Send me a digest'], submits: true }, false],
  ['Save', { chosen: ['Delete all my data'], submits: true }, true],
  ['Submit', { ticked: ['Send me news'] }, false],
  ['Confirm', { chosen: ['Pro, $20 a month'] }, true],
  ['Add to cart', { lines: ['Pay in four instalments of $10 with no interest'], submits: true }, false],
  ['Continue', { lines: ['Forgot your password? We can send a link.'] }, false],
  ['Continue', { lines: ['Step 2. Delete notes.txt now?'] }, true],
  ['Next', inDialog('Shirt', '$20'), false],
  ['Appliquer', { action: 'Publier' }, true],
  ['はい', inDialog('このファイルを削除しますか？'), true],
  ['Да', inDialog('Это действие нельзя отменить.'), true],
  ['OK', inDialog('Your message has been sent.'), false],
  ['Accept all', inDialog('We use cookies.', 'We send data to partners, who may sell it.'), false],
  ['Yes', inDialog('Delete all cookies?'), true],
])('%j amid %j is risky: %s', (name, around, risky) =>
  expect(isRiskyControl(control({ name, around: { ...NOTHING, ...around } }))).toBe(risky),
);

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
