import type { ChangeLine, ResultData } from '@nexus/protocol';
import { FOCUS_NOTE, WENT } from '../actions/changes.js';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const CONTROL = new RegExp(
  String.raw`\b(?!alert|dialog)[a-z]+(?: ${QUOTED})? \[e\d+\](?: (?:expanded|collapsed|current|required|class=active|hint=${QUOTED}))*`,
  'g',
);
const LANDMARK = new RegExp(`^ *(?:navigation|main|search|form|table|menu|menubar|tablist)(?: ${QUOTED})?$`);
const MESSAGE = /^\s*(?:alert|alertdialog|dialog)\b|\[e\d+\].* (?:invalid|error)\b/;

/**
 * What is worth reading of a step that others have followed: its notes, and the text that it made appear. Any such text may be an
 * error message, since many pages do not mark theirs. Controls and removed lines only help to choose a next step.
 */
export function warningsOf(parts: ResultData, hasArrived: boolean): ResultData {
  const { summary, notes = [], page, changes, body = '', events = [], earlier } = parts;
  const lines = body.split('\n');
  const ofPage = summary
    ? lines.filter((line) => !line.startsWith('# ') && hasText(line))
    : messagesIn(lines);
  return {
    events: [...notes, ...(page?.notes ?? []), ...events.filter((event) => !event.startsWith(FOCUS_NOTE))],
    changes: newTexts(changes),
    body: hasArrived ? ofPage.join('\n') : body,
    earlier: earlier && { ...earlier, changes: newTexts(earlier.changes) },
  };
}

function newTexts(changes: ChangeLine[] = []): ChangeLine[] {
  const kept = changes.filter(({ mark, text }) =>
    mark === '#' ? !text.endsWith(WENT) : mark !== '-' && hasText(text),
  );
  const headsNothing = ({ mark, text }: ChangeLine, index: number) =>
    mark === '#' && text.endsWith(':') && (kept[index + 1]?.mark ?? '#') === '#';
  return kept.filter((line, index) => !headsNothing(line, index));
}

function hasText(line: string): boolean {
  return !LANDMARK.test(line) && /[^\s|]/.test(line.replace(CONTROL, ''));
}

/** The alerts, dialogs and invalid fields of an outline, with the lines inside them. */
function messagesIn(lines: string[]): string[] {
  let messageDepth = Infinity;
  return lines.filter((line) => {
    const depth = line.search(/\S/);
    if (depth <= messageDepth) messageDepth = MESSAGE.test(line) ? depth : Infinity;
    return depth >= messageDepth;
  });
}
