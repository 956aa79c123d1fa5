import type { CallResult } from '@nexus/testkit';

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;
/** A page's own text that looks like a ref is written `\[e1]`. */
const REF = /(?<!\\)\[(e\d+)\]/g;
const CONTROL = new RegExp(String.raw`(\w+) (${QUOTED}) \[e\d+\]`, 'g');
const NAME = new RegExp(`(?:(\\w+) )?(${QUOTED})`, 'g');
const SCOPED = new RegExp(`^(.+) in (${QUOTED})$`);
const ADDRESS = /https?:\/\/[^\s"]+/g;

/** What results have shown so far, and so what a model could know of a page. */
export class Shown {
  /** Refs, roles, names, whole lines of text, and `role "name"` pairs, each as a target would spell it. */
  readonly #targets = new Set<string>();
  readonly #addresses = new Set<string>();
  #screenshot = false;

  add({ text, images }: Pick<CallResult, 'text' | 'images'>): void {
    this.#screenshot ||= images.length > 0;
    for (const [address] of text.matchAll(ADDRESS)) this.#addresses.add(address);
    for (const [, ref = ''] of text.matchAll(REF)) this.#targets.add(ref);
    for (const line of text.split('\n')) this.#addLine(line.replace(/^[+~-]? */, ''));
  }

  hasTarget(target: string): boolean {
    if (target.startsWith('css=')) return false;
    if (this.#targets.has(target)) return true;
    const [, column, row] = /^cell "([A-Z]+)(\d+)"$/.exec(target) ?? [];
    if (column && row) return this.#targets.has(column) && this.#targets.has(row);
    const [, inner, scope] = SCOPED.exec(target) ?? [];
    return !!inner && !!scope && this.hasTarget(inner) && this.#targets.has(unquote(scope));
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
    for (const [, role, name = ''] of line.matchAll(isOwn ? CONTROL : NAME)) {
      this.#targets.add(unquote(name));
      if (role) this.#targets.add(role).add(`${role} ${name}`);
    }
    if (!isOwn) for (const cell of line.split(' | ')) this.#targets.add(cell);
  }
}

function unquote(quoted: string): string {
  return quoted.slice(1, -1).replaceAll(/\\(["\\])/g, '$1');
}
