import type { Language } from '../language.js';

export const polish: Language = {
  tags: ['pl'],
  sends: '(wy|prze)ślij|(wy|prze)słać|^publikowanie$|o?publikuj|opublikować|^odpowiedz$',
  pays: `
    (za|o)płać|zapłacić|płacę|(za)?kup|kupuję|kupić|zamów|zamawiam|(za)?rezerwuj|rezerwuję|(za)?subskrybuj
    przelej|wpłać|wypłać|sprzedaj|licytuj|zwróć~(pieniądze|środki|płatność)|^zwrot( pieniędzy| środków)?$
    obowiązkiem zapłaty
    (złóż|potwierdź|potwierdzam|zatwierdź|wykonaj|s?finalizuj|dokonaj)~(zamówienie|płatnoś(ć|ci)|zakupu?|rezerwację|przelew)`,
  removes: 'usuń|usunąć|(s|wy)?kasuj|skasować|wymaż|^usuwanie$',
  destroys: `
    zniszcz|unieważnij|odinstaluj|do kosza|opróżnij kosz
    (anuluj|zamknij|dezaktywuj)~(konto|subskrypcję|zamówienie|rezerwację)|odrzuć~(zmiany|szkic)
    potwierdź usunięcie`,
  trifles: 'filtry?|formatowanie|pogrubienie|kursywę|podkreślenie|wyszukiwanie|sortowanie|link',
  harmless: 'prześlij (plik*|obraz*|zdjęci*|logo)|nie (można |udało się )?_|jak _',
  warns: 'usunię(t*|cie|cia)|obciąż*|zostan(ie|ą) wysłan*',
  irreversible: 'cofnąć|nieodwracaln*',
  confirms: 'tak|potwierd(ź|zam)|zatwierdź|akceptuję?|zgadzam się|zakończ|wykonaj',
  proceeds: 'kontynuuj|dalej|zastosuj|gotowe|zapisz|aktualizuj',
  declines: 'anuluj|wstecz|wróć|zamknij|nie|szukaj|filtruj|edytuj|zmień',
  card: 'numer (karty|rachunku|konta)|karta (kredytowa|płatnicza)',
  common: `
    w|z|ten|tego|został|zostanie|może|użytkownik|opis|usuń|wartość|się|nie|jest|dla|oraz|lub|że|przez|czy
    aby|jako|twoje|zapisz|szukaj|nazwa|imię|hasło|zaloguj|dodaj|utwórz|edytuj|nowy|dalej|wiadomość
    ustawienia|anuluj|wybierz|strona|wszystkie|brak`,
};
