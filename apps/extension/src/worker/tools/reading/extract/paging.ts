import { ToolError } from '@nexus/protocol';
import type { ListShape } from '../../../../injected/content/rows/recognition.js';
import { shorten } from '../../../../shared/text.js';
import { DocumentGone, ignoreCodes, ignoreGone } from '../../../browser/errors.js';
import type { Frame } from '../../../browser/frames.js';
import { type Handle, type Page, wholePage } from '../../../page/page.js';
import { MAX_CHARS, MAX_ROWS, type PageOfRows, RowReader } from '../../../read/rows.js';
import type { Ending, Harvest } from './harvest.js';
import { type Control, clickNext, NextControl } from './next-control.js';

const DEFAULT_MAX_PAGES = 100;
/** How long a page that shows no sign of work gets to bring new rows. */
const QUIET_MS = 2500;
/** The same while it shows a spinner, or waits for an answer. */
const BUSY_MS = 20_000;
/** How long the control may take to come back after new rows. */
const CONTROL_MS = 600;
/** New rows count once they have stayed the same for this long. Rows that never do are read after `QUIET_MS`. */
const STEADY_MS = 60;

interface ListState {
  handle: Handle;
  size: number;
  digest: number;
  isBusy: boolean;
}

/** A click or scroll whose rows have not come yet. */
interface Turn {
  /** What the result calls it. */
  name: string;
  control?: Control;
  requestSerial: number;
  loaderId: string | undefined;
  began: number;
  lastBusy: number;
  /** What else the click led to, such as a new tab. */
  events: string[];
}

/** Goes through the pages of a list. It can pause between any two steps, and never repeats a click. */
export class Paging {
  readonly #run = crypto.randomUUID();
  #shape!: ListShape;
  #frame!: Frame;
  #next: NextControl | ToolError | undefined;
  /** The list as it was when its last reading began. */
  #read: ListState | undefined;
  #reader: RowReader | undefined;
  #turn: Turn | undefined;
  #hasGrown = false;

  private constructor(
    private readonly harvest: Harvest,
    private readonly maxPages: number,
  ) {}

  static async start(
    page: Page,
    list: Handle,
    harvest: Harvest,
    next?: string,
    maxPages = DEFAULT_MAX_PAGES,
  ) {
    const paging = new Paging(harvest, maxPages);
    paging.#frame = list.frame;
    paging.#shape = await wholePage(page).ask(list, 'followList', list.id, paging.#run);
    paging.#next = next === undefined ? undefined : await NextControl.at(page, next, list);
    const state = (await paging.#look(page)).list;
    if (!state) throw new DocumentGone();
    await paging.#beginReading(page, state);
    return paging;
  }

  /** A click or scroll is under way, so the tab's address may change by itself. */
  get isTurning(): boolean {
    return !!this.#turn;
  }

  /** Returns why the list has ended, or undefined if the time `until` comes first. */
  async advance(page: Page, until: number): Promise<Ending | undefined> {
    while (Date.now() < until) {
      const step = this.#reader
        ? this.#finishReading(page, this.#reader, until)
        : this.#turn
          ? this.#awaitRows(page, this.#turn)
          : this.#turnPage(page);
      const ending = await step.catch((error: unknown) => {
        // The page replaced the list or its document meanwhile, and the new one is looked for.
        const isReplaced = error instanceof DocumentGone || ToolError.from(error).code === 'STALE_REF';
        if (!isReplaced || !this.#turn || Date.now() - this.#turn.began > BUSY_MS) throw error;
        if (this.#reader) this.#reader = this.#read = undefined;
        return undefined;
      });
      if (ending) return ending;
    }
    return undefined;
  }

  async #look(page: Page): Promise<{ list?: ListState; loading: boolean }> {
    const frames = page.frames();
    const ask = (frame: Frame) => wholePage(page).ask(frame, 'listState', this.#shape, this.#run);
    const answers = await page.askAll(frames.includes(this.#frame) ? [this.#frame] : frames, ask);
    const loading = answers.some(({ value }) => value.loading);
    for (const { frame, value } of answers)
      if (value.list) return { list: { ...value.list, handle: page.handle(frame, value.list.id) }, loading };
    return { loading };
  }

  async #control(page: Page, list: ListState): Promise<Control | undefined> {
    return this.#next instanceof NextControl ? this.#next.find(page, list.handle) : undefined;
  }

  async #beginReading(page: Page, list: ListState): Promise<void> {
    const control = await this.#control(page, list).catch(ignoreCodes('TARGET_AMBIGUOUS'));
    this.#reader = await RowReader.start(
      page,
      list.handle,
      this.harvest.pages === 0 ? this.harvest.maxRows : MAX_ROWS,
      {
        run: this.#run,
        item: this.#shape.item,
        control: control?.place === 'inside' ? control.handle.id : undefined,
      },
    );
    this.#read = list;
  }

  async #finishReading(page: Page, reader: RowReader, until: number): Promise<Ending | undefined> {
    const { harvest } = this;
    if (!(await reader.advance(page, until))) return undefined;
    const rows = await reader.finish(page);
    this.#reader = undefined;
    const turn = this.#turn;
    if (turn && isEmptyNotice(rows)) return undefined;
    if (turn && rows.hasHeaders && !harvest.merge.sharesColumn(rows.columns))
      return { reason: `${turn.name} led to a table with other columns`, complete: false };
    const before = harvest.merge.count;
    const outcome = harvest.add(rows);
    if (outcome === 'earlier')
      return this.#leadsNowhere(`${turn?.name ?? 'the list'} led back to rows that were read`);
    if (outcome === 'same' && harvest.pages > 0) return undefined;
    if (turn || harvest.pages === 0) harvest.pages++;
    if (turn) this.#hasGrown = rows.onlyAdded || harvest.merge.count - before < rows.rows.length;
    this.#turn = undefined;
    page.call.progress(harvest.progress);
    return !rows.done || harvest.chars >= MAX_CHARS || harvest.isFull ? { complete: false } : undefined;
  }

  async #turnPage(page: Page): Promise<Ending | undefined> {
    const began = Date.now();
    let control: Control | undefined;
    let list: ListState | undefined;
    for (const { serial } = page.tab.requests; ; await pause(page)) {
      const now = await this.#look(page);
      list = now.list;
      if (!list) return { reason: 'the list went away', complete: false };
      // Some pages draw their rows in several goes.
      if (list.size > (this.#read?.size ?? 0)) return void (await this.#beginReading(page, list));
      control = await this.#control(page, list);
      if (!(this.#next instanceof NextControl) || (control && !control.isOff)) break;
      const isBusy = now.loading || page.tab.requests.openSince(serial).length > 0;
      if (Date.now() - began > (isBusy ? QUIET_MS : CONTROL_MS)) {
        if (isBusy && control)
          return { reason: `${control.title} is disabled, but the page is still loading`, complete: false };
        break;
      }
    }
    if (this.#next instanceof ToolError)
      return { reason: `next was not found. ${this.#next.message}`, complete: false };
    if (control?.isOff) return this.#atEnd(`${control.title} is disabled`);
    const successor = !control && this.#next && (await this.#next.successor(page, list.handle));
    if (successor) return { reason: `next is gone, but ${successor} is in its place`, complete: false };
    // A list may offer "Load more" once, and from then on grow as it is scrolled.
    if (this.#next && !control && !this.#hasGrown) return this.#atEnd('the last page has no next control');
    if (this.harvest.pages >= this.maxPages)
      return { reason: `maxPages is ${this.maxPages}, and more may follow`, complete: false };

    const { requests, navigation } = page.tab;
    const turn: Turn = {
      name: control?.title.replace(/ \[e\d+\]/, '') ?? 'scrolling to the end',
      control,
      requestSerial: requests.serial,
      loaderId: navigation.attempt?.loaderId,
      began: Date.now(),
      lastBusy: Date.now(),
      events: [],
    };
    if (control) {
      const report = await clickNext(page, control, () => {
        this.#turn = turn;
      });
      turn.events = [...(report.notes ?? []), ...(report.events ?? [])];
    } else {
      this.#turn = turn;
      requests.startAction();
      await page.ask(list.handle, 'scrollToLastRow', list.handle.id, this.#shape);
    }
    turn.began = turn.lastBusy = Date.now();
    return undefined;
  }

  /** Looks once whether the turn has brought other rows, and then begins to read them. */
  async #awaitRows(page: Page, turn: Turn): Promise<Ending | undefined> {
    const { navigation, requests } = page.tab;
    const waited = Date.now() - turn.began;
    const late = () =>
      new ToolError('TIMEOUT', `After ${turn.name}, the page was still loading after ${BUSY_MS / 1000} s.`);
    if (navigation.pending) {
      if (waited > BUSY_MS) throw late();
      await page.until(() => !navigation.pending, STEADY_MS * 4);
      return undefined;
    }
    await page.approveRead();
    page.checkLoaded();
    const { attempt } = navigation;
    if (attempt && attempt.loaderId !== turn.loaderId && (attempt.status ?? 0) >= 400)
      throw new ToolError(
        'NAVIGATION_FAILED',
        `${page.call.gate.displayAddress(attempt.url)} answered with HTTP ${attempt.status}.`,
      );

    const isWaiting = requests.openSince(turn.requestSerial).length > 0 || navigation.phase === 'loading';
    const { list, loading } = await this.#look(page);
    const hasChanged = list && list.size > 0 && list.digest !== this.#read?.digest;
    if (hasChanged && !list.isBusy && (!isWaiting || waited > QUIET_MS)) {
      await page.until(() => false, STEADY_MS);
      const after = (await this.#look(page)).list;
      const isOverdue = waited > BUSY_MS + QUIET_MS;
      if (after && !isOverdue && (after.digest === list.digest || waited > QUIET_MS))
        return void (await this.#beginReading(page, after));
    }
    if (isWaiting || loading) turn.lastBusy = Date.now();
    if (Date.now() - turn.lastBusy < QUIET_MS && waited < BUSY_MS) return void (await pause(page));

    const [failed] = requests.failedSince(turn.requestSerial);
    if (failed)
      throw new ToolError('NAVIGATION_FAILED', `After ${turn.name}, ${shorten(failed, 200)} failed.`);
    if (isWaiting || loading) throw late();
    if (!list) return { reason: `${turn.name} led to a page without this list`, complete: false };
    return this.#leadsNowhere([`${turn.name} brought no new rows`, ...turn.events].join('; '));
  }

  /** A control that has never worked may be the wrong one. */
  #leadsNowhere(reason: string): Ending {
    const { pages, merge } = this.harvest;
    const ending = this.#atEnd(reason);
    return { ...ending, complete: ending.complete && (pages > 1 || !this.#next) && !merge.isMonotonous };
  }

  #atEnd(reason: string): Ending {
    const isNumbered = this.#next instanceof NextControl && this.#next.isNumbered;
    if (isNumbered)
      return { reason: 'next names one page, and not the control that leads on from each', complete: false };
    return { reason, complete: true, scrolled: !this.#turn?.control && !!this.#turn };
  }
}

/** A table past its last page may have one row that says "No results". */
function isEmptyNotice({ rows, columns, isTable }: PageOfRows): boolean {
  return isTable && columns.length > 1 && rows.length === 1 && rows[0]?.cells.length === 1;
}

/** Waits for the page to change, but not so briefly that a page which always does gets no time to run. */
async function pause(page: Page): Promise<void> {
  const changed = page.abortOnNavigation().ask(page.top, 'nextChange', 150).catch(ignoreGone);
  await Promise.all([changed, page.until(() => false, 30)]);
}
