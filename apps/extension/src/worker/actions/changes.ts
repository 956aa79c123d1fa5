import type { ChangeLine } from '@nexus/protocol';
import type { Change } from '../../injected/effects/effects.js';
import { quote, shorten } from '../../shared/text.js';
import type { Frame } from '../browser/frames.js';
import { readChildIn } from '../page/frame-elements.js';
import type { Page } from '../page/page.js';
import type { ToolReport } from '../page/report.js';
import { Outline } from '../read/outline.js';
import type { Baseline, FrameEffect } from './wait-for-effects.js';

export const MAX_CHANGE_CHARS = 2000;
const MAX_BRIEF_CHANGE_CHARS = 400;
const MAX_EARLIER_CHARS = 800;
/** What went matters less than what came: a few lines tell which part it was. */
const MAX_WENT = 3;
const MAX_AMBIENT = 2;
/** When more has moved, the list was sorted, and single places tell nothing. */
const MAX_PLACED = 3;

/** Lines that appeared (`+`), changed (`~`) or went (`-`), within a budget, with a count of the rest. */
export async function changeLines(
  page: Page,
  effects: FrameEffect[],
  {
    hideOwn = false,
    maxChars = page.call.step?.brief ? MAX_BRIEF_CHANGE_CHARS : MAX_CHANGE_CHARS,
    ambient = true,
    placed = false,
  } = {},
): Promise<ChangeLine[]> {
  const all = effects
    .flatMap(({ frame, value }) => value.changes.map((change) => ({ ...change, frame })))
    .filter((change) => !(hideOwn && change.own && !change.invalid));
  const came = all.filter((change) => !change.ambient && change.mark !== '-');
  const went = all.filter((change) => !change.ambient && change.mark === '-');

  const lines: ChangeLine[] = [];
  let room = maxChars - (went.length > 0 ? maxChars / 8 : 0);
  const margin = Math.min(...came.map((change) => textOf(change).search(/\S/)));
  const runs = came.filter(({ moved, follows }) => (moved || placed) && follows !== undefined);
  let shown = 0;
  for (const change of came) {
    const text = textOf(change).slice(margin);
    if (text.length > room && shown > 0) break;
    const place = change.follows ? `now after ${quote(change.follows)}:` : 'now first:';
    const added = [
      ...(runs.length <= MAX_PLACED && runs.includes(change) ? [remark(place)] : []),
      { mark: change.mark, text: shorten(text, room) },
      ...(await frameContent(page, change.frame, change, room - text.length)),
    ];
    lines.push(...added);
    // Each line also has its mark, a space and a line break.
    for (const { text } of added) room -= text.length + 3;
    shown++;
  }
  if (shown < came.length || effects.some(({ value }) => value.incomplete)) {
    const more = shown < came.length ? `${came.length - shown} or more further lines` : 'more may have';
    lines.push(remark(`${more} changed; browser_read_page has all`));
  }
  const wentShown = went.slice(0, went.length === MAX_WENT + 1 ? undefined : MAX_WENT);
  lines.push(...wentShown.map(briefLine));
  if (wentShown.length < went.length)
    lines.push(remark(`and ${went.length - wentShown.length} more lines went`));

  const restless = ambient ? all.filter((change) => change.ambient && change.mark !== '-') : [];
  if (restless.length > 0) {
    const count = restless.length > MAX_AMBIENT ? ` (${restless.length} lines)` : '';
    lines.push(remark(`changing by itself${count}:`), ...restless.slice(0, MAX_AMBIENT).map(briefLine));
  }
  return lines;
}

/** What happened between the last result and this call. */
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
