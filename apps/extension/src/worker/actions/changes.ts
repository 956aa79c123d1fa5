import type { ChangeLine } from '@nexus/protocol';
import type { Change } from '../../injected/effects/effects.js';
import { nameKey, quote, shorten } from '../../shared/text.js';
import type { Frame } from '../browser/frames.js';
import { readChildIn } from '../page/frame-elements.js';
import type { Page } from '../page/page.js';
import type { ToolReport } from '../page/report.js';
import { Outline } from '../read/outline.js';
import type { Baseline, FrameEffect } from './wait-for-effects.js';

export const MAX_CHANGE_CHARS = 2000;
const MAX_BRIEF_CHANGE_CHARS = 400;
const MAX_EARLIER_CHARS = 800;
/** Removed lines matter less than added ones. A few are enough to show which part of the page is gone. */
const MAX_REMOVED = 3;
const MAX_AMBIENT = 2;
/** If more runs of lines than this have moved, the list was sorted, and their positions are not worth reporting. */
const MAX_POSITIONS = 3;
export const FOCUS_NOTE = 'focus is on';
export const WENT = 'more lines went';
const BRIEFLY = 'shown for a moment:';

interface ChangeOptions {
  hideOwn?: boolean;
  maxChars?: number;
  ambient?: boolean;
  showPositions?: boolean;
  /** After a wait: the text that was waited for, or ''. Output that arrives bit by bit is then no ticker. */
  awaited?: string;
}

/** Lists the added (`+`), changed (`~`) and removed (`-`) lines that fit in `maxChars`, and counts the rest. */
export async function changeLines(
  page: Page,
  effects: FrameEffect[],
  {
    hideOwn = false,
    maxChars = page.call.step?.brief ? MAX_BRIEF_CHANGE_CHARS : MAX_CHANGE_CHARS,
    ambient = true,
    showPositions = false,
    awaited,
  }: ChangeOptions = {},
): Promise<ChangeLine[]> {
  const isAwaited = (change: Change) => !!awaited && nameKey(textOf(change)).includes(nameKey(awaited));
  const isOutput = (change: Change) => awaited !== undefined && (change.mark === '+' || isAwaited(change));
  const all = effects
    .flatMap(({ frame, value }) =>
      value.changes.map((change) => ({ ...change, frame, ambient: change.ambient && !isOutput(change) })),
    )
    .filter((change) => !(hideOwn && change.own && !change.invalid));
  const addedOrChanged = all.filter((change) => !change.ambient && change.mark !== '-');
  const removed = all.filter((change) => !change.ambient && change.mark === '-');

  const lines: ChangeLine[] = [];
  let room = maxChars - (removed.length > 0 ? maxChars / 8 : 0);
  const indent = Math.min(...addedOrChanged.map((change) => textOf(change).search(/\S/)));
  const runs = addedOrChanged.filter(
    ({ moved, follows }) => (moved || showPositions) && follows !== undefined,
  );
  let shown = 0;
  for (const change of addedOrChanged) {
    const text = textOf(change).slice(indent);
    if (text.length > room && shown > 0) break;
    const place = change.follows ? `now after ${quote(change.follows)}:` : 'now first:';
    const next = [
      ...(runs.length <= MAX_POSITIONS && runs.includes(change) ? [remark(place)] : []),
      { mark: change.mark, text: shorten(text, room) },
      ...(await frameContent(page, change.frame, change, room - text.length)),
    ];
    lines.push(...next);
    // Each line also has its mark, a space and a line break.
    for (const { text } of next) room -= text.length + 3;
    shown++;
  }
  if (shown < addedOrChanged.length || effects.some(({ value }) => value.incomplete)) {
    const more =
      shown < addedOrChanged.length
        ? `${addedOrChanged.length - shown} or more further lines`
        : 'more may have';
    lines.push(remark(`${more} changed; browser_read_page has all`));
  }
  const awaitedAt = addedOrChanged.findIndex(isAwaited);
  const cutOff = awaitedAt >= shown && addedOrChanged[awaitedAt];
  if (cutOff) lines.push(remark('among them:'), { mark: cutOff.mark, text: textOf(cutOff).trim() });
  const removedShown = removed.slice(0, removed.length === MAX_REMOVED + 1 ? undefined : MAX_REMOVED);
  lines.push(...removedShown.map(briefLine));
  if (removedShown.length < removed.length)
    lines.push(remark(`and ${removed.length - removedShown.length} ${WENT}`));

  const ambientChanges = ambient ? all.filter((change) => change.ambient && change.mark !== '-') : [];
  if (ambientChanges.length > 0) {
    const count = ambientChanges.length > MAX_AMBIENT ? ` (${ambientChanges.length} lines)` : '';
    lines.push(remark(`changing by itself${count}:`), ...ambientChanges.slice(0, MAX_AMBIENT).map(briefLine));
  }
  const brief = effects.flatMap(({ value }) => value.briefTexts ?? []);
  if (brief.length > 0)
    lines.push(remark(BRIEFLY), ...brief.map((text): ChangeLine => ({ mark: '+', text })));
  return lines;
}

/** Returns the messages among a report's changes that the page no longer shows. */
export function briefTexts(changes: ChangeLine[] = []): string[] {
  const start = changes.findIndex(({ mark, text }) => mark === '#' && text === BRIEFLY);
  return start < 0 ? [] : changes.slice(start + 1).map(({ text }) => text);
}

/** Returns what changed between the previous result and this call. */
export async function earlierChanges(
  page: Page,
  { earlier, earlierEvents }: Baseline,
): Promise<ToolReport['earlier']> {
  const changes = await changeLines(page, earlier, { maxChars: MAX_EARLIER_CHARS, ambient: false });
  return { changes, events: earlierEvents };
}

function remark(text: string): ChangeLine {
  return { mark: '#', text };
}

function briefLine(change: Change): ChangeLine {
  return { mark: change.mark, text: shorten(textOf(change).trim(), 120) };
}

function textOf({ line }: Change): string {
  return typeof line === 'string' ? line : line.text;
}

async function frameContent(
  page: Page,
  frame: Frame,
  { line, mark }: Change,
  room: number,
): Promise<ChangeLine[]> {
  if (typeof line === 'string' || mark !== '+' || room < 100) return [];
  const reading = await readChildIn(page, frame, line.frame, (inner) => Outline.begin(page, inner, room));
  if ('absent' in reading) return [remark(`this frame ${reading.absent}`)];
  const part = reading.value;
  if (!part.text) return [remark('this frame is empty or still loading')];
  // Only our own notes start with `#`. In the page's text, it is escaped.
  const lines = part.text
    .split('\n')
    .map(
      (text): ChangeLine => (text.startsWith('# ') ? remark(text.slice(2)) : { mark: '+', text: ` ${text}` }),
    );
  return part.more ? [...lines, remark('this frame has more')] : lines;
}
