import { type Found, lookIfPresent } from '../acting/targets.js';
import { fieldAt } from '../acting/typing.js';
import type { Preference } from '../page/targets/query.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import { siteAt } from './decision.js';
import { confirmInput, isWatched } from './input-risks.js';
import { foreseeClick } from './risky-presses.js';

/**
 * Asks about a form before its first field is set: once for a site's secret fields, and once for its button. What only
 * appears along the way is asked about when its turn comes.
 */
export async function foreseeForm(
  page: Page,
  fields: { target: string; value: unknown }[],
  submit: string | undefined,
): Promise<void> {
  if (!isWatched(page)) return;
  const bySite = new Map<string | undefined, { frame: Frame; covers: Set<string> }>();
  for (const { target, value } of fields) {
    const found = await present(page, target, 'field');
    const field = found && (await fieldAt(page, found));
    page.call.typed.goesTo(field, value);
    if (!field?.secret || value === '') continue;
    const site = siteAt(page.tab.frames.addressOf(field.frame));
    const group = bySite.get(site) ?? { frame: field.frame, covers: new Set() };
    group.covers.add((await page.ask(field, 'asField', field.id)).subject);
    bySite.set(site, group);
  }
  for (const { frame, covers } of bySite.values()) {
    await page.permit(frame);
    await confirmInput(page, frame, {
      kind: 'secretField',
      subject: [...covers].join(', '),
      covers: [...covers],
    });
  }
  const button = submit && (await present(page, submit, 'button'));
  if (button) await foreseeClick(page, button);
}

/** A target that is wrong for now gets its error when the form reaches it. */
async function present(page: Page, target: string, prefer: Preference): Promise<Found | undefined> {
  const found = await lookIfPresent(page, target, prefer);
  return found?.hidden ? undefined : found;
}
