// The words by which fields and parameters are known as secret. Entries are separated by commas. Case, accents and
// the spaces in an entry do not matter, so "api key" also finds `apiKey`, `API_KEY` and `apikey`.

export interface SecretWords {
  /** Passwords, and keys that are never anything but secret. */
  password: string;
  /** Card numbers, and short codes that prove who someone is. */
  number: string;
  /** With one of these, a label is only about a secret, as in "Password hint" or "Name of the API key". */
  about: string;
  /** These label the place to which a code is sent, or say whose password is meant. */
  contact: string;
  /** Words that join the main part of a label to the rest. */
  links: string;
}

export const SECRET_WORDS: Record<string, SecretWords> = {
  en: {
    password:
      'password, passwd, pwd, pass code, pass phrase, api key, api secret, api token, secret key, access key, private key, client secret, app secret, consumer secret, shared secret, signing secret, webhook secret, access token, refresh token, auth token, bearer token, reset token, recovery key, recovery phrase, seed phrase',
    number:
      'card number, card num, card no, cc number, cc num, credit card, debit card, cvv, ccv, cvc, csc, card code, security code, verification code, authentication code, authenticator code, one time code, two factor code, sms code, reset code, recovery code, backup code, otp, totp, 2fa, mfa, pin, pin code',
    about:
      'hint, reminder, question, name, holder, owner, type, brand, issuer, label, title, description, reason, message, comment, note, notes, id, url, length, strength, policy, limit, fee, expiry, expires, expiration, reset, recover, recovery, forgot, forgotten, search, filter, zip, postal, last four, scope, scopes',
    contact: 'e mail, phone, phone number, mobile, mobile number, address, login, user, account',
    links: 'for, to, of, from, on, in, by, via, at, with',
  },
  de: {
    password:
      'passwort, kennwort, api schlüssel, geheimer schlüssel, privater schlüssel, zugriffsschlüssel, zugriffstoken, client geheimnis, clientschlüssel',
    number:
      'kreditkarte, kreditkarten nr, karten nr, kartennummer, prüfnummer, prüfziffer, sicherheitscode, bestätigungscode, verifizierungscode, einmalcode, geheimzahl',
    about: 'hinweis, frage, inhaber, bezeichnung, länge, zurücksetzen, zurücksetzung, vergessen, suchen',
    contact: 'adresse, telefon, telefonnummer, handynummer, benutzername',
    links: 'für, zum, zur, aus, von, per',
  },
  fr: {
    password:
      "mot de passe, phrase secrète, clé api, clé d'api, clé secrète, clé privée, secret client, jeton d'accès",
    number:
      'numéro de carte, n de carte, no de carte, numéro de la carte, carte bancaire, carte de crédit, cryptogramme, code de sécurité, code de vérification, code secret, code à usage unique',
    about: 'indice, nom, titulaire, longueur, réinitialiser, réinitialisation, oublié, rechercher',
    contact: 'courriel, téléphone, identifiant',
    links: 'pour, de, du, par',
  },
  es: {
    password:
      'contraseña, clave de acceso, clave api, clave de api, clave secreta, clave privada, secreto de cliente, secreto del cliente, token de acceso',
    number:
      'número de tarjeta, no de tarjeta, número de la tarjeta, tarjeta de crédito, tarjeta de débito, código de seguridad, código de verificación',
    about: 'pista, pregunta, nombre, titular, tipo, longitud, restablecer, recuperar, recuperación, buscar',
    contact: 'correo, correo electrónico, teléfono, usuario',
    links: 'para, del, a',
  },
  pt: {
    password:
      'senha, palavra passe, chave api, chave de api, chave da api, chave secreta, chave privada, segredo do cliente, token de acesso',
    number: 'número do cartão, cartão de crédito, código de segurança, código de verificação',
    about: 'dica, nome, redefinir, redefinição, recuperação',
    contact: 'telefone, celular',
    links: 'do, da',
  },
  it: {
    password: "parola d'ordine, chiave api, chiave segreta, chiave privata, segreto client, token di accesso",
    number:
      'numero carta, numero di carta, numero della carta, carta di credito, codice di sicurezza, codice di verifica',
    about: 'suggerimento, titolare, intestatario, reimpostare, recupero',
    contact: 'telefono, utente',
    links: 'di, della',
  },
  nl: {
    password: 'wachtwoord, api sleutel, geheime sleutel, clientgeheim, toegangstoken',
    number: 'kaartnummer, beveiligingscode, verificatiecode',
    about: 'naam, vergeten, herstellen',
    contact: 'e mailadres, telefoonnummer',
    links: 'voor, van, om',
  },
  pl: {
    password: 'hasło, klucz api, klucz prywatny, tajny klucz, sekret klienta, token dostępu',
    number: 'numer karty, nr karty, karta kredytowa, kod bezpieczeństwa, kod weryfikacyjny',
    about: 'podpowiedź, nazwa',
    contact: 'adres',
    links: 'dla',
  },
  cs: {
    password: 'heslo, klíč api, api klíč, tajný klíč',
    number: 'číslo karty, bezpečnostní kód, ověřovací kód',
    about: 'nápověda, název',
    contact: '',
    links: 'pro',
  },
  'sv, da, no, fi, hu': {
    password: 'lösenord, adgangskode, passord, salasana, jelszó, api nyckel, api nøgle, api avain, api kulcs',
    number: 'kortnummer, säkerhetskod, sikkerhedskode, sikkerhetskode, kortin numero, kártyaszám',
    about: 'namn, navn',
    contact: 'e post',
    links: 'til',
  },
  tr: {
    password: 'şifre, şifreniz, şifresi, parolanız, api anahtarı, gizli anahtar, erişim belirteci',
    number: 'kart numarası, kredi kartı, güvenlik kodu, doğrulama kodu',
    about: 'ipucu, adı, sahibi, sıfırlama',
    contact: 'e posta',
    links: 'için',
  },
  id: {
    password: 'kata sandi, kata laluan, kunci api, kunci rahasia, token akses',
    number: 'nomor kartu, kartu kredit, kode keamanan, kode verifikasi',
    about: 'petunjuk, nama, atur ulang',
    contact: '',
    links: 'untuk',
  },
  vi: {
    password: 'mật khẩu, khóa api, khóa bí mật',
    number: 'số thẻ, thẻ tín dụng, mã bảo mật, mã xác minh, mã xác thực',
    about: 'gợi ý, đặt lại, tên chủ',
    contact: '',
    links: 'để',
  },
  'ru, uk': {
    password:
      'пароль, пароля, api ключ, ключ api, секретный ключ, закрытый ключ, секрет клиента, токен доступа, секретний ключ',
    number:
      'номер карты, номер банковской карты, кредитная карта, код безопасности, код подтверждения, код из смс, код из sms, одноразовый код, пин код, номер картки, код підтвердження',
    about: 'подсказка, название, имя, владел, длина, сброс, восстановлен, поиск, підказка, відновлен',
    contact: 'почта, телефон, логин',
    links: 'для',
  },
  el: {
    password: 'κωδικός πρόσβασης, συνθηματικό, κλειδί api',
    number: 'αριθμός κάρτας, κωδικός ασφαλείας, κωδικός επαλήθευσης',
    about: 'όνομα, επαναφορά',
    contact: '',
    links: 'για',
  },
  zh: {
    password: '密码, 密碼, 口令, 密钥, 秘钥, 金鑰, 密鑰, 私钥, 访问令牌, 存取權杖',
    number: '卡号, 卡號, 信用卡, 安全码, 安全碼, 验证码, 驗證碼',
    about: '提示, 问题, 問題, 名称, 名稱, 姓名, 持卡人, 类型, 长度, 重置, 重設, 找回, 忘记, 搜索',
    contact: '邮箱, 郵箱, 手机号, 手機號',
    links: '',
  },
  ja: {
    password: 'パスワード, パスコード, パスフレーズ, api キー, シークレット, 秘密鍵, アクセストークン',
    number: 'カード番号, クレジットカード, セキュリティコード, 暗証番号, 認証コード, 確認コード',
    about: 'ヒント, 質問, 名義, 名前, 種類, 再設定, リセット, 検索',
    contact: 'メールアドレス, 電話番号',
    links: '',
  },
  ko: {
    password: '비밀번호, 패스워드, 암호, api 키, 시크릿, 비밀 키, 액세스 토큰',
    number: '카드 번호, 신용 카드, 보안 코드, 인증 번호, 인증 코드',
    about: '힌트, 질문, 이름, 소유자, 재설정, 찾기, 검색, 암호화',
    contact: '이메일, 전화번호',
    links: '',
  },
  'ar, fa, he': {
    password:
      'كلمة المرور, كلمة السر, كلمة مرور, مفتاح api, المفتاح السري, رمز عبور, گذرواژه, کلمه عبور, کلید api, סיסמה, סיסמא, מפתח api',
    number:
      'رقم البطاقة, بطاقة الائتمان, رمز الأمان, رمز التحقق, شماره کارت, رمز دوم, کد تایید, מספר כרטיס, קוד אימות',
    about: 'تلميح, اسم, تعيين, استعادة, بازیابی, איפוס',
    contact: '',
    links: '',
  },
  'hi, th': {
    password: 'पासवर्ड, api कुंजी, รหัสผ่าน, คีย์ api',
    number: 'कार्ड नंबर, कार्ड संख्या, सुरक्षा कोड, सत्यापन कोड, ओटीपी, หมายเลขบัตร, บัตรเครดิต, รหัสยืนยัน',
    about: 'संकेत, नाम, रीसेट, คำใบ้, ชื่อ, รีเซ็ต',
    contact: 'ईमेल, อีเมล',
    links: '',
  },
};
