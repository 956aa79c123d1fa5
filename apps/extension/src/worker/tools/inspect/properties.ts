/** Facts about CSS properties that neither CDP nor the DOM tells. */

const INHERITED = new RegExp(
  `^(?:${[
    '--.*',
    '(?:accent-|caret-)?color|color-(?:scheme|interpolation.*|rendering)|forced-color-adjust|print-color-adjust',
    'font-.*|line-(?:height|break)|(?:letter|word)-spacing|word-break|overflow-wrap|white-space-collapse',
    'text-(?:align.*|anchor|autospace|combine-upright|decoration-skip-ink|emphasis.*|indent|justify|orientation)',
    'text-(?:rendering|shadow|size-adjust|spacing-trim|transform|underline.*|wrap.*)',
    'hyphens|hyphenate-.*|tab-size|quotes|orphans|widows|direction|writing-mode|ruby-.*|math-.*',
    'visibility|cursor|pointer-events|interactivity|interpolate-size|scrollbar-color|image-(?:rendering|orientation)',
    'list-style-.*|border-collapse|caption-side|empty-cells',
    'fill.*|stroke.*|marker-.*|paint-order|clip-rule|shape-rendering|dominant-baseline',
    '-webkit-(?:text-(?:fill|stroke|security).*|font-smoothing|tap-highlight-color|border-.*-spacing)',
  ].join('|')})$`,
);

export function isInherited(longhand: string): boolean {
  return INHERITED.test(longhand);
}

export interface Flow {
  writingMode: string;
  direction: string;
}

/** The physical longhand that a logical one competes with: `margin-inline-start` is `margin-left` in English text. */
export function physicalName(longhand: string, { writingMode, direction }: Flow): string {
  if (longhand.startsWith('--')) return longhand;
  const isVertical = /^(vertical|sideways)/.test(writingMode);
  const across = isVertical ? ['top', 'bottom'] : ['left', 'right'];
  const isReversed = (direction === 'rtl') !== (writingMode === 'sideways-lr');
  const inline = isReversed ? across.toReversed() : across;
  const block = !isVertical
    ? ['top', 'bottom']
    : writingMode.endsWith('rl')
      ? ['right', 'left']
      : ['left', 'right'];
  const side = (axis: string, end: string) => (axis === 'inline' ? inline : block)[end === 'start' ? 0 : 1];
  const isHorizontal = (axis: string) => (axis === 'inline') !== isVertical;
  return longhand
    .replace(/(inline|block)-(start|end)/, (_, axis, end) => `${side(axis, end)}`)
    .replace(/^inset-/, '')
    .replace(/(inline|block)-size$/, (_, axis) => (isHorizontal(axis) ? 'width' : 'height'))
    .replace(/(?<=^overflow-|^overscroll-behavior-)(inline|block)$/, (axis) =>
      isHorizontal(axis) ? 'x' : 'y',
    )
    .replace(/(?<=^border-)(start|end)-(start|end)/, (_, first, second) => {
      const corner = [side('block', first), side('inline', second)];
      return (isVertical ? corner.reverse() : corner).join('-');
    });
}
