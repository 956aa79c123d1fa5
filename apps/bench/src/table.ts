import { type Figure, judge, summarise, type Target } from './figures.js';

const format = (value: number) =>
  value.toLocaleString('en', {
    maximumFractionDigits: Math.abs(value) < 3 ? 2 : Math.abs(value) < 30 ? 1 : 0,
  });

function cell(samples: number[] | string | undefined): string {
  if (samples === undefined) return '';
  if (typeof samples === 'string') return 'failed';
  const { median, spread } = summarise(samples);
  return spread === 0 ? format(median) : `${format(median)} ±${format(spread / 2)}`;
}

function describe(target: Target | undefined): string {
  if (!target) return '';
  if ('ratio' in target) return `≤ ${target.ratio} × best${target.atMost ? `, ≤ ${target.atMost}` : ''}`;
  return 'atMost' in target ? `≤ ${format(target.atMost)}` : `> ${format(target.above)}`;
}

/** A Markdown table with a column for each contender that has a figure, followed by the failures. */
export function table(figures: Figure[]): string {
  const names = [...new Set(figures.flatMap(({ samples }) => Object.keys(samples)))];
  const compared = names.length > 1;
  const head = ['Work', ...names, ...(compared ? ['Ratio'] : []), 'Target', 'Outcome'];
  const rows = figures.map((figure) => {
    const { ratio, outcome = '' } = judge(figure);
    const cells = names.map((name) => cell(figure.samples[name]));
    const ratios = compared ? [ratio?.toFixed(2) ?? ''] : [];
    return [figure.label, ...cells, ...ratios, describe(figure.target), outcome];
  });
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]) =>
    `| ${cells.map((text, at) => text.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  const failures = figures.flatMap(({ samples }) =>
    Object.entries(samples).flatMap(([name, why]) =>
      typeof why === 'string' ? `\n${name} failed: ${why}` : [],
    ),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  return [...[head, rule, ...rows].map(line), ...new Set(failures)].join('\n');
}
