import type { CallResult } from '@nexus/testkit';

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;
/** A page's own text that looks like a ref is written `\[e1]`. */
const REF = /(?<!\\)\[(e\d+)\]/g;
const CONTROL = new RegExp(String.raw`(\w+) (${QUOTED}) \[e\d+\]`, 'g');
const NAME = new RegExp(`(?:(\\w+) )?(${QUOTED})`, 'g');
const SCOPED = new RegExp(`^(.+) in (${QUOTED})$`);
const ADDRESS = /https?:\/\/[^\s"]+/g;
/** Words with single spaces between them. A selector or a pattern falls into several. */
const PHRASE = /[\p{L}\p{N}_]+(?: [\p{L}\p{N}_]+)*/gu;
/** The web platform's own words for keys, events, requests and permissions, which name nothing on a page. */
const PLATFORM_WORDS =
  'Control Shift Mod Enter a c s v keydown insertText POST name body clipboard read data text html textarea autofocus';
/** Any page can be asked for its elements of a standard tag or role. */
const TAGS_AND_ROLES = 'main form input textarea button link textbox combobox';

/** What a person asks for. */
export interface Request {
  /** Its words may be searched for. */
  prompt: string;
  /** The address to start at, and the values to enter. */
  given: { url: string };
}

/** What the request and the results have shown so far, and so what a model could know of a page. */
export class Shown {
  /** Refs, roles, names, whole lines of text, and `role "name"` pairs, each as a target would spell it. */
  readonly #targets = new Set<string>();
  readonly #addresses = new Set<string>();
  #screenshot = false;
  #text: string;
  readonly #searchWords: Set<string>;

  constructor({ prompt, given }: Request) {
    this.#addresses.add(given.url);
    this.#text = Object.values(given).flat(2).join('\n');
    this.#searchWords = new Set(`${prompt} ${TAGS_AND_ROLES}`.toLowerCase().match(/\p{L}+/gu));
  }

  add({ text, images }: Pick<CallResult, 'text' | 'images'>): void {
    this.#screenshot ||= images.length > 0;
    for (const [address] of text.matchAll(ADDRESS)) this.#addresses.add(address);
    for (const [, ref = ''] of text.matchAll(REF)) this.#targets.add(ref);
    for (const line of text.split('\n')) this.#addLine(line.replace(/^[+~-]? */, ''));
  }

  /** For a target in the syntax of our tools. */
  assertTarget(target: string): void {
    if (!this.#hasTarget(target)) throw new Error(`No earlier result showed the target ${target}`);
  }

  /** For a text in any syntax, such as a selector or a pattern. Only a look may use the words of the prompt. */
  assertKnown(text: string, purpose: 'look' | 'act'): void {
    for (const [phrase] of text.matchAll(PHRASE)) {
      if (/^\d+$/.test(phrase)) continue;
      const isSearch =
        purpose === 'look' && phrase.split(' ').every((word) => this.#searchWords.has(word.toLowerCase()));
      const isShown = new RegExp(`(?<![\\p{L}\\p{N}_])${phrase}(?![\\p{L}\\p{N}_])`, 'u').test(this.#text);
      if (!isSearch && !isShown && !PLATFORM_WORDS.split(' ').includes(phrase))
        throw new Error(`No earlier result showed "${phrase}", which is used in ${text}`);
    }
  }

  #hasTarget(target: string): boolean {
    if (target.startsWith('css=')) return false;
    if (this.#targets.has(target)) return true;
    const [, column, row] = /^cell "([A-Z]+)(\d+)"$/.exec(target) ?? [];
    if (column && row) return this.#targets.has(column) && this.#targets.has(row);
    const [, inner, scope] = SCOPED.exec(target) ?? [];
    return !!inner && !!scope && this.#hasTarget(inner) && this.#targets.has(unquote(scope));
  }

  hasAddress(address: string): boolean {
    return this.#addresses.has(address);
  }

  get hasScreenshot(): boolean {
    return this.#screenshot;
  }

  #addLine(line: string): void {
    // The tool's own lines repeat the call's arguments, so only the controls in them count.
    const isOwn = line.startsWith('# ');
    // Some tools return a text as a JSON string.
    if (!isOwn) this.#text += `\n${line.replaceAll(/\\[nt]/g, '\n')}`;
    for (const [whole, role, name = ''] of line.matchAll(isOwn ? CONTROL : NAME)) {
      if (isOwn) this.#text += `\n${whole}`;
      this.#targets.add(unquote(name));
      if (role) this.#targets.add(role).add(`${role} ${name}`);
    }
    if (!isOwn) for (const cell of line.split(' | ')) this.#targets.add(cell);
  }
}

function unquote(quoted: string): string {
  return quoted.slice(1, -1).replaceAll(/\\(["\\])/g, '$1');
}
