import { createRedactor } from '@nexus/auth';
import { ensureToken, type Token, tokenFile, tryReadToken } from '../home.js';
import type { AccessSettings } from '../settings/read.js';

/**
 * The token of a running bridge. It follows changes to the `.token` file, unless it came from a flag or
 * variable.
 */
export class LiveToken implements Token {
  readonly source: string;
  readonly #file: string | undefined;
  readonly #listeners: ((token: string) => void)[] = [];
  readonly #used: string[];
  #value: string;
  #redact: (text: string) => string;

  constructor(settings: AccessSettings) {
    const { value, source } = ensureToken(settings);
    this.source = source;
    this.#file = settings.token ? undefined : tokenFile(settings.home);
    this.#value = value;
    this.#used = [value];
    this.#redact = createRedactor(this.#used);
  }

  get value(): string {
    return this.#value;
  }

  /** Reads the file again. This runs for each request, so that a replaced token stops working at once. */
  readonly refresh = (): string => {
    // A missing or damaged file must not lock every client out, so the current token then stays valid.
    const stored = this.#file && tryReadToken(this.#file);
    if (stored !== undefined && stored !== this.#value) {
      this.#value = stored;
      this.#used.push(stored);
      this.#redact = createRedactor(this.#used);
      for (const listener of this.#listeners) listener(stored);
    }
    return this.#value;
  };

  /** Masks the current token and all earlier ones. */
  readonly redact = (text: string): string => this.#redact(text);

  onChange(listener: (token: string) => void): void {
    this.#listeners.push(listener);
  }
}
