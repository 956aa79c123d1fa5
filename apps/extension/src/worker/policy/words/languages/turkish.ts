import type { Language } from '../language.js';

export const turkish: Language = {
  tags: ['tr'],
  sends: 'gönder(in)?|yolla|yayı(n|m)la(yın)?|^yanıtla$',
  pays: `
    öde(yin)?|ödeme(yi)? (yap|tamamla|onayla)(ın|yın)?|satın al(ın)?|hemen al
    sipariş(i)? (ver|onayla|tamamla)(in|yın)?|bağış (yap|la)|bağışla|abone ol(un)?|iade (et|yap)
    ^(iade|para iadesi|geri ödeme)$|rezervasyon(u)? (yap|onayla|tamamla)|(havale|transfer|eft) (et|yap)
    para çek|teklif ver|alışverişi tamamla`,
  removes: 'sil(in)?|kaldır(ın)?|silmek|kaldırmak|çıkar$',
  destroys: `
    yok et|çöp* (kutusuna )?(taşı|at)|çöp* (kutusunu )?boşalt
    (hesab|aboneli|sipariş|rezervasyon|üyeli)* (kapat|iptal et|sonlandır)|silmeyi onayla`,
  trifles: 'filtre*|biçim*|kalın*|arama(yı)?|sıralama(yı)?|bağlantı(yı)?',
  harmless: 'nasıl _|seçimi(ni)? kaldır|(en )?(arkaya|geriye|alta) gönder',
  warns: 'silinecek*|kaldırılacak*|gönderilecek*|göndermek|ödemek|tahsil|çekilecek*',
  irreversible: 'geri alınamaz',
  confirms: 'evet|tamam|onayl(a|ıyorum)|kabul e(t|diyorum)|tamamla|bitir',
  proceeds: 'devam( et)?|ileri|sonraki|uygula|kaydet|güncelle',
  declines: 'iptal|vazgeç|geri|kapat|hayır|ara|filtrele|düzenle|değiştir',
  card: 'kart (numarası|sahibi|no)|(kredi|banka) kartı|hesap numarası',
  common: `
    ve|bir|bu|için|ile|veya|değil|olarak|daha|tüm|yok|kaydet|ara|adı|şifre|giriş|ekle|oluştur|düzenle|yeni
    ayarlar|iptal|seç|seçin|lütfen|kullanıcı|sayfa|posta`,
};
