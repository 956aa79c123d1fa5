import { ToolError } from '@nexus/protocol';
import type { Query, Subject } from './query.js';

export type Target = { ref: number } | { readings: [Query, ...Query[]] };

const MAX_TARGET = 2000;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const REF = /^(?:ref=|@)?\[?e(\d{1,15})\]?$/;
/** A control copied from the outline, with its ref and perhaps its state. */
const COPIED = new RegExp(String.raw`^[a-z]+ ${QUOTED} \[e(\d{1,15})\]`, 's');
const ROLE_AND_NAME = new RegExp(String.raw`^(?:([a-zA-Z]+)\s+)?(${QUOTED})$`, 's');
const SCOPED = new RegExp(String.raw`^(.*\S)\sin (?:[a-z]+ )?(${QUOTED})$`, 's');
const OTHER_QUOTES = /(?<=^|\s)('.*?'|“.*?”)(?=$|\sin\s)/g;
const ROLE_WORDS = new Set(
  'button link checkbox radio textbox searchbox combobox switch slider spinbutton img clickable listbox option tab menuitem'.split(
    ' ',
  ),
);

/** The ways to read a target, likeliest first: `Sign in "Shop"` may be a name with a scope, or only a name. */
export function parseTarget(text: string): Target {
  const target = text.trim();
  if (target === '' || target.length > MAX_TARGET) {
    const fault = target ? `longer than ${MAX_TARGET} characters` : 'empty';
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `The target is ${fault}. Give a ref (e12), a name, or a role and name (button "Save").`,
    );
  }
  const scoped = SCOPED.exec(target);
  const ref = REF.exec(scoped?.[1] ?? target) ?? COPIED.exec(target);
  if (ref) return { ref: Number(ref[1]) };

  const whole: Query = { subject: subjectOf(target) };
  if (scoped?.[1] && scoped[2]) {
    const [subject, within] = [subjectOf(scoped[1].trim()), unquote(scoped[2])];
    // `checkbox in "Invoice 7"`: a role alone, for a control that has no name.
    const role = scoped[1].trim();
    const byRole: Query[] = ROLE_WORDS.has(role) ? [{ subject: { kind: 'role', role }, within }] : [];
    return {
      readings: [{ subject, within }, ...byRole, ...(subject.kind === 'css' ? [] : [literal(target)])],
    };
  }
  if (ROLE_WORDS.has(target)) return { readings: [whole, { subject: { kind: 'role', role: target } }] };
  const requoted = target.replace(OTHER_QUOTES, (_, name: string) => JSON.stringify(name.slice(1, -1)));
  // `button 'Save'`: only tried when nothing has that very name.
  if (whole.subject.kind === 'name' && !target.includes('"') && requoted !== target) {
    const meant = requoted.length <= MAX_TARGET ? parseTarget(requoted) : undefined;
    return { readings: [whole, ...(meant && 'readings' in meant ? meant.readings.slice(0, -1) : [])] };
  }
  return {
    readings:
      whole.subject.kind === 'name' && whole.subject.name !== target ? [whole, literal(target)] : [whole],
  };
}

export function refsIn(targets: string[]): number[] {
  return targets.flatMap((target) => {
    const parsed = parseTarget(target);
    return 'ref' in parsed ? parsed.ref : [];
  });
}

function literal(name: string): Query {
  return { subject: { kind: 'name', name } };
}

function subjectOf(text: string): Subject {
  if (/^css=/i.test(text)) return { kind: 'css', selector: text.slice('css='.length).trim() };
  const match = ROLE_AND_NAME.exec(text);
  return match?.[2]
    ? { kind: 'name', name: unquote(match[2]), role: match[1]?.toLowerCase() }
    : { kind: 'name', name: text };
}

function unquote(quoted: string): string {
  try {
    return String(JSON.parse(quoted));
  } catch {
    // A stray backslash or a raw line break is meant as it stands.
    return quoted.slice(1, -1);
  }
}

/** The target that `parseTarget` reads as this query. */
export function formatTarget({ subject, within }: Query): string {
  return within === undefined
    ? spellSubject(subject)
    : `${spellSubject(subject)} in ${JSON.stringify(within)}`;
}

function spellSubject(subject: Subject): string {
  if (subject.kind === 'css') return `css=${subject.selector.trim()}`;
  if (subject.kind === 'role') return subject.role;
  return `${subject.role ? `${subject.role} ` : ''}${JSON.stringify(subject.name)}`;
}
