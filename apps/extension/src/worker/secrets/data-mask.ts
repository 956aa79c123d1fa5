import type { SecretValue } from '../../injected/semantics/secrets.js';
import { encodings } from './folding.js';
import { KnownValues } from './known-values.js';
import { hideNamedValues } from './named-values.js';
import { TextMask } from './text-mask.js';

/** Masks bodies, headers and log messages. It is stricter than `TextMask`, which is meant for page text. */
export class DataMask {
  readonly #mask: TextMask;
  readonly #known: KnownValues;

  constructor(values: SecretValue[], stored: string[] = []) {
    const encoded = values.flatMap(({ name, value }) =>
      (value.length < 6 ? [] : encodings(value)).map((form) => ({ name, value: form })),
    );
    this.#mask = new TextMask([...values, ...encoded], stored);
    this.#known = new KnownValues(values);
  }

  text(text: string): string {
    // Mask known values first. Masking by name stops at a space or comma, and would leave half of such a value.
    return hideNamedValues(this.#mask.text(text), (name, value) => this.#known.isWholeValue(name, value));
  }
}
