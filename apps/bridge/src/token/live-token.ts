import { createRedactor, readTokenFile } from '@nexus/auth';
import { ensureToken, type Token, tokenFile } from '../home.js';
import type { AccessSettings } from '../settings/read.js';

/** The token of a running bridge. One from the `.token` file follows that file; a given one never changes. */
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

  /** Reads the file anew. Called for each request, so that a replaced token never opens another door. */
  readonly refresh = (): string => {
    const stored = this.#stored();
    if (stored !== undefined && stored !== this.#value) {
      this.#value = stored;
      this.#used.push(stored);
      this.#redact = createRedactor(this.#used);
      for (const listener of this.#listeners) listener(stored);
    }
    return this.#value;
  };

  /** Masks the token, and those before it. */
  readonly redact = (text: string): string => this.#redact(text);

  onChange(listener: (token: string) => void): void {
    this.#listeners.push(listener);
  }

  /** A file that is gone or damaged must not lock everyone out, so the token then stays. */
  #stored(): string | undefined {
    try {
      return this.#file && readTokenFile(this.#file);
    } catch {
      return undefined;
    }
  }
}
