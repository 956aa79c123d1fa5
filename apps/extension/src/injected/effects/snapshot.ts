import { diffArrays } from 'diff';
import { REF_MARK } from '../../shared/text.js';
import { childrenOf, focusedElement, inheritedFlag, parentOf } from '../dom/flat-tree.js';
import { ElementCache, type PageMemory } from '../element-cache.js';
import type { Line } from '../outline/lines.js';
import { ViewportScope } from '../outline/viewport.js';
import { type Scope, Walker } from '../outline/walker.js';
import type { Cause, Mutations } from './mutations.js';

/** Up to this many elements, walking the whole page takes a few milliseconds. */
const SMALL_PAGE = 800;
const VIEWPORT_MARGIN = 200;
/** How many changed blocks outside the viewport are looked at. */
const MAX_OFFSCREEN_BLOCKS = 300;

/**
 * The outline around an action. On a large page that is the viewport, whatever mutated, and what the
 * snapshot before had in view, so its cost does not grow with the page. Mutations alone would miss what
 * a style sheet shows on `:hover` or `:checked`.
 */
export class Snapshot {
  readonly lines: Line[] = [];
  readonly focused = focusedElement();
  readonly selection = selectedText();
  readonly whole: boolean;
  /** About how many elements the page has. */
  readonly size: number;
  /** More changed outside the viewport than was looked at. */
  incomplete = false;
  /** Each element that the walk visited, and whether it was shown. */
  readonly #visited = new Map<Element, boolean>();
  readonly #inView: Element[] = [];

  constructor(
    memory: PageMemory,
    private readonly mutations: Mutations,
    before: Snapshot | undefined,
  ) {
    let size = document.getElementsByTagName('*').length;
    for (const root of mutations.roots)
      if (root !== document && size <= SMALL_PAGE) size += root.querySelectorAll('*').length;
    this.size = size;
    this.whole = size <= SMALL_PAGE;
    const scope: Scope = {
      ...(this.whole ? {} : this.#window(before)),
      visited: (element, shown) => this.#visited.set(element, shown),
      onShadowRoot: mutations.watch,
    };
    const walker = new Walker(new ElementCache(memory), { scope });
    for (let line = walker.next(); line; line = walker.next()) this.lines.push(line);
    if (this.whole) this.#inView = this.lines.map(({ owner }) => owner);
  }

  /**
   * A test of whether this snapshot would hold a line, had it been on the page. If not, the line may only have
   * scrolled into view. Like the other tests here, it holds until the page changes.
   */
  wouldHold(): (line: Line) => boolean {
    const [covered, isNewContent] = [this.#covered(), this.#isNewContent()];
    return (line) => covered(line.owner) || line.nodes.some(isNewContent);
  }

  /** A test of whether this snapshot looked at the place of an earlier one's line. */
  covers(): (line: Line) => boolean {
    const covered = this.#covered();
    return ({ owner }) => !owner.isConnected || covered(owner);
  }

  #covered(): (block: Element) => boolean {
    const hidden = inheritedFlag((element) => this.#visited.get(element) === false);
    return (block) => this.whole || this.#visited.has(block) || hidden.of(block);
  }

  /** Tests whether a node was added, or is in a changed element that this snapshot skipped and may have been hidden. */
  #isNewContent(): (node: Node) => boolean {
    const isNew = (node: Node) => {
      const touch = this.mutations.touched.get(node);
      return !!touch && (touch.fresh || (node instanceof Element && !this.#visited.has(node)));
    };
    const inNewContent = inheritedFlag(isNew);
    return (node) =>
      node instanceof Element ? inNewContent.of(node) : isNew(node) || inNewContent.of(parentOf(node));
  }

  #window(before: Snapshot | undefined): Scope {
    const viewport = new ViewportScope(VIEWPORT_MARGIN);
    let budget = MAX_OFFSCREEN_BLOCKS;
    if (before) {
      this.incomplete = this.mutations.overflowed;
      for (const block of before.#inView) if (block.isConnected) viewport.keep(block);
      for (const node of this.mutations.touched.keys()) {
        const element = node instanceof Element ? node : parentOf(node);
        if (element?.isConnected) viewport.keep(element);
      }
    }
    if (this.focused) viewport.keep(this.focused);
    const changed = new Set<Element | null>();
    const isNewContent = before && this.mutations.touched.size > 0 ? before.#isNewContent() : undefined;
    return {
      childrenOf: (element) =>
        changed.has(element) && element.childElementCount < budget
          ? childrenOf(element)
          : viewport.childrenOf(element),
      admits: (block, style) => {
        if (isNewContent?.(block)) changed.add(block);
        if (viewport.inView(block, style)) return this.#inView.push(block) > 0;
        if (viewport.admits(block, style)) return true;
        if (!changed.has(block)) return false;
        this.incomplete ||= budget <= 0;
        return budget-- > 0;
      },
    };
  }
}

/** What is selected, in the focused field or in the page. */
function selectedText(): string {
  const field = focusedElement();
  const native = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (native && field.selectionStart !== null)
    return field.value.slice(field.selectionStart, field.selectionEnd ?? 0);
  const selection = getSelection();
  return selection?.type === 'Range' ? String(selection) : '';
}

export interface LineChange {
  mark: '+' | '~' | '-';
  line: Line;
  /** The page keeps making this change by itself, as a clock does. */
  ambient: boolean;
  /** The same line was somewhere else before. */
  moved?: boolean;
  /** For the first of a run of new lines: the line above it, or '' at the top. */
  follows?: string;
}

/** Past this many edits the page has been replaced, and a finer difference would only cost time. */
const MAX_EDITS = 300;
const CLOCK = /\d:\d\d|\d{10,}|\d ?sec(ond)?s?\b/;

/** The lines that appeared, changed or went, in reading order. */
export function diffSnapshots(before: Snapshot, after: Snapshot, mutations: Mutations): LineChange[] {
  const old = before.lines.filter(after.covers());
  const [wouldHold, causeOf] = [before.wouldHold(), mutations.causes()];
  const oldTexts = new Set(old.map(({ text }) => text));
  const now = after.lines.filter((line) => oldTexts.has(line.text) || wouldHold(line));
  const edits = diffArrays(old, now, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS });
  const newTexts = new Set(now.map(({ text }) => text));
  const removed =
    edits?.flatMap((edit) => (edit.removed ? edit.value : [])) ??
    old.filter(({ text }) => !newTexts.has(text));
  const added =
    edits?.flatMap((edit) => (edit.added ? edit.value : [])) ?? now.filter(({ text }) => !oldTexts.has(text));

  const unpaired = new Set(removed);
  const changes: LineChange[] = [];
  const [addedLines, removedByText] = [new Set(added), new Map(removed.map((line) => [line.text, line]))];
  for (const [index, line] of now.entries()) {
    if (!addedLines.has(line)) continue;
    const same = removedByText.get(line.text);
    const moved = !!same && same.owner === line.owner && unpaired.has(same);
    const former = moved ? same : formerOf(line, unpaired);
    if (former) unpaired.delete(former);
    // A line that only scrolled into view can look new when the same words stand elsewhere.
    if (!former && !wouldHold(line)) continue;
    const above = now[index - 1];
    const follows = (moved || !former) && !(above && addedLines.has(above)) ? (above?.text ?? '') : undefined;
    const ambient = isAmbient(
      line,
      moved ? undefined : former,
      line.nodes.flatMap((node) => causeOf(node) ?? []),
    );
    changes.push({ mark: former ? '~' : '+', line, ambient, moved, follows });
  }
  const touched = [...mutations.touched].filter(([node]) => node.isConnected);
  const onlyAmbient =
    touched.length > 0 &&
    touched.every(([, { rhythm }]) => rhythm === 'steady') &&
    changes.every(({ ambient }) => ambient);
  for (const line of unpaired) changes.push({ mark: '-', line, ambient: onlyAmbient });
  return changes;
}

/** The line that this one was before: it shares a node or, with its text replaced, has the same block. */
function formerOf(line: Line, removed: Set<Line>): Line | undefined {
  let sameBlock: Line | undefined;
  for (const old of removed) {
    if (old.text === line.text || old.owner !== line.owner) continue;
    if (old.nodes.some((node) => line.nodes.includes(node))) return old;
    if (!old.nodes.some((node) => node.isConnected)) sameBlock ??= old;
  }
  return sameBlock;
}

function isAmbient(line: Line, former: Line | undefined, causes: Cause[]): boolean {
  const onlyDigits = former !== undefined && withoutDigits(former.text) === withoutDigits(line.text);
  if (causes.length === 0) return false;
  const direct = causes.some(({ touch }) => touch.direct);
  if (causes.every(({ touch }) => touch.rhythm === 'steady')) return onlyDigits || !direct;
  // At a clock's first ticks, it is not yet known to change by itself.
  return (
    onlyDigits && CLOCK.test(line.text) && (!direct || causes.every(({ touch }) => touch.rhythm !== 'none'))
  );
}

function withoutDigits(text: string): string {
  return text
    .replace(REF_MARK, (_, id: string) => String.fromCodePoint(0x10000 + (Number(id) % 0xf0000)))
    .replace(/\d+/g, '0');
}
