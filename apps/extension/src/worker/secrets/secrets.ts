import type { ResultData } from '@nexus/protocol';
import * as z from 'zod';
import type { SecretValue } from '../../injected/semantics/secrets.js';
import { isRecord } from '../../shared/json.js';
import { CREDENTIAL_HEADER } from '../../shared/secret-names.js';
import { isSecretValue, isStoredReference } from '../../shared/secret-values.js';
import { Stored } from '../base/storage.js';
import { DataMask } from './data-mask.js';
import { TextMask } from './text-mask.js';

const Values = z.array(z.object({ name: z.string(), value: z.string() }));
const Message = z.object({ secrets: Values });

/** The values seen in secret fields. Session storage keeps them across worker restarts and is never on disk. */
export class Secrets {
  readonly #store = new Stored(
    chrome.storage.session,
    'secrets',
    z.object({
      version: z.literal(1),
      values: Values,
      stored: z.array(z.string()).optional(),
      salt: z.string().optional(),
      masked: z.boolean().optional(),
    }),
    { version: 1, values: [] },
  );
  readonly ready = this.#store.ready;
  #mask = new TextMask([]);
  #dataMask: DataMask | undefined;

  constructor() {
    this.#store.watch(() => {
      this.#mask = new TextMask(this.#store.value.values, this.#store.value.stored);
      this.#dataMask = undefined;
    });
    // Pages also report secrets between calls, because the page may be gone before the next call.
    chrome.runtime.onMessage.addListener((message) => {
      const found = Message.safeParse(message).data?.secrets;
      void this.ready.then(() => this.remember(found));
    });
  }

  remember(found: SecretValue[] = []): void {
    if (found.length > 0) this.#store.update({ values: withValues(this.#store.value.values, found) });
  }

  /** A stored secret is masked wherever it appears, and is not forgotten when newer values come. */
  rememberStored(value: string): void {
    const { stored = [] } = this.#store.value;
    if (!stored.includes(value)) this.#store.update({ stored: [...stored, value] });
    this.remember([{ name: '', value }]);
  }

  get anyKnown(): boolean {
    return this.#store.value.values.length > 0;
  }

  /** Whether a result may have shown a mask since the browser started. A secret field shows one for its value. */
  get anyMasked(): boolean {
    return this.anyKnown || this.#store.value.masked === true;
  }

  /** A hash of the arguments, stable until the browser closes. The salt prevents testing guessed secrets. */
  async fingerprint(args: Record<string, unknown>): Promise<string> {
    if (!this.#store.value.salt) this.#store.update({ salt: crypto.randomUUID() });
    const salted = JSON.stringify([this.#store.value.salt, args], withSortedKeys);
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(salted));
    return btoa(String.fromCharCode(...new Uint8Array(digest)));
  }

  maskText(text: string): string {
    return this.noted(text, this.#mask.text(text));
  }

  maskData(text: string): string {
    this.#dataMask ??= new DataMask(this.#store.value.values, this.#store.value.stored);
    return this.noted(text, this.#dataMask.text(text));
  }

  /** Whether the whole value of a request's or a response's header is to be hidden. */
  hidesHeader(name: string, value: string): boolean {
    const hides = CREDENTIAL_HEADER.test(name) || isSecretValue(name, value);
    if (hides) this.noteMask();
    return hides;
  }

  mask(result: unknown): unknown {
    return this.noted(result, this.#mask.json(result));
  }

  /** Unlike `mask`, this leaves keys alone. Otherwise a password such as "summary" would break the result's shape. */
  maskParts(data: ResultData): ResultData {
    return JSON.parse(JSON.stringify(data), (_, part) =>
      typeof part === 'string' ? this.maskText(part) : part,
    );
  }

  maskArguments(args: Record<string, unknown>): Record<string, unknown> {
    return this.#mask.record(args);
  }

  /** Returns `masked`, and calls `noteMask` if it differs. */
  noted<Value>(original: Value, masked: Value): Value {
    if (!this.anyMasked && masked !== original && JSON.stringify(masked) !== JSON.stringify(original))
      this.noteMask();
    return masked;
  }

  /** Call when a result shows a mask that was not made here. */
  noteMask(): void {
    if (!this.anyMasked) this.#store.update({ masked: true });
  }
}

/** A model may repeat the same arguments in a different order. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const MAX_VALUES = 100;
export const MAX_VALUE_LENGTH = 4096;

/** Adds values and keeps the latest, oldest first. A partly typed value is replaced: "hun" by "hunter2". */
export function withValues(known: SecretValue[], found: SecretValue[]): SecretValue[] {
  let values = known;
  for (const { name, value } of found.slice(-MAX_VALUES)) {
    if (value.trim() === '' || isStoredReference(value)) continue;
    const added = { name: name.slice(0, 100), value: value.slice(0, MAX_VALUE_LENGTH) };
    const isEarlierState = (old: SecretValue, index: number) =>
      old.name === added.name &&
      (old.value === added.value || (index === values.length - 1 && added.value.startsWith(old.value)));
    values = [...values.filter((old, index) => !isEarlierState(old, index)), added];
  }
  return values.slice(-MAX_VALUES);
}
