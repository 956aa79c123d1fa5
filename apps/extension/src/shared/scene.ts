import * as z from 'zod';
import { amountsIn } from './money.js';

/** What surrounds a control when the person is asked about it. Their answer holds only while this stays the same. */
export const Scene = z.object({
  /** The control's id in its document. */
  control: z.number(),
  /** When it was read, as `Date.now()` counts. */
  at: z.number(),
  /** The text around the control, and each line elsewhere on the page that has a sum of money. */
  lines: z.array(
    z.object({
      text: z.string(),
      /** The page keeps changing it by itself. */
      ticks: z.boolean(),
      /** It is outside the control's form, dialog or row. */
      far: z.boolean(),
      /** Stands for the real text, if `text` has a mask in it. */
      digest: z.string().optional(),
    }),
  ),
  /** The lines with a sum of money that are nearest to the control. */
  amounts: z.array(z.string()),
  /** The form's fields that have a value. `value` is masked and shortened, so `digest` stands for the real one. */
  fields: z.array(z.object({ label: z.string(), value: z.string(), digest: z.string() })),
});
export type Scene = z.infer<typeof Scene>;

/** A line or value that has come, gone or changed. */
export const Difference = z.object({ before: z.string().optional(), after: z.string().optional() });
export type Difference = z.infer<typeof Difference>;

/** Amounts come first. A clock does not count, and neither does a price ticker elsewhere on the page. */
export function differences(before: Scene, after: Scene): Difference[] {
  const lines = pairUp(before.lines, after.lines, ({ text, digest }) => digest ?? text, withoutDigits).filter(
    ([old, now]) => !(old && now && onlyTicked(old, now, after.at - before.at)),
  );
  const fields = pairUp(
    before.fields,
    after.fields,
    ({ label, digest }) => `${label}\n${digest}`,
    ({ label }) => label,
  );
  const shown = (field?: Scene['fields'][number]) => field && `${field.label}: ${field.value}`;
  const all = [
    ...fields.map(([old, now]) => ({ before: shown(old), after: shown(now) })),
    ...lines.map(([old, now]) => ({ before: old?.text, after: now?.text })),
  ];
  const hasAmount = (one: Difference) => Number(amountsIn(`${one.before} ${one.after}`).length > 0);
  return all.sort((a, b) => hasAmount(b) - hasAmount(a));
}

/** Leaves out the items that both lists have, and pairs those of the rest that are of one kind. */
function pairUp<Item>(
  before: Item[],
  after: Item[],
  identity: (item: Item) => string,
  kind: (item: Item) => string,
): [Item | undefined, Item | undefined][] {
  const unmatched = groupBy(before, identity);
  const added = after.filter((item) => !unmatched.get(identity(item))?.shift());
  const removed = groupBy([...unmatched.values()].flat(), kind);
  const pairs = added.map((item): [Item | undefined, Item] => [removed.get(kind(item))?.shift(), item]);
  return [...pairs, ...[...removed.values()].flat().map((item): [Item, undefined] => [item, undefined])];
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

type Line = Scene['lines'][number];

const withoutDigits = ({ text }: Line) => text.replace(/\d[\d.,'’]*/g, '0');

/** Until a clock has ticked a few times, the page is not known to change it by itself. */
const FIRST_TICKS_S = 4;
const CLOCK = /(\d\d?):(\d\d)(?![:\d])/;

function onlyTicked(old: Line, now: Line, elapsedMs: number): boolean {
  if (!now.far && amountsIn(old.text).join() !== amountsIn(now.text).join()) return false;
  if (now.ticks) return true;
  const [from, to] = [old, now].map(({ text }) => CLOCK.exec(text));
  if (!from || !to || old.text.replace(CLOCK, '') !== now.text.replace(CLOCK, '')) return false;
  const seconds = ([, minutes, rest]: string[]) => Number(minutes) * 60 + Number(rest);
  return Math.abs(seconds(to) - seconds(from)) <= Math.min(elapsedMs / 1000 + 1, FIRST_TICKS_S);
}
