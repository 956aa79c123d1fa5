import { diffArrays } from 'diff';
import { REF_MARK } from '../../shared/text.js';
import type { Line } from '../outline/lines.js';
import type { Cause, Mutations } from './mutations.js';
import type { Snapshot } from './snapshot.js';

export interface LineChange {
  mark: '+' | '~' | '-';
  line: Line;
  /** The page keeps making this change by itself, as a clock does. */
  ambient: boolean;
  /** The same line stood elsewhere before. */
  moved?: boolean;
  /** For the first of a run of new lines: the line above it, or '' at the top. */
  follows?: string;
}

/** Past this many edits the page has been replaced, and a finer difference would only cost time. */
const MAX_EDITS = 300;
const CLOCK = /\d:\d\d|\d{10,}|\d ?sec(ond)?s?\b/;

/** The lines that appeared, changed or went, in reading order. */
export function difference(before: Snapshot, after: Snapshot, mutations: Mutations): LineChange[] {
  const old = before.lines.filter(after.covers());
  const [wouldHold, causeOf] = [before.wouldHold(), mutations.causes()];
  const oldTexts = new Set(old.map(({ text }) => text));
  const now = after.lines.filter((line) => oldTexts.has(line.text) || wouldHold(line));
  const parts = diffArrays(old, now, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS });
  const newTexts = new Set(now.map(({ text }) => text));
  const went =
    parts?.flatMap((part) => (part.removed ? part.value : [])) ??
    old.filter(({ text }) => !newTexts.has(text));
  const came =
    parts?.flatMap((part) => (part.added ? part.value : [])) ?? now.filter(({ text }) => !oldTexts.has(text));

  const unpaired = new Set(went);
  const changes: LineChange[] = [];
  const [cameLines, wentByText] = [new Set(came), new Map(went.map((line) => [line.text, line]))];
  for (const [index, line] of now.entries()) {
    if (!cameLines.has(line)) continue;
    const same = wentByText.get(line.text);
    const moved = !!same && same.owner === line.owner && unpaired.has(same);
    const former = moved ? same : formerOf(line, unpaired);
    if (former) unpaired.delete(former);
    // A line that only scrolled into view can look new when the same words stand elsewhere.
    if (!former && !wouldHold(line)) continue;
    const above = now[index - 1];
    const follows = (moved || !former) && !(above && cameLines.has(above)) ? (above?.text ?? '') : undefined;
    const ambient = isAmbient(
      line,
      moved ? undefined : former,
      line.nodes.flatMap((node) => causeOf(node) ?? []),
      mutations,
    );
    changes.push({ mark: former ? '~' : '+', line, ambient, moved, follows });
  }
  const touched = [...mutations.touched.keys()].filter((node) => node.isConnected);
  const onlyAmbient =
    touched.length > 0 &&
    touched.every((node) => mutations.isRestless(node)) &&
    changes.every(({ ambient }) => ambient);
  for (const line of unpaired) changes.push({ mark: '-', line, ambient: onlyAmbient });
  return changes;
}

/** The line that this one was before: it shares a node or, with its text replaced, has the same block. */
function formerOf(line: Line, went: Set<Line>): Line | undefined {
  let sameBlock: Line | undefined;
  for (const old of went) {
    if (old.text === line.text || old.owner !== line.owner) continue;
    if (old.nodes.some((node) => line.nodes.includes(node))) return old;
    if (!old.nodes.some((node) => node.isConnected)) sameBlock ??= old;
  }
  return sameBlock;
}

function isAmbient(line: Line, former: Line | undefined, causes: Cause[], mutations: Mutations): boolean {
  const onlyDigits = former !== undefined && withoutDigits(former.text) === withoutDigits(line.text);
  const restless = causes.length > 0 && causes.every(({ node }) => mutations.isRestless(node));
  const direct = causes.some(({ touch }) => touch.direct);
  if (restless) return onlyDigits || !direct;
  // A clock's first tick comes before it is known to be restless.
  return onlyDigits && causes.length > 0 && !direct && CLOCK.test(line.text);
}

function withoutDigits(text: string): string {
  return text
    .replace(REF_MARK, (_, id: string) => String.fromCodePoint(0x10000 + (Number(id) % 0xf0000)))
    .replace(/\d+/g, '0');
}
