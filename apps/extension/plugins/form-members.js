import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const INTERFACE = /^interface (\w+)(?: extends ([^{]+))? \{\r?\n([\s\S]*?)^\}/gm;
const MEMBER = /^ {4}(?:readonly |get |set )?(\w+)\??[:(<]/gm;

/** The names of the properties that a `<form>` has or inherits, as the DOM's type declarations list them. */
export function formMembers() {
  const file = createRequire(import.meta.url).resolve('@types/web/index.d.ts');
  const interfaces = [...readFileSync(file, 'utf8').matchAll(INTERFACE)];
  const members = new Set(Object.getOwnPropertyNames(Object.prototype));
  const chain = new Set(['HTMLFormElement']);
  for (const wanted of chain) {
    for (const [, , parents, body] of interfaces.filter(([, name]) => name === wanted)) {
      for (const parent of parents?.split(', ') ?? []) chain.add(parent);
      for (const [, member] of body.matchAll(MEMBER)) members.add(member);
    }
  }
  return members;
}
