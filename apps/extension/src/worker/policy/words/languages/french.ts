import type { Language } from '../language.js';

export const french: Language = {
  tags: ['fr'],
  sends: '(r)?envoye(r|z)|(re)?publie(r|z)|^poster|transmettre|^répondre$',
  pays: `
    paye(r|z)|achete(r|z)|j achète|je (paie|paye|commande|réserve|m abonne)|^(pré ?)?commande(r|z)
    et commander|(s|m|vous) (dés)?abonner|abonnez vous|souscrire|rembourser|^remboursement$|vendre
    réserve(r|z)|enchérir
    (virer|transférer|retirer|régler|débiter)~(¤|fonds|argent|compte|propriété|commande|facture)|^régler$
    (passer|valider|confirmer|finaliser|terminer|effectuer|faire|autoriser)~(commande|paiement|achat|réservation|virement|don|abonnement)
    passer à~(pro|premium)|obligation de paiement`,
  removes: 'supprime(r|z)|^supprime|efface(r|z)|retirer|enlever|éliminer',
  destroys: `
    détruire|révoquer|résilier|désinstaller|purger|(à|dans|vers|vider)~corbeille
    (annuler|fermer|clôturer|désactiver)~(compte|abonnement|commande|réservation|contrat)
    (abandonner|ignorer)~(brouillon|modifications)|confirmer~suppression`,
  trifles: '(tous les )?filtres?|(la )?mise en forme|formatage|gras|italique|soulignement|recherche|tri|lien',
  harmless: `
    ne (pas|plus|jamais) _|(comment|où|impossible d(e)?) _|envoyer (à l |en |vers l )arrière
    (a|ont) (bien )?été _`,
  warns: '(supprimé|effacé|débité|prélevé|facturé)e?s?|ser(a|ont) (envoyé|publié)e?s?|suppression',
  irreversible: 'irréversible|être annulée',
  confirms: `
    oui|confirme(r|z)|je (confirme|comprends)|valide(r|z)|accepter|j accepte|d accord|soumettre|terminer
    finaliser|autoriser|exécuter`,
  proceeds: 'continuer|poursuivre|suivant|appliquer|enregistrer|mettre à jour',
  declines: 'annuler|retour|précédent|fermer|non|rechercher|filtrer|modifier',
  card: '(numéro|titulaire) de (la )?carte|carte (bancaire|de crédit)|cryptogramme',
  common: `
    le|les|des|du|une|et|pour|vous|votre|vos|avec|dans|sur|est|pas|aux|ou|enregistrer|rechercher|nom
    connexion|passe|compte|accueil|ajouter|créer|modifier|nouveau|suivant|adresse|paramètres|annuler
    sélectionner`,
};
