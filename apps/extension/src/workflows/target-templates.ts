import { parseTarget } from '../acting/target-syntax.js';
import type { Query, Subject } from '../page/targets/query.js';
import { PARAMETER_NAME } from './placeholders.js';

const PLACEHOLDER = String.raw`\{\{ *${PARAMETER_NAME} *\}\}`;
/** `button {{name}}` and `… in {{row}}`, as people write them. */
const UNQUOTED = new RegExp(`(?<=^[a-z]+ )${PLACEHOLDER}(?=$| in )|(?<= in )${PLACEHOLDER}$`, 'gu');

/** The target that `parseTarget` reads as this query. */
export function spell({ subject, within }: Query): string {
  return within === undefined
    ? spellSubject(subject)
    : `${spellSubject(subject)} in ${JSON.stringify(within)}`;
}

function spellSubject(subject: Subject): string {
  if (subject.kind === 'css') return `css=${subject.selector.trim()}`;
  if (subject.kind === 'role') return subject.role;
  return `${subject.role ? `${subject.role} ` : ''}${JSON.stringify(subject.name)}`;
}

export function quotePlaceholders(template: string): string {
  return template.trim().replace(UNQUOTED, '"$&"');
}

/** Rewrites the names or the selector in a target. They are taken out and quoted anew, so no text can change its form. */
export function rewriteTarget(
  target: string,
  rewrite: (text: string, isSelector: boolean) => string,
): string {
  const parsed = parseTarget(target);
  if ('ref' in parsed) return target;
  const { readings } = parsed;
  // Without double quotes, there is a second reading only for a bare role and for `button 'Save'`.
  const meant = target.includes('"') ? readings.find(({ subject }) => subject.kind === 'role') : readings[1];
  const query = meant ?? readings[0];
  let { subject } = query;
  if (subject.kind === 'css') subject = { ...subject, selector: rewrite(subject.selector, true) };
  if (subject.kind === 'name') subject = { ...subject, name: rewrite(subject.name, false) };
  const rewritten = spell({ subject, within: query.within && rewrite(query.within, false) });
  return rewritten === spell(query) ? target : rewritten;
}
