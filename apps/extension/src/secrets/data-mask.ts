import type { SecretValue } from '../page/semantics/secrets.js';
import { Mask } from './masking.js';
import { hideNamedValues } from './named-values.js';

/** For what programs write to each other: bodies, headers and log messages. It hides more than a page's text needs. */
export class DataMask {
  readonly #mask: Mask;
  readonly #short: Set<string>;

  constructor(values: SecretValue[]) {
    const encoded = values.flatMap(({ name, value }) =>
      encodings(value).map((form) => ({ name, value: form })),
    );
    this.#mask = new Mask([...values, ...encoded]);
    this.#short = new Set(values.map(({ value }) => value).filter(({ length }) => length >= 3 && length < 6));
  }

  text(text: string): string {
    // Values first: one with a space or a comma would be only half hidden by its name.
    return hideNamedValues(this.#mask.text(text), this.#short);
  }
}

/** The forms of a value that `fold` does not undo: HTML, hex and base64. */
function encodings(value: string): string[] {
  if (value.length < 6) return [];
  const bytes = new TextEncoder().encode(value);
  const binary = String.fromCharCode(...bytes);
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  // Inside a longer text the value starts at any of three offsets, and shares its outer characters with its neighbours.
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
