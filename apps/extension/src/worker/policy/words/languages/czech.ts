import type { Language } from '../language.js';

export const czech: Language = {
  tags: ['cs'],
  sends: '(ode|po|za|přepo)slat|(ode|po)šl(i|ete)|publikovat|publikuj(te)?|zveřejněte|zveřejnit|^odpovědět$',
  pays: `
    (za)?platit|zaplať(te)?|uhradit|(za)?koupit|kupte|objednat|objednávám|(za)?rezervovat|předplatit
    darovat|prodat|refundovat|(převést|vrátit|vybrat)~(peníze|platbu|prostředky|¤)|^(vrácení peněz|refundace)$
    povinností platby|zavazující k platbě
    (potvrdit|dokončit|provést|zadat)~(objednávku|platbu|nákup|rezervaci|převod)`,
  removes: '(s|vy)?mazat|(s|vy)maž(te)?|odstranit|odstraň(te)?|odebrat|odeber(te)?|odejmout|zahodit',
  destroys: `
    zničit|odvolat|odinstalovat|do koše|vy(sypat|prázdnit) koš
    (zrušit|uzavřít|deaktivovat|stornovat)~(účet|předplatné|objednávku|rezervaci)
    potvrdit (smazání|odstranění)`,
  trifles: 'filtry?|formátování|tučné( písmo)?|kurzívu|podtržení|(vy)?hledá(vá)?ní|řazení|odkaz',
  harmless: '(jak|nelze|nepodařilo se) _',
  warns: '(smazán|odstraněn|vymazán|stržen|účtován)*|bud(e|ou) odeslán*',
  irreversible: 'vrátit zpět|vzít zpět|nevratn*',
  confirms: 'ano|potvrdit|potvrzuji|souhlasím|přijmout|dokončit|provést',
  proceeds: 'pokračovat|další|použít|hotovo|uložit|aktualizovat',
  declines: 'zrušit|storno|zpět|zavřít|ne|(vy)?hledat|filtrovat|upravit|změnit',
  card: 'číslo (platební )?(karty|účtu)|(platební|kreditní) karta',
  common: `
    ze|ve|byl|byla|bude|tento|tato|této|může|uživatel|popis|smazat|hodnota|pro|nebo|jsou|není|při|že|být
    který|jste|vaše|uložit|hledat|název|jméno|heslo|přihlásit|přidat|vytvořit|upravit|nový|další|zpráva
    nastavení|zrušit|vybrat|všechny|zobrazit`,
};
