import { isSecretEntry } from '../../shared/secret-values.js';
import { ownGlobal, referenced } from '../dom/flat-tree.js';
import { textBeside } from './nearby-labels.js';

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-(number|csc|exp)/i;
const PLAIN_AUTOCOMPLETE = /\b(?:email|username|postal-code|cc-name)$/i;

const TEXT_TYPES = new Set(['text', 'tel', 'number', 'textarea']);
const MAX_RECENT = 8;
const MAX_FOLLOWED = 50;
const MAX_LABEL = 40;

type TextField = HTMLInputElement | HTMLTextAreaElement;

function isTextField(element: unknown): element is TextField {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** What a secret field holds, with the name under which its form would send it. */
export interface SecretValue {
  name: string;
  value: string;
}

/** Knows password, key, card and one-time-code fields. Once secret, a field stays so after "show password". */
export class SecretFields {
  readonly #known = new WeakSet<Element>();

  /** The latest ones, kept even once they are removed: some pages show a password in a second field. */
  #recent: TextField[] = [];

  /** The fields whose values are followed, and the value that the worker was last told. */
  readonly #told = new Map<TextField, string>();

  add(element: Element): void {
    if (this.#known.has(element)) return;
    this.#known.add(element);
    if (!isTextField(element)) return;
    this.#recent = [element, ...this.#recent].slice(0, MAX_RECENT);
    this.#follow(element);
  }

  /** Notes a field that is being edited or sent. */
  notice(element: unknown): void {
    if (isTextField(element) && this.has(element)) this.#follow(element);
  }

  /** The values that the worker has not been told yet. With `told`, they count as told from now on. */
  unreported({ told }: { told: boolean }): SecretValue[] {
    const changed = [...this.#told].filter(([{ value }, last]) => value !== '' && value !== last);
    if (told) for (const [field] of changed) this.#told.set(field, field.value);
    return changed.map(([{ name, value }]) => ({ name, value }));
  }

  has(element: Element): boolean {
    if (this.#known.has(element)) return true;
    if (!isTextField(element)) return false;
    if (!looksSecret(element) && !this.#standsIn(element)) return false;
    this.add(element);
    return true;
  }

  #follow(field: TextField): void {
    if (!this.#told.has(field)) this.#told.set(field, '');
    const [oldest] = this.#told.keys();
    if (oldest && this.#told.size > MAX_FOLLOWED) this.#told.delete(oldest);
  }

  #standsIn(input: TextField): boolean {
    if (input.type !== 'text' || input.value === '') return false;
    return this.#recent.some((secret) => secret.value === input.value && !secret.checkVisibility());
  }
}

function looksSecret(input: TextField): boolean {
  if (input.type === 'password') return true;
  if (!TEXT_TYPES.has(input.type)) return false;
  const autocomplete = input.getAttribute('autocomplete') ?? '';
  // Select widgets say `new-password` to keep the browser's own suggestions away.
  const onlyStopsAutofill = autocomplete === 'new-password' && input.role === 'combobox';
  if (SECRET_AUTOCOMPLETE.test(autocomplete) && !onlyStopsAutofill) return true;
  if (
    getComputedStyle(input)
      .getPropertyValue('-webkit-text-security')
      .match(/disc|circle|square/)
  )
    return true;
  if (PLAIN_AUTOCOMPLETE.test(autocomplete)) return false;
  const labels = [input.closest('label'), ...referenced(input, 'aria-labelledby')];
  const beside = labels[0] ? '' : textBeside(input);
  const names = [
    input.name,
    input.id,
    input.ariaLabel,
    input.placeholder,
    input.previousElementSibling?.matches('label')
      ? input.previousElementSibling.textContent?.slice(0, 80)
      : '',
    ...labels.map((label) => label?.textContent?.slice(0, 80)),
    // A question or a sentence, such as "Forgot your password?", is no label.
    beside.length <= MAX_LABEL && !/[?.!]$/.test(beside) ? beside : '',
  ];
  // A text area with a long label is for a message, which may well be about a password.
  const maxLength = input.type === 'textarea' ? MAX_LABEL : Number.POSITIVE_INFINITY;
  const { value } = input;
  return [...new Set(names)].some((name) => !!name && name.length <= maxLength && isSecretEntry(name, value));
}

/**
 * Tells the worker what secret fields hold before a form can put it into an address. The page may unload after
 * the person's typing with no call in between, so this does not wait for one.
 */
export function watchSecrets(secrets: SecretFields): void {
  const tell = () => {
    const unreported = secrets.unreported({ told: false });
    // Frames that take no content script have no `runtime`, and it loses its id when the extension is reloaded.
    if (unreported.length > 0 && ownGlobal('chrome')?.runtime?.id)
      chrome.runtime.sendMessage({ secrets: unreported }).catch(() => {});
  };
  const noticeForm = ({ target }: Event) => {
    if (target instanceof HTMLFormElement) for (const field of target.elements) secrets.notice(field);
  };
  addEventListener('input', (event) => secrets.notice(event.composedPath()[0]), true);
  addEventListener('formdata', noticeForm, true);
  for (const type of ['change', 'focusout', 'formdata', 'pagehide']) addEventListener(type, tell, true);
}
