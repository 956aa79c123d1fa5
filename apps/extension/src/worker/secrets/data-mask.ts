import type { SecretValue } from '../../injected/semantics/secrets.js';
import { KnownValues } from './known-values.js';
import { hideNamedValues } from './named-values.js';
import { TextMask } from './text-mask.js';

/** Masks bodies, headers and log messages. It is stricter than `TextMask`, which is meant for page text. */
export class DataMask {
  readonly #mask: TextMask;
  readonly #known: KnownValues;

  constructor(values: SecretValue[]) {
    const encoded = values.flatMap(({ name, value }) =>
      encodings(value).map((form) => ({ name, value: form })),
    );
    this.#mask = new TextMask([...values, ...encoded]);
    this.#known = new KnownValues(values);
  }

  text(text: string): string {
    // Mask known values first. Masking by name stops at a space or comma, and would leave half of such a value.
    return hideNamedValues(this.#mask.text(text), (name, value) => this.#known.isWholeValue(name, value));
  }
}

/** The forms of a value that `fold` does not undo: HTML, hex and base64. */
function encodings(value: string): string[] {
  if (value.length < 6) return [];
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
