import type { StepMeta } from '@nexus/protocol';
import type { AuditEntry } from './entry.js';

/** Characters that a terminal acts on or hides: escape sequences, line breaks and bidirectional marks. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** One line for the call, and one below it for each step. */
export function asText(entry: AuditEntry): string {
  const { time, client, durationMs, steps = [], stepsLeftOut } = entry;
  const call = `${time}  ${word(client).padEnd(12)}  ${columns(entry)}  ${`${durationMs} ms`.padStart(8)}`;
  const below = (label: string, text: string) => `${label.padStart(time.length + 14)}  ${text}`.trimEnd();
  return [
    call + (entry.profile ? `  in ${word(entry.profile)}` : '') + remarks(entry),
    ...steps.map((step, index) => below(`step ${index + 1}`, columns(step) + remarks(step))),
    ...(stepsLeftOut ? [below('', `and ${stepsLeftOut} more steps`)] : []),
  ].join('\n');
}

/** JSON.stringify escapes only the first 32 control codes. */
export function asJson(value: unknown): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNPRINTABLE, (found) => found.split('').map(escapeUnit).join(''));
}

function columns({ tool, site, outcome }: StepMeta): string {
  return `${word(tool).padEnd(18)}  ${word(site ?? '-').padEnd(22)}  ${word(outcome).padEnd(12)}`;
}

function remarks({ approvedBy, afterwards }: StepMeta): string {
  const approval = approvedBy ? `  approved by ${word(approvedBy)}` : '';
  if (!afterwards) return approval;
  return `${approval}  then ${word(afterwards.outcome)}${afterwards.site ? ` at ${word(afterwards.site)}` : ''}`;
}

/** Anything but a plain word is quoted, so that a name cannot pass for several columns. */
function word(text: string): string {
  return /^[\w.:@/[\]-]+$/.test(text) ? text : asJson(text);
}
