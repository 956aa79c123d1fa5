// What counts as the name of a secret. The words differ by the kind of name: `key` names
// a secret in an address, for instance, while a field labelled "Key" is usually an issue's or a project's.

const SHORT_CODES = 't?otp|pin|cv[cv]';

const FIELD_LABEL = new RegExp(
  String.raw`pass(?:word|wort|code|phrase)|kennwort|\b(?:passwd|pwd|${SHORT_CODES}|cv[cv]2|csc|2fa|mfa)\b|card ?(?:number|num|no)\b|cc ?num|kartennummer|(?:security|verification|one ?time) ?code`,
  'i',
);
const PARAMETER = new RegExp(
  String.raw`(?:passw(?:or)?d|passwort|kennwort|token|secret|(?:api|access|private|auth) ?key|session ?id|credential)s?\b|\b(?:${SHORT_CODES}|key|pass|pwd?|auth|authorization|jwt|sig|signature)\b`,
  'i',
);
export const CREDENTIAL_HEADER = /^(?:(?:set-)?cookies?|(?:proxy-)?authorization)$/i;

const splitCamelCase = (name: string) => name.replace(/([a-z])([A-Z])/g, '$1 $2');

/** Whether a field's label asks for a password, a card's number or a one-time code. */
export function labelsSecretField(label: string): boolean {
  return FIELD_LABEL.test(splitCamelCase(label).replace(/[_-]/g, ' '));
}

/** Whether a parameter of an address is named like a token, key, secret or password. */
export function isSecretName(name: string): boolean {
  return PARAMETER.test(splitCamelCase(name).replace(/[^a-z]+/gi, ' '));
}

/** Whether a header, or a field in a body, holds a secret by its name. */
export function namesSecret(name: string): boolean {
  if (/^access-control-/i.test(name)) return false;
  return CREDENTIAL_HEADER.test(name) || /[cx]srf/i.test(name) || isSecretName(name.replace(/%5[bd]/gi, ' '));
}

/** Whether a workflow's parameter is secret. More words here would refuse saved workflows that give such a one a default. */
export function isSecretParameter(name: string, schema: Record<string, unknown> = {}): boolean {
  return schema.writeOnly === true || schema.format === 'password' || /passw|kennwort|secret/i.test(name);
}
