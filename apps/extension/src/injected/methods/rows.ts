import { shorten } from '../../shared/text.js';
import { collectionAt, collectionsIn } from '../content/rows/collections.js';
import { Extraction } from '../content/rows/extraction.js';
import { isSwitchedOff, likelyNext, placeBeside } from '../content/rows/pager.js';
import { digestOf, isFiller, ReadRows, scrollToEnd, showsLoadingNear } from '../content/rows/progress.js';
import { RowReader } from '../content/rows/reader.js';
import { findByShape, type ListShape, shapeOf } from '../content/rows/recognition.js';
import { visibleText } from '../content/visible-text.js';
import { closest, rootElement } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import { PageError } from '../page-error.js';
import type { MethodContext } from './context.js';

const MAX_COLLECTIONS = 4;
const MAX_SAMPLE = 60;

/** Tells the reader of one page about the extraction that it is a part of. */
export interface PageOfMany {
  /** The same for all pages of one extraction. */
  run: string;
  item: ListShape['item'];
  /** The control that leads on. A row that holds it is no data. */
  control: number | undefined;
}

/** The rows of tables and lists, and what leads to more of them. */
export function rowMethods({ memory, newCache, element }: MethodContext) {
  let extraction: Extraction | undefined;
  let lastSerial = 0;
  let paged: { run: string; read: ReadRows } | undefined;
  const running = (serial: number) => {
    if (!extraction || serial !== lastSerial)
      throw new PageError('STALE_REF', 'This cursor has expired. Extract again without it.');
    return extraction;
  };
  const rowsOf = (list: Element, { item }: ListShape) =>
    new RowReader(list, memory.secrets, item).rows().map((row) => row.element);
  let followed: { run: string; list: Element } | undefined;

  return {
    collections: (target?: number) => {
      const found =
        target === undefined ? collectionsIn(rootElement()) : [collectionAt(element(target)) ?? []].flat();
      return found.slice(0, MAX_COLLECTIONS).map(({ element: list, size, first, score }) => ({
        id: memory.ids.idOf(list),
        title: newCache().containerTitle(list, 'list'),
        size,
        sample: first ? shorten(visibleText(first, memory.secrets), MAX_SAMPLE) : '',
        score,
      }));
    },
    startRows: (id: number, page?: PageOfMany) => {
      if (page && paged?.run !== page.run) paged = { run: page.run, read: new ReadRows() };
      const control = page?.control === undefined ? undefined : element(page.control);
      const reader = new RowReader(element(id), memory.secrets, page?.item);
      extraction = new Extraction(reader, page && paged && { read: paged.read, control });
      return ++lastSerial;
    },
    moreRows: (serial: number, wanted: number) => running(serial).more(wanted),
    finishRows: (serial: number) => {
      const finished = running(serial).finish();
      extraction = undefined;
      return finished;
    },

    followList: (id: number, run: string) => {
      followed = { run, list: element(id) };
      return shapeOf(followed.list);
    },
    /** How the list that an extraction follows stands now. `list` is null if this document does not show it. */
    listState: (shape: ListShape, run: string) => {
      const known = followed?.run === run ? followed.list : undefined;
      const list = known?.isConnected && isVisible(known) ? known : findByShape(shape);
      if (!list) return { list: null, loading: showsLoadingNear(undefined) };
      followed = { run, list };
      const rows = rowsOf(list, shape).filter((row) => !isFiller(row, undefined));
      const isBusy = !!closest(list, (outer) => outer.ariaBusy === 'true');
      return {
        list: { id: memory.ids.idOf(list), size: rows.length, digest: digestOf(rows), isBusy },
        loading: isBusy || showsLoadingNear(list),
      };
    },
    scrollToLastRow: (id: number, shape: ListShape) =>
      scrollToEnd(rowsOf(element(id), shape).at(-1) ?? element(id)),
    /** @param list Undefined if it is in another frame. */
    pagerState: (id: number, list?: number) => {
      const cache = newCache();
      const control = cache.controlAround(element(id))?.element ?? element(id);
      return {
        title: cache.describe(control),
        tag: control.localName,
        href: control instanceof HTMLAnchorElement ? control.href : '',
        isOff: isSwitchedOff(control),
        place: list === undefined ? 'elsewhere' : placeBeside(control, element(list)),
      };
    },
    likelyNext: (list: number, place?: string) => {
      const control = likelyNext(element(list), place);
      return control ? newCache().describe(control) : null;
    },
  };
}
