import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { labelsSecretField } from '../src/shared/secret-names.js';
import { isSecretEntry } from '../src/shared/secret-values.js';
import { DataMask } from '../src/worker/secrets/data-mask.js';
import { TextMask } from '../src/worker/secrets/text-mask.js';
import { withoutTypedText } from '../src/worker/secrets/typed-text.js';
import { refuseWrittenBack } from '../src/worker/secrets/written-back.js';

const SEEDED = { seed: 14, numRuns: 300 };
const COMMON = ['password', '12345678', 'admin', 'Welcome', '000000'].map((value) => ({ name: 'p', value }));
const [pageMask, dataMask] = [new TextMask(COMMON), new DataMask(COMMON)];
const MASKS = [pageMask, dataMask];
const list = (text: string) => text.split(/\s*[|\n]\s*/).filter(Boolean);

describe('a field', () => {
  test('is secret by its label, in any of the main languages', () => {
    const labels =
      list(`API key | Client secret | apiKey | user[password_confirmation] | cardCvc | otp-input-1
      Secret access key | Personal access token | Password (minimum length 8) | Email password | Password or token:
      Enter the verification code sent to your email | Password for user name ada | To continue, enter your PIN
      Kreditkarte | Kreditkartennummer | API-Schlüssel | Benutzerpasswort | Numéro de carte | Clé d’API | Mot de passe
      Contraseña | Número de tarjeta | Senha | Numero della carta | Wachtwoord | Hasło | Şifre | Kata sandi | Mật khẩu
      密码 | 请输入手机验证码 | API密钥 | パスワード | カード番号 | 비밀번호 | Пароль | Номер карты | كلمة المرور | पासवर्ड`);
    expect(labels.filter((label) => !labelsSecretField(label))).toEqual([]);
  });

  test('is not secret if its label is only about a secret', () => {
    const labels =
      list(`Email for password reset | Password hint | API key name | Name on credit card | Key | Token
      Phone number for 2FA | Email to send the verification code to | 2FA phone number | forgot-password-email
      Search passwords | Shipping | Pinterest | Secretary | Discard notes | Promo code | Postal code | Passport number
      Pin to top | Pin this post until | Pin colour | Pin location
      Kreditkarteninhaber | E-Mail zum Zurücksetzen des Passworts | Nom de la clé API | Correo para restablecer contraseña
      密码提示 | 用于重置密码的邮箱 | パスワード再設定用メールアドレス | Почта для восстановления пароля | Access key ID`);
    expect(labels.filter(labelsSecretField)).toEqual([]);
  });

  test.for([
    ['Token', 'f3a91c0de4b7a2258c6d01ef', true],
    ['Token', 'Wrapped Ether', false],
    ['Token', '0xdAC17F958D2ee523a2206206994597C13D831ec7', false],
    ['Rhif y cerdyn', '4242 4242 4242 4242', true],
    ['Card', '4242424242424242', true],
    ['Order', '4242424242424242', false],
    ['Order', '4242 4242 4242 4243', false],
    ['Commit', 'f3a91c0de4b7a2258c6d01ef', false],
  ] as const)('labelled %j and holding %j is secret: %j', ([label, value, secret]) =>
    expect(isSecretEntry(label, value)).toBe(secret),
  );
});

describe('ordinary text', () => {
  const root = new URL('../../../', import.meta.url);
  const read = (file: string) => readFileSync(new URL(file, root), 'utf8');
  const filesIn = (folder: string, ending: string) =>
    readdirSync(new URL(folder, root))
      .filter((name) => name.endsWith(ending))
      .map((name) => folder + name);
  const packages = ['diff', 'papaparse', 'preact', 'turndown', 'zod', 'acorn', '@mozilla/readability'];
  const modules = 'apps/extension/node_modules/';
  const lines = [
    'pnpm-lock.yaml',
    // A page about secrets may show some as examples.
    ...filesIn('docs/', '.md').filter((file) => !/secret|password/i.test(read(file))),
    ...packages.flatMap((name) => [`${modules}${name}/README.md`, `${modules}${name}/package.json`]),
    ...filesIn(`${modules}preact/src/`, '.js'),
    ...['acorn/dist/acorn.js', 'papaparse/papaparse.min.js', '@mozilla/readability/Readability.js'].map(
      (file) => modules + file,
    ),
  ]
    .flatMap((file) => read(file).split('\n'))
    // Once a secret is known, an address that ends in an ellipsis loses its last part.
    .filter((line) => !line.includes('…'));

  test('from real manuals, code and lock files is never altered', () => {
    const whole = lines.join('\n');
    for (const mask of MASKS)
      expect(
        mask
          .text(whole)
          .split('\n')
          .filter((line, index) => line !== lines[index]),
      ).toEqual([]);
  });

  test('is not altered wherever it is cut, or whatever identifiers it holds', () => {
    const bytes = (length: number) =>
      fc.uint8Array({ minLength: length, maxLength: length }).map(Buffer.from);
    const identifier = fc.oneof(
      fc.uuid().map((id) => `https://a.test/orders/${id}?id=${id}&idempotency_key=${id} {"key":"${id}"}`),
      bytes(20).map(
        (hash) => `commit ${hash.toString('hex')} https://a.test/diff?sha=${hash.toString('hex')}`,
      ),
      bytes(64).map((hash) => `integrity="sha512-${hash.toString('base64')}"`),
      bytes(600).map((image) => `url(data:image/png;base64,${image.toString('base64')})`),
      fc
        .stringMatching(/^DE\d\d \d{4} 1234 5678 \d{4} \d\d$/)
        .chain((iban) => fc.constantFrom(iban, iban.replaceAll(' ', ''))),
    );
    const passage = fc.nat(lines.length).map((start) => lines.slice(start, start + 5).join('\n'));
    fc.assert(
      fc.property(passage, identifier, passage, (...parts) => {
        for (const mask of MASKS) expect(mask.text(parts.join('\n'))).toBe(parts.join('\n'));
      }),
      SEEDED,
    );
  });

  test('with a name that a secret could have is left alone', () => {
    const texts =
      list(`https://a.test/browse?key=PROJ-12&sort_key=price&tab=password&user=admin&order=12345678
      https://a.test/?code=DE&state=BY | /cart?code=SUMMER2024SALE | /redeem?code=X7K9-P2M4-Q8R1-Z5T3 | ?code=404
      ?token=ETH&token_type=bearer&max_tokens=100&pin=true&auth=login&sig=short&secret=santa&reset_password=1
      ?key=uploads/2024/annual-report-final.pdf&pageToken=CgkIvN3x8aK2qgIQAQ9 | ?key=getUserProfileById
      ?api_key=YOUR_API_KEY&access_token={token}&password={{secret:shop}} | https://user:password@example.com
      ?token=color-background-primary&pass=annual | /news/sk-hynix-2024-semiconductormanufacturing | PWD=/home/ada
      a=1;key=2;next=3 | auth: session expired | token: expired | password: too short | Authorization: failed
      const password = form.password.value; | login({ password: input.value, token: getToken() }) | password: string;
      {"errors":{"password":["is too short"]},"type":"password","key":"Enter","code":"ERR_BAD_REQUEST"}
      fetch(url, { credentials: 'include' }) | Bearer authentication | Change password | Welcome back, admin
      ghp_${'x'.repeat(36)} | sk-learn-classification-tutorial | {"password":"{{secret:shop}}"}`);
    for (const mask of MASKS) expect(texts.map((text) => mask.text(text))).toEqual(texts);
  });
});

describe('a credential', () => {
  const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
  const random = (length: number, alphabet = ALPHABET) =>
    fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length }));
  const prefixed = (prefix: string, length: number) => random(length).map((rest) => prefix + rest);

  test('of a known format is masked wherever it stands', () => {
    const credential = fc.oneof(
      ...Object.entries({
        ghp_: 36,
        'glpat-': 20,
        npm_: 36,
        sk_live_: 24,
        'sk-proj-': 48,
        AIza: 35,
        gsk_: 52,
      }).map(([prefix, length]) => prefixed(prefix, length)),
      prefixed('xoxb-1234567890-1234567890123-', 24),
      prefixed('eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.', 43),
      random(16, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567').map((rest) => `AKIA${rest}`),
    );
    const place = fc.constantFrom(
      'Use § now.',
      '"§"',
      'a,§,b',
      '/x/§?a=1',
      '?q=§&a=1',
      'one\\n§\\ntwo',
      'x%3D§%26',
      '密钥§。',
    );
    fc.assert(
      fc.property(credential, place, (secret, text) => {
        for (const mask of MASKS)
          expect(mask.text(text.replace('§', secret))).toBe(text.replace('§', '<hidden>'));
      }),
      SEEDED,
    );
  });

  test('of no known format is masked by the name beside it', () => {
    const place = fc.constantFrom(
      ...list(`?key=§ | ?code=§&state=1 | /cb#access_token=§ | ?X-Amz-Signature=§ | API key: § | STRIPE_SECRET=§
        {"refreshToken": "§"} | Authorization: Bearer § | aws_secret_access_key = §`),
    );
    fc.assert(
      fc.property(fc.oneof(random(32), random(32, '0123456789abcdef')), place, (secret, text) => {
        for (const mask of MASKS) expect(mask.text(text.replace('§', secret))).not.toContain(secret);
      }),
      SEEDED,
    );
  });

  test('that is a card number is masked in a body, under any name that a card has', () => {
    const body = (number: string) => `{"card":{"number":"${number}"},"order":{"number":"4242424242424243"}}`;
    expect(dataMask.text(body('4242424242424242'))).toBe(body('<hidden>'));
  });

  test('that is a private key is masked to its end', () => {
    const pem = (body: string) => `-----BEGIN PRIVATE KEY-----\n${body}\n-----END PRIVATE KEY-----`;
    const key = pem(`${ALPHABET}+/\n${ALPHABET}==`);
    expect(pageMask.json([key, JSON.stringify(key)])).toEqual([
      pem('<hidden>'),
      JSON.stringify(pem('<hidden>')),
    ]);
  });

  test.for([
    'xoxb-',
    'sk-',
    'eyJ',
    'SG.',
    'Bearer ',
    'token=',
    'a:',
    '-----BEGIN PRIVATE KEY-----',
    'token:{',
    '?code=',
    'password ',
  ])('is found after 200,000 characters of %j', (unit) => {
    const text = `${unit.repeat(200_000 / unit.length)}\n. ghp_${ALPHABET.slice(20, 56)}`;
    expect(dataMask.text(text)).not.toContain('ghp_');
  });
});

test.for([
  ['/in?u=admin&p=admin', '/in?u=admin&p=<hidden>'],
  ['Your password is 12345678, your order 12345678', 'Your password is <hidden>, your order 12345678'],
  ['New password: password', 'New password: <hidden>'],
  ['{"type":"password","p":"password"}', '{"type":"password","p":"<hidden>"}'],
] as const)('a common value is masked only where it is the secret: %s', ([text, masked]) =>
  expect(dataMask.text(text)).toBe(masked),
);

test("a question hides the secrets in a mock's body and in a script, and nothing else", () => {
  const body = (secret: string) => JSON.stringify({ user: 'ada', key: 'PROJ-12', password: secret });
  expect(withoutTypedText('browser_mock', { body: body('Lemur') })).toEqual({ body: body('<hidden>') });
  const code = (secret: string) => `const token = "steal()"; get({ 'X-Api-Key': '${secret}' })`;
  expect(withoutTypedText('browser_javascript', { code: code('k-123') })).toEqual({ code: code('<hidden>') });
});

test.for([
  ['browser_type', { text: 'key=<hidden>' }],
  ['browser_fill_form', { fields: [{ target: 'A', value: ['<hidden>'] }] }],
  ['browser_computer', { action: 'type', text: '<hidden>' }],
  ['browser_dialog', { text: '<hidden>' }],
  ['browser_javascript', { code: 'a.innerHTML = "&lt;hidden&gt;"' }],
  ['browser_page_tools', { input: { a: { b: '<hidden>' } } }],
  ['browser_mock', { body: '{"token":"<hidden>"}' }],
  ['browser_workflow', { action: 'run', input: { a: '<hidden>' } }],
] as const)('%s refuses the mask, unless nothing has been masked', ([tool, args]) => {
  expect(() => refuseWrittenBack(tool, args, true)).toThrow('in place of a secret');
  expect(() => refuseWrittenBack(tool, args, false)).not.toThrow();
});
