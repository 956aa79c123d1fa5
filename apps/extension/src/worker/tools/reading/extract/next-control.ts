import { ToolError } from '@nexus/protocol';
import type { Query } from '../../../../shared/query.js';
import { parseTarget } from '../../../../shared/target-syntax.js';
import { clickOn } from '../../../actions/click.js';
import { runAction } from '../../../actions/run-action.js';
import { ignoreCodes } from '../../../browser/errors.js';
import { findTarget, locate } from '../../../locator/locate.js';
import { search } from '../../../locator/search.js';
import { markListeners } from '../../../page/mouse-listeners.js';
import { type Handle, Page, wholePage } from '../../../page/page.js';
import type { ToolReport } from '../../../page/report.js';
import { RetryableError } from '../../../page/retry.js';
import { siteAt } from '../../../policy/decision.js';

export type Control = Awaited<ReturnType<typeof examine>>;

/** The control that leads to a list's next page. It is found anew on each page, also if it was given as a ref. */
export class NextControl {
  private constructor(
    private readonly queries: Query[],
    private readonly first: Control,
    /** The first page had others of its name that lead elsewhere, such as the Next of another list. */
    private readonly hasRivals: boolean,
  ) {}

  /** Returns the error, and does not throw it, if the page has no such control: a short list has none. */
  static async at(page: Page, target: string, list: Handle): Promise<NextControl | ToolError> {
    const parsed = parseTarget(target);
    if ('ref' in parsed) {
      const handle = await locate(page, target);
      const first = await examine(page, handle, list);
      const { subjects } = await page.ask(handle, 'selectorsFor', handle.id);
      const queries = subjects.slice(0, 1).flatMap((subject) => withAnyNumber({ subject }));
      const hasRivals = (await matches(page, queries, list)).some(
        (other) => other.handle.id !== handle.id && !leadsAlike(first, other),
      );
      return new NextControl(queries, first, hasRivals);
    }
    const queries = parsed.readings.flatMap(withAnyNumber);
    const [first, ...others] = await matches(page, parsed.readings, list);
    // A pager above the list and one below it are no ambiguity.
    if (first && others.every((other) => leadsAlike(first, other)))
      return new NextControl(queries, first, false);
    const found = await findTarget(page, target);
    const handle =
      found instanceof RetryableError || found.hidden
        ? await locate(page, target).catch((error: unknown) => {
            if (error instanceof ToolError && ['TARGET_NOT_FOUND', 'NOT_ACTIONABLE'].includes(error.code))
              return error;
            throw error;
          })
        : found;
    if (handle instanceof ToolError) return handle;
    return new NextControl(queries, await examine(page, handle, list), false);
  }

  /** A control such as "Page 2" leads to one page only, so its end is not the list's. */
  get isNumbered(): boolean {
    return /^\S+ "(?:page )?\d+"/i.test(this.first.title);
  }

  /** Describes a control of another name that has taken this one's place, and seems to lead on too. */
  async successor(page: Page, list: Handle): Promise<string | null> {
    return this.hasRivals ? null : wholePage(page).ask(list, 'likelyNext', list.id, this.first.place);
  }

  /** The control as it is now, or undefined if it is gone. */
  async find(page: Page, list: Handle): Promise<Control | undefined> {
    const { first } = this;
    const all = await matches(page, this.queries, list);
    const inPlace = all.filter(({ place }) => place === first.place);
    // A row may happen to have a link of the same name.
    const candidates =
      inPlace.length > 0 || this.hasRivals ? inPlace : all.filter(({ place }) => place !== 'inside');
    const isFirst = ({ handle }: Control) =>
      handle.id === first.handle.id && handle.document === first.handle.document;
    const control = candidates.find(isFirst) ?? candidates[0];
    if (!control) return undefined;
    if (!isFirst(control) && candidates.some((other) => other !== control && !leadsAlike(control, other)))
      throw new ToolError('TARGET_AMBIGUOUS', `${candidates.length} controls are now like ${first.title}.`);
    // On the last page, many pagers leave the word and take away the link.
    const isBare =
      control.tag !== first.tag ? !/^(a|button)$/.test(control.tag) : !!first.href && !control.href;
    return { ...control, isOff: control.isOff || isBare };
  }
}

async function examine(page: Page, handle: Handle, list: Handle) {
  const state = await (handle.frame === list.frame
    ? page.ask(handle, 'pagerState', handle.id, list.id)
    : page.ask(handle, 'pagerState', handle.id));
  return { ...state, handle };
}

/** The visible matches of the first query that has any. */
async function matches(page: Page, queries: Query[], list: Handle, scanned = false): Promise<Control[]> {
  for (const query of queries) {
    const shown = (await search(page, query)).found.filter(({ hidden }) => !hidden);
    const examined = shown.map((handle) => examine(page, handle, list).catch(ignoreCodes('STALE_REF')));
    if (shown.length > 0) return (await Promise.all(examined)).filter((control) => control !== undefined);
  }
  if (scanned) return [];
  // An element may count as a control only because of its mouse listener.
  await page.askAll(page.frames(), (frame) => markListeners(page, frame));
  return matches(page, queries, list, true);
}

function leadsAlike(a: Control, b: Control): boolean {
  return (a.isOff && b.isOff) || (a.href === b.href && /^https?:[^#]*(#.+)?$/.test(a.href));
}

/** "Show 20 more" may be "Show 7 more" at the end. */
function withAnyNumber(query: Query): Query[] {
  const { subject } = query;
  if (subject.kind !== 'name' || !/\p{L}/u.test(subject.name) || !/\d/.test(subject.name)) return [query];
  return [query, { ...query, subject: { ...subject, name: subject.name.replace(/\d+/g, '*') } }];
}

/**
 * Clicks as `browser_click` does, and lists the click under its call in the panel and the audit log.
 * @param onSend Called just before the input is sent.
 */
export async function clickNext(
  { tab, call, context }: Page,
  control: Control,
  onSend: () => void,
): Promise<ToolReport> {
  const tool = 'browser_click';
  const site = siteAt(tab.frames.addressOf(control.handle.frame));
  const subject = call.secrets.maskText(control.title.replace(/ \[e\d+\]/, ''));
  const row = call.row.begin({ client: call.client, tool, subject });
  const step = { brief: true, isFollowed: true, inheritedTab: tab.id, namedTab: undefined };
  const page = new Page(tab, { ...call, step, row }, context);
  let outcome = 'ok';
  try {
    return await runAction(page, { watch: false }, async (action) => {
      await clickOn(action, control.handle, { last: true }, ({ title }) => {
        action.summary = `clicked ${title}`;
        onSend();
      });
    });
  } catch (error) {
    outcome = ToolError.from(error).code;
    throw error;
  } finally {
    row.update({ outcome, site });
    call.meta.steps = [...(call.meta.steps ?? []), { tool, site, outcome, approvedBy: call.meta.approvedBy }];
  }
}
