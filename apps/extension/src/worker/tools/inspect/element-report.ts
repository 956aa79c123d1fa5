import type { Examination } from '../../../injected/inspection/examine.js';
import { playwrightLocator } from '../../locator/playwright-locator.js';
import { ownersOf, toTabPoint } from '../../page/frame-elements.js';
import { type Handle, type Page, wholePage } from '../../page/page.js';
import { listenerLines } from './listeners.js';
import { StyleLines } from './style-lines.js';
import { StyleSheets } from './style-sheets.js';

const MAX_FINDINGS = 6;
const MAX_SUSPECTS = 3;

/** What `browser_inspect` says about an element. The first line names it. */
export async function elementReport(page: Page, handle: Handle): Promise<string[]> {
  const own = await wholePage(page).ask(handle, 'examine', handle.id);
  const findings = own.findings.map((finding) => ({ ...finding, where: handle }));
  let { point } = own;
  for (const owner of await ownersOf(page, handle.frame)) {
    const outer = await wholePage(page).ask(owner, 'examineFrame', owner.id, point);
    point = outer.point;
    for (const finding of outer.findings)
      findings.unshift({ ...finding, text: `in the frame ${outer.tag}: ${finding.text}`, where: owner });
  }

  const sheets = new StyleSheets(page);
  try {
    const linesOf = async (element: Handle) => new StyleLines(page, sheets, await sheets.stylesOf(element));
    const explained: string[] = [];
    for (const { kind, text, suspects, where } of findings.slice(0, MAX_FINDINGS)) {
      explained.push(`${kind}: ${text}`);
      for (const { id, tag, properties } of suspects.slice(0, MAX_SUSPECTS)) {
        const isNamed = (where === handle && id === handle.id) || text.includes(tag);
        explained.push(
          ...(await (await linesOf({ ...where, id })).causes(properties, isNamed ? undefined : tag)),
        );
      }
    }
    if (findings.length > MAX_FINDINGS) explained.push(`and ${findings.length - MAX_FINDINGS} more findings`);
    const isFine = findings.every(({ kind }) => !kind.startsWith('not'));
    const locator = await playwrightLocator(page, handle);
    return [
      own.title,
      ...(own.control ? [`part of ${own.control}`] : []),
      await boxLine(page, handle, own),
      ...(isFine
        ? [point ? 'visible and clickable' : 'out of view: scroll to it to learn whether anything covers it']
        : []),
      ...explained,
      ...(own.standIn ? [`a click on it goes to ${own.standIn}, which is shown in its place`] : []),
      ...(await (await linesOf(handle)).rules()),
      ...(await listenerLines(page, handle, (await sheets.stylesOf(handle)).ancestry)),
      `locator: ${locator ?? 'none that matches only this element'}`,
    ];
  } finally {
    sheets.close();
  }
}

async function boxLine(page: Page, { frame }: Handle, { box, spacing }: Examination): Promise<string> {
  if (!box) return 'box: none';
  const { x, y, scale } = await toTabPoint(page, frame, box);
  const round = (value: number) => Number(value.toFixed(1));
  const spaces = Object.entries(spacing).flatMap(([name, value]) =>
    /^(0px)?$/.test(value) ? [] : `${name} ${value}`,
  );
  return [
    `box: ${round(box.width * scale)}×${round(box.height * scale)} at ${round(x)},${round(y)}`,
    ...spaces,
  ].join(', ');
}
