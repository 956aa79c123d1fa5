/** A percent sign, URL-encoded any number of times: `%`, `%25`, `%2525`. */
const PERCENT = '%(?:25)*';
const ESCAPE = new RegExp(
  [
    `(?:\\\\|${PERCENT}5c)+(?:u[\\da-f]{4})?`,
    `${PERCENT}[c-f][\\da-f](?:${PERCENT}[89ab][\\da-f]){1,3}`,
    `${PERCENT}[\\da-f]{2}`,
    '[+"]|[^\\S\\n]',
  ].join('|'),
  'gi',
);
/** Characters that encodings add, double or substitute for each other. Folding drops them. */
const IGNORED = /[\\+"]|[^\S\n]/;
const UTF8 = new TextDecoder();

/**
 * Normalises text for comparison. It undoes any layers of URL, form, JSON, CSV or Markdown encoding, and drops
 * spaces, as in card numbers. For example, `a%20b`, `a+b` and `a b` all become `ab`.
 */
export function fold(text: string): string {
  return text.replace(ESCAPE, decodeEscape);
}

/** For each character of `fold(text)`, where it starts and ends in the text. */
export function origins(text: string): { starts: Uint32Array; ends: Uint32Array } {
  const [starts, ends] = [new Uint32Array(text.length), new Uint32Array(text.length)];
  let [read, written] = [0, 0];
  const note = (start: number, end: number) => {
    starts[written] = start;
    ends[written++] = end;
  };
  for (const { 0: escaped, index } of text.matchAll(ESCAPE)) {
    for (; read < index; read++) note(read, read + 1);
    read += escaped.length;
    for (let count = decodeEscape(escaped).length; count > 0; count--) note(index, read);
  }
  for (; read < text.length; read++) note(read, read + 1);
  return { starts, ends };
}

function decodeEscape(written: string): string {
  const unit = /u([\da-f]{4})$/i.exec(written)?.[1];
  const characters = unit
    ? String.fromCharCode(Number.parseInt(unit, 16))
    : /^%(?!(?:25)*5c)/i.test(written)
      ? decodeBytes(written.replace(/%(?:25)+(?=[\da-f]{2})/gi, '%'))
      : '';
  return IGNORED.test(characters) ? '' : characters;
}

function decodeBytes(escaped: string): string {
  const bytes = escaped
    .split('%')
    .slice(1)
    .map((hex) => Number.parseInt(hex, 16));
  const text = bytes.length > 1 ? UTF8.decode(Uint8Array.from(bytes)) : '\uFFFD';
  // A page that is not in UTF-8 sends its forms in Latin-1.
  return text.includes('\uFFFD') ? String.fromCharCode(...bytes) : text;
}

/** The forms of a value that `fold` does not undo: HTML, hex and base64. */
export function encodings(value: string): string[] {
  const bytes = new TextEncoder().encode(value);
  const binary = String.fromCharCode(...bytes);
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  // Within longer base64, the value has one of three alignments, and its edge characters depend on its neighbours.
  const base64 = [0, 1, 2].map((offset) =>
    btoa(' '.repeat(offset) + binary).slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + binary.length) * 4) / 3),
    ),
  );
  const inText = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const forms = new Set([
    hex,
    hex.toUpperCase(),
    ...base64.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]),
    inText,
    ...["'", '&#39;', '&#039;', '&#x27;', '&apos;'].map((apostrophe) =>
      inText.replaceAll('"', '&quot;').replaceAll("'", apostrophe),
    ),
  ]);
  forms.delete(value);
  return [...forms];
}
