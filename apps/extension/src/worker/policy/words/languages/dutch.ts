import type { Language } from '../language.js';

export const dutch: Language = {
  tags: ['nl'],
  sends: `
    (ver|op)?sturen|(ver)?stuur|verzend(en)?|publiceer|publiceren|^(plaatsen|beantwoorden)$
    (reactie|bericht) plaatsen`,
  pays: `
    (terug)?betalen|betaal|(ver)?kopen|^koop|bestel(len)?|afrekenen|doneer|doneren|abonneer|abonneren
    overmaken|overboeken|reserveer|reserveren|nu boeken|boek nu|^boeken$|^terugbetaling$
    (bestelling|betaling|boeking|aankoop|bod)~(plaatsen|bevestigen|afronden|voltooien)
    (plaats|bevestig)~(bestelling|betaling|boeking|aankoop|bod)`,
  removes: 'verwijder(en)?|wis(sen)?|weggooien|verwerpen',
  destroys: `
    vernietig(en)?|intrekken|opzeggen|de(i|ï)nstalleren|naar~prullen(bak|mand)
    prullen(bak|mand) (legen|leegmaken)
    (account|abonnement|bestelling|boeking)~(annuleren|sluiten|opheffen|beëindigen)`,
  trifles: 'filters?|opmaak|vet|cursief|zoekopdracht|sortering|link',
  harmless: 'te (betalen|verzenden|reserveren)|niet _|(is|zijn) (verwijderd|verzonden)',
  falseFriends: '^posten$',
  warns: 'verwijderd|gewist|afgeschreven|word(t|en)~verzonden',
  irreversible: 'ongedaan|onomkeerbaar',
  confirms: 'ja|bevestig(en)?|akkoord|accepteren|oké|indienen|voltooien|afronden|uitvoeren',
  proceeds: 'doorgaan|ga door|verder|volgende|toepassen|klaar|opslaan|bijwerken',
  declines: 'annuleren|annuleer|terug|vorige|sluiten|nee|zoeken|filteren|bewerken|wijzigen',
  card: '(creditcard|kaart|rekening)(nummer|houder)|creditcard',
  common: `
    het|een|van|voor|niet|zijn|uw|naar|deze|wordt|bij|ook|geen|aan|opslaan|zoeken|naam|wachtwoord|inloggen
    toevoegen|bewerken|nieuwe|volgende|bericht|instellingen|annuleren|selecteer|maken`,
};
