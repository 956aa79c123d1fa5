import type { Language } from '../language.js';

export const swedish: Language = {
  tags: ['sv'],
  sends: 'skicka|sänd|publicera|^svara$',
  pays: `
    (åter)?betala|^köp|och köp|beställ|^återbetalning( och| ,|$)|^boka|prenumerera|donera|sälj
    överför (pengar|till|¤)
    (slutför|bekräfta|lägg|genomför|godkänn)~(köp(et)?|beställning(en)?|betalning(en)?|bokning(en)?|order|bud|överföring(en)?)`,
  removes: 'radera|avlägsna|ta bort|kassera|släng',
  destroys: `
    förstör|återkalla|avinstallera|säg upp|(till|töm) papperskorg(en)?
    (avsluta|avbryt|stäng)~(konto*|prenumeration*|abonnemang*|beställning*)|avboka`,
  trifles: 'filter|filtret|formatering(en)?|fetstil|sökning(en)?|sortering(en)?|länk(en)?',
  harmless: '_ inte$|inte _|skicka (bakåt|längst bak)',
  falseFriends: 'sende|poster|^posten$',
  warns: 'raderas|tas bort|debiteras|skickas',
  irreversible: 'ångras?',
  confirms: 'ja|bekräfta|godkänn|acceptera|slutför|utför',
  proceeds: 'fortsätt|nästa|tillämpa|verkställ|klar|spara|uppdatera',
  declines: 'avbryt|tillbaka|stäng|nej|sök|filtrera|redigera|ändra',
  card: 'kortnummer|kontonummer|kreditkort|betalkort',
  common: `
    och|att|för|är|inte|till|från|ett|alla|spara|sök|namn|lösenord|logga|lägg|skapa|redigera|nästa
    meddelande|inställningar|avbryt|välj|visa`,
};
