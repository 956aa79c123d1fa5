import { parseUrl } from '../../../shared/addresses.js';
import type { Locator } from '../../../shared/locator-parts.js';
import { escapeText, locatorSource, regExpLiteral, stringLiteral } from '../../locator/playwright-source.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import { expand, namesIn, soleName } from '../workflows/placeholders.js';
import { substitute } from '../workflows/substitution.js';
import type { ObservedRun } from './observation.js';
import { escapeRegExp, isGenerated, MIN_RECURRING, wholeWords } from './stable.js';

/** A step that Playwright cannot do. The message says why. */
export class NotExportable extends Error {}

/** A text, or an expression to put between texts. */
type Piece = string | { code: string };

const STORED_SECRET = /\{\{ *secret *:([^{}]*)\}\}/i;
/** The words of the language, and the names that a spec file uses. */
const TAKEN =
  `arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield require module exports
  test expect page context path process count fromEnv paste answerDialogs drag besideTest encodeURIComponent`.split(
    /\s+/,
  );

/** Writes the values of one spec file as expressions, and declares the constants and secrets that they need. */
export class SpecValues {
  readonly constants: string[] = [];
  /** Each variable of the test that comes from the environment, by its name there. */
  readonly secrets = new Map<string, string>();
  /** The origin of the first address, which the others on that site are relative to. */
  origin: string | undefined;
  readonly #names = new Set(TAKEN);
  readonly #declared = new Map<string, string>();
  /** The parameters of the steps so far, and of the current one. Until its step, a value in the page is a coincidence. */
  readonly #reached = new Set<string>();
  #current: string[] = [];

  constructor(
    private readonly run: Pick<ObservedRun, 'values' | 'secrets'>,
    private readonly mask: (text: string) => string,
  ) {}

  beginStep(step: unknown): void {
    this.#current = namesIn(step);
    for (const name of this.#current) this.#reached.add(name);
  }

  /** Returns a variable name that is like `wanted`, and not in use yet. */
  variable(wanted: string): string {
    const words = wanted.split(/[^\p{ID_Continue}]|_/u).filter(Boolean);
    const joined = words.map((word, at) =>
      word.replace(/^./u, at ? (c) => c.toUpperCase() : (c) => c.toLowerCase()),
    );
    const stem = joined.join('').replace(/^(?!\p{ID_Start})/u, 'value');
    let name = stem;
    for (let copy = 2; this.#names.has(name); copy++) name = `${stem}${copy}`;
    this.#names.add(name);
    return name;
  }

  /** The value that a step's argument had in the observed run, unless it is secret. */
  actual(template: unknown): unknown {
    const name = soleName(template);
    if (name !== undefined) return this.#isSecret(name) ? undefined : this.run.values[name];
    return typeof template === 'string'
      ? expand(template, (each) => `${this.actual(`{{${each}}}`)}`)
      : template;
  }

  /** An argument as it is: a string, number, boolean or list. */
  any(template: unknown): string {
    const name = soleName(template);
    if (name !== undefined) return this.#parameter(name);
    if (Array.isArray(template)) return `[${template.map((item) => this.text(item)).join(', ')}]`;
    return typeof template === 'string' ? this.text(template) : JSON.stringify(template);
  }

  /** An argument as a string. */
  text(template: unknown): string {
    const name = soleName(template);
    if (name !== undefined && !this.#isSecret(name) && typeof this.run.values[name] !== 'string')
      return `String(${this.#parameter(name)})`;
    return this.#join(this.#pieces(String(template), (code) => code));
  }

  /** What is typed into a field. A secret that a file spells out comes from the environment too. */
  typed(template: unknown, field: { label: string; secret: boolean }): string {
    const written = String(template);
    const name = soleName(written);
    const isGiven = name ? this.#isSecret(name) : namesIn(written).length > 0 || STORED_SECRET.test(written);
    const isSecret = written !== '' && (field.secret || this.holdsSecret(written));
    return isSecret && !isGiven ? this.#secret(`typed ${written}`, name ?? field.label) : this.text(template);
  }

  /** A text that was seen in the page, with the constants in place of the parameters' values. */
  seen = (text: string): string => {
    const forms = [...this.#reached].flatMap((name) => {
      const value = this.#isSecret(name) ? undefined : this.run.values[name];
      return [value].flat().flatMap((item, index) => {
        const form = typeof item === 'string' || typeof item === 'number' ? String(item) : '';
        const fits = form.length >= MIN_RECURRING || (form === text && this.#current.includes(name));
        const code = () => this.#parameter(name) + (Array.isArray(value) ? `[${index}]` : '');
        return form && fits
          ? { form, code: () => (typeof item === 'string' ? code() : `String(${code()})`) }
          : [];
      });
    });
    this.#refuseSecret(text);
    const parts = text.split(wholeWords(forms.map(({ form }) => form)));
    return this.#join(
      parts.map((part, at) => {
        const match = at % 2 === 1 ? forms.find(({ form }) => form === part) : undefined;
        return match ? { code: match.code() } : part;
      }),
    );
  };

  locator(locator: Locator | undefined, page: string): string {
    if (!locator) throw new NotExportable('Playwright has no locator for its element');
    for (const part of locator) if ('text' in part) this.#refuseSecret(part.text ?? '');
    return locatorSource(locator, page, this.seen);
  }

  /** A step's address. One on the test's own site is relative to `baseURL`. */
  address(template: string, complete: (address: string) => URL): string {
    const [, first = '', rest = ''] = /^(\{\{[^{}]*\}\})($|\/.*)/s.exec(template.trim()) ?? [];
    const encode = (code: string) => `encodeURIComponent(${code})`;
    const base = soleName(first);
    if (base !== undefined) {
      const value = this.actual(first);
      const scheme =
        typeof value === 'string' && !/^\w+:\/\//.test(value) ? `${complete(value).protocol}//` : '';
      const path = String(value).endsWith('/') ? rest.slice(1) : rest;
      return this.#join([scheme, { code: this.#parameter(base) }, ...this.#pieces(path, encode)]);
    }
    const [, host = '', path = ''] = /^((?:\w+:\/\/)?[^/?#]*)(.*)/s.exec(template.trim()) ?? [];
    if (namesIn(host).length > 0) return this.#join(this.#pieces(template.trim(), encode));
    const url = complete(host);
    if (url.username) throw new NotExportable('its address holds a login');
    if (!url.protocol.startsWith('http')) return stringLiteral(url.href);
    this.origin ??= url.origin;
    const start = url.origin === this.origin && !path.startsWith('//') ? '' : url.origin;
    return this.#join([start + (path.startsWith('/') ? '' : '/'), ...this.#pieces(path, encode)]);
  }

  /** The argument of `toHaveURL` for an address that was seen, with wildcards for its ids and without its query. */
  seenAddress(address: string): string | undefined {
    const url = parseUrl(address);
    if (!url?.protocol.startsWith('http')) return undefined;
    const route = url.hash.startsWith('#/') ? url.hash.replace(/\?.*/s, '') : '';
    const path = url.pathname + (url.search ? '' : route);
    if (this.holdsSecret(path)) return undefined;
    const values = [...this.#reached].map((name) => String(this.actual(`{{${name}}}`)));
    const segments = path.split('/');
    // A page may make a slug of a value.
    const letters = (text: string) => text.toLowerCase().replace(/%[\da-f]{2}|[^a-z]/g, '');
    const isDerived = (segment: string) =>
      values.some(
        (value) => value.length >= MIN_RECURRING && letters(value) && letters(value) === letters(segment),
      );
    const isKnown = (segment: string) => segment.length >= MIN_RECURRING && values.includes(segment);
    const isFixed = (segment: string) => !isGenerated(segment) && !isDerived(segment);
    const isWhole = url.href === url.origin + path && url.origin === this.origin;
    if (isWhole && segments.every((segment) => isFixed(segment) || isKnown(segment))) return this.seen(path);
    const pattern = segments.map((segment) => (isFixed(segment) ? escapeRegExp(segment) : '[^/]+')).join('/');
    return regExpLiteral(pattern + (url.href === url.origin + path ? '$' : '([?#]|$)'));
  }

  /** The pattern of `browser_wait`, as a regular expression. */
  addressPattern(template: string): string {
    if (namesIn(template).some((name) => this.#isSecret(name)))
      throw new NotExportable('it waits for a secret');
    const { url } = substitute('browser_wait', { url: template }, new Map(Object.entries(this.run.values)));
    const pattern = String(url).trim();
    this.#refuseSecret(pattern);
    const spell = (piece: string) =>
      escapeRegExp(piece.replace(/[^!-~]+/g, (run) => encodeURI(run.replace(/\p{Cs}/gu, ''))));
    return regExpLiteral(
      pattern
        .replace(this.origin ?? '', '')
        .split('*')
        .map(spell)
        .join('.*') || '.',
      'i',
    );
  }

  holdsSecret(text: string): boolean {
    return text.includes(HIDDEN) || this.mask(text) !== text;
  }

  #refuseSecret(text: string): void {
    if (this.holdsSecret(text)) throw new NotExportable('it would put a secret into the file');
  }

  #isSecret(name: string): boolean {
    return this.run.secrets.includes(name) || this.holdsSecret(String(this.run.values[name]));
  }

  #parameter(name: string): string {
    if (this.#isSecret(name)) return this.#secret(`parameter ${name}`, name);
    const known = this.#declared.get(name);
    if (known) return known;
    const variable = this.variable(name);
    this.#declared.set(name, variable);
    this.constants.push(`const ${variable} = ${valueLiteral(this.run.values[name])};`);
    return variable;
  }

  /** The prefix keeps a parameter such as `pwd` from reading a variable of the shell. */
  #secret(key: string, name: string): string {
    const known = this.#declared.get(key);
    if (known) return known;
    const variable = this.variable(/^[\w *:-]+$/.test(name) && !this.holdsSecret(name) ? name : 'secret');
    this.#declared.set(key, variable);
    this.secrets.set(`TEST_${variable.replace(/[A-Z]/g, '_$&').toUpperCase()}`, variable);
    return variable;
  }

  #pieces(template: string, wrap: (code: string) => string): Piece[] {
    const mark = crypto.randomUUID();
    return expand(template, (name) => mark + name + mark)
      .split(mark)
      .flatMap((part, at): Piece[] => {
        if (at % 2 === 1) return [{ code: wrap(this.#parameter(part)) }];
        return part.split(STORED_SECRET).map((piece, index) => {
          if (index % 2 === 1)
            return { code: this.#secret(`stored ${piece.trim()}`, `secret ${piece.trim()}`) };
          this.#refuseSecret(piece);
          return piece;
        });
      });
  }

  #join(all: Piece[]): string {
    const pieces = all.filter((piece) => piece !== '');
    if (pieces.every((piece) => typeof piece === 'string')) return stringLiteral(pieces.join(''));
    const [first] = pieces;
    if (pieces.length === 1 && typeof first === 'object') return first.code;
    const write = (piece: Piece) =>
      typeof piece === 'string' ? escapeText(piece).replace(/`|\$(?=\{)/g, '\\$&') : `\${${piece.code}}`;
    return `\`${pieces.map(write).join('')}\``;
  }
}

function valueLiteral(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueLiteral).join(', ')}]`;
  if (typeof value === 'string') return stringLiteral(value);
  return typeof value === 'object' && value ? stringLiteral(JSON.stringify(value)) : String(value);
}
