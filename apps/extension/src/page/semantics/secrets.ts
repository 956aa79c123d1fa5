const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-(number|csc|exp)/i;
const SECRET_NAME =
  /pass(word|wort|code|phrase)|kennwort|\b(passwd|pwd|t?otp|cv[cv]2?|csc|pin|2fa|mfa)\b|card ?(number|num|no)\b|cc ?num|kartennummer|(security|verification|one ?time) ?code/i;
const TEXT_TYPES = new Set(['text', 'tel', 'number']);

/** Knows password, card and one-time-code fields. Once secret, a field stays so after "show password". */
export class SecretFields {
  readonly #known = new WeakSet<Element>();

  add(element: Element): void {
    this.#known.add(element);
  }

  has(element: Element): boolean {
    if (this.#known.has(element)) return true;
    if (!(element instanceof HTMLInputElement) || !looksSecret(element)) return false;
    this.#known.add(element);
    return true;
  }
}

function looksSecret(input: HTMLInputElement): boolean {
  if (input.type === 'password') return true;
  if (!TEXT_TYPES.has(input.type)) return false;
  if (SECRET_AUTOCOMPLETE.test(input.getAttribute('autocomplete') ?? '')) return true;
  if (
    getComputedStyle(input)
      .getPropertyValue('-webkit-text-security')
      .match(/disc|circle|square/)
  )
    return true;
  const label = input.closest('label') ?? input.previousElementSibling?.closest('label');
  const names = [input.name, input.id, input.ariaLabel, input.placeholder, label?.textContent?.slice(0, 80)];
  return SECRET_NAME.test(
    names
      .join(' | ')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[_-]/g, ' '),
  );
}
