import type { Language } from '../language.js';

export const italian: Language = {
  tags: ['it'],
  sends: '(re|ri)?invia(re|l(o|a))?|spedisci|manda|(ri)?pubblica(re)?|^rispondi$',
  pays: `
    paga(re)?|acquista(re)?|compra(re)? (ora|subito|adesso)|^compra(re)?$|^dona( ora)?$|abbonati
    sottoscrivi|rimborsa(re)?|^rimborso$|vendi|prenota(re)?|ordina (ora|subito|adesso|e)|trasferisci
    preleva
    (conferma|completa|concludi|effettua|esegui|autorizza|fai)~(ordine|pagamento|acquisto|prenotazione|bonifico|donazione|abbonamento)
    passa a (pro|premium)`,
  removes: 'elimina(re|l(o|a|i))?|cancella(re)?|rimuov(i|ere)|scarta|togli',
  destroys: `
    distruggi|revoca|disinstalla|disdici|(nel|svuota)~cestino
    (annulla|chiudi|disattiva)~(account|conto|abbonamento|ordine|prenotazione)
    conferma~(eliminazione|cancellazione)`,
  trifles: `
    (tutti i )?filtr(o|i)|formattazione|grassetto|corsivo|sottolineatura|ricerca|ordinamento|link
    collegamento`,
  harmless: `
    non _|(come|dove|impossibile) (pagare|acquistare|inviare|eliminare)|busta paga|(è|sono) stat(o|a|i|e) _`,
  warns: '(eliminat|cancellat|rimoss|addebitat)(o|a|i|e)|(sarà|verrà) inviat*|eliminazione',
  irreversible: 'essere annullata|irreversibile',
  confirms: 'sì|conferm(a|o|are)|accett(a|o)|procedi|completa|concludi|autorizza|esegui',
  proceeds: 'continua|prosegui|avanti|applica|vai|fatto|salva|aggiorna',
  declines: 'annulla|indietro|chiudi|cerca|filtra|modifica',
  card: '(numero|titolare) (della |di )?carta|carta di (credito|debito)',
  common: `
    il|gli|di|della|delle|dei|che|per|non|con|una|sono|questo|tuo|tua|più|alla|nel|salva|cerca|nome|accedi
    aggiungi|crea|modifica|nuovo|messaggio|indirizzo|impostazioni|annulla|seleziona`,
};
