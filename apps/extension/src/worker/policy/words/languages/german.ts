import type { Language } from '../language.js';

export const german: Language = {
  tags: ['de'],
  sends: `
    (ab|ver|über|zu)?(send|schick)(e|en)|schick|abzu(senden|schicken)|veröffentlichen?|publizieren|posten
    ^antworten$|(freigabe|veröffentlichung) anfordern`,
  pays: `
    (be)?zahl(e|en)|bezahl|(ver)?kauf(e|en)|sofortkauf|(vor)?bestell(e|en)|^bestell (jetzt|es)
    überweis(e|en)?|(ab|um)?buchen|buche|spenden?|abonnieren?|(zurück|rück)?erstatten
    (zahlungs|kosten)pflichtig|reservieren|upgraden|^upgrade auf|(ein|aus)zahlen
    (bestellung|kauf|zahlung|buchung|überweisung|auftrag|gebot|vertrag)~(abschließen|aufgeben|abgeben|bestätigen|ausführen|freigeben|ab|auf|aus|frei)
    bestätigen?~(bestellung|kauf|zahlung|buchung|überweisung)|^((rück)?erstattung|rückzahlung)( und| ,|$)`,
  removes: '(lösch|entfern)(e|en)|lösch|verwerfen|verwirf',
  destroys: `
    (kündig|stornier|vernicht|widerruf|deaktivier|deinstallier)(e|en)|papierkorb leeren|in den papierkorb
    konto~(schließen|auflösen)|abo~beenden`,
  trifles: '*filter|formatierung(en)?|suche|sortierung|fett*|kursiv|unterstreichung|hervorhebung|link',
  harmless: `
    nicht (?!*pflichtig)_|_ nicht$|zahlen (und )?(daten|fakten)|wurden?~(gelöscht|entfernt|gesendet)
    erfolgreich _|(beim|zum|vor dem|nach dem) (löschen|senden|entfernen) ist`,
  warns: 'gelöscht|löschung|entfernt|(ab)?ge(sendet|schickt|bucht)|versendet|belastet|überwiesen',
  irreversible: 'unwiderruflich|rückgängig',
  confirms: `
    ja|bestätigen?|(_ )?(bestätigen|abschließen|ausführen|freigeben)|akzeptieren|zustimmen|einverstanden
    fortfahren`,
  proceeds: 'weiter|anwenden|übernehmen|los|fertig|speichern|aktualisieren',
  declines: 'abbrechen|zurück|schließen|nein|suchen?|filtern|zurücksetzen|bearbeiten|ändern',
  card: '(kredit)?karten(nummer|inhaber|prüfnummer)|kreditkarte|kontonummer',
  common: `
    und|der|die|das|mit|für|von|nicht|ist|sie|ihre|ihr|ein|eine|zum|zur|auf|oder|wird|bitte|speichern
    suchen|anmelden|passwort|einstellungen|abbrechen|weiter|hinzufügen|bearbeiten|erstellen|nachricht
    vorname|neue|keine|anzeigen`,
};
