import { quote, REF_MARK, shorten } from '../../shared/text.js';
import { nextFrame, runningAnimations } from '../dom/animation.js';
import { isFrame } from '../dom/embedded.js';
import { closest, isWithin } from '../dom/flat-tree.js';
import { isNativeField, isVisible } from '../dom/visibility.js';
import { ElementCache, type PageMemory } from '../element-cache.js';
import { showsLoading } from '../outline/lines.js';
import { type SentLine, toSentLine } from '../outline/readers.js';
import { isDisabled, isInvalid } from '../semantics/states.js';
import type { Mutations } from './mutations.js';
import { RefusedSubmits } from './refused-submit.js';
import { isSliding } from './sliding.js';
import { diffSnapshots, type LineChange, Snapshot } from './snapshot.js';

export interface Change {
  mark: '+' | '~' | '-';
  line: SentLine;
  ambient: boolean;
  /** The line is about a control that the action itself set, and whose state the tool reports. */
  own: boolean;
  /** The line ends with a disabled control. Only an `own` line has this and `invalid`. */
  disabled?: boolean;
  /** A control in the line has a value that the page refuses. */
  invalid?: boolean;
  /** The line has a control that can be expanded. */
  expandable?: boolean;
  moved?: boolean;
  /** For the first of a run of new or moved lines: the start of the line above it, or '' at the top. */
  follows?: string;
}

/** What happened in one document since it was last reported. */
export interface Effect {
  changes: Change[];
  /** More changed than `changes` lists. */
  incomplete: boolean;
  /** Something changed in the markup, whether or not the outline shows it. */
  mutated: boolean;
  /** An attribute changed right after the input, so the input caused it. */
  restyled: boolean;
  scrolled: boolean;
  /** About how many elements the document has. */
  size: number;
  /** The element that newly has the focus, unless it is a button or link that was just clicked. */
  focus?: string;
  /** The text that is newly selected, quoted. */
  selected?: string;
  /** The browser's own validation message for a form that it refused. Its bubble is not part of the page. */
  invalid?: string;
  /** The page shows that it is still loading. */
  busy: boolean;
  /** Messages that live regions showed during the action, and no longer show. */
  briefTexts?: string[];
  /** A control has newly declared itself expanded. */
  expanded?: boolean;
  /** The action operates a control that may open a popup. */
  hasPopup?: boolean;
  /** Some content is still on its way into view. */
  sliding?: boolean;
}

const MAX_SETTLE_MS = 600;
/** A script that shows a pane may leave it transparent for the length of a transition. */
const MAX_FADE_DELAY_MS = 300;
const MAX_CHANGES = 400;
/** After a change, the page has to stay quiet for this many frames: scripted animations skip some. */
const QUIET_FRAMES = 2;

/** Keeps the state of the page as the model last saw it, and tells what has changed since. */
export class EffectWatcher {
  #reported: Snapshot | undefined;
  #latest: Snapshot | undefined;
  #reportedCount = 0;
  #acted = new Set<Element>();
  #baselineDue = false;
  readonly #refused = new RefusedSubmits(() => this.mutations.inAction);

  constructor(
    private readonly memory: PageMemory,
    private readonly mutations: Mutations,
  ) {}

  /** Notes an element that the current action operates. */
  actOn(element: Element): void {
    this.#takeDueBaseline();
    this.#acted.add(element);
  }

  /** Takes the page as it is now as known. Returns what had changed since the last report. */
  takeBaseline(inAction: boolean): Effect {
    const effect = this.observe();
    // The target of the coming input may be known already.
    const acted = this.#acted;
    this.commit();
    if (inAction) this.#acted = acted;
    this.mutations.inAction = inAction;
    return effect;
  }

  /** Takes the baseline once the current request has been answered, ahead of the page's own tasks. */
  takeBaselineSoon(): void {
    this.#baselineDue = true;
    void scheduler.postTask(() => this.#takeDueBaseline(), { priority: 'user-blocking' });
  }

  #takeDueBaseline(): void {
    if (!this.#baselineDue) return;
    this.#baselineDue = false;
    this.takeBaseline(false);
  }

  /** What has changed since the last report. */
  observe(): Effect {
    this.#takeDueBaseline();
    const before = this.#reported;
    const after = new Snapshot(this.memory, this.mutations, before);
    this.#latest = after;
    const changes = before ? diffSnapshots(before, after, this.mutations) : [];
    const acted = [...this.#acted];
    const focused = before && after.focused !== before.focused ? after.focused : null;
    const clicked =
      focused &&
      acted.some((element) => isWithin(element, focused)) &&
      !focused.matches(':read-write, select');
    return {
      changes: changes.slice(0, MAX_CHANGES).map((change) => this.#toChange(change)),
      incomplete: after.incomplete || changes.length > MAX_CHANGES,
      mutated: this.mutations.changeCount !== this.#reportedCount,
      restyled: [...this.mutations.touched.values()].some(
        ({ direct, fresh, rhythm }) => direct && !fresh && rhythm === 'none',
      ),
      size: after.size,
      scrolled: this.mutations.scrolled,
      focus:
        focused && !clicked && !isFrame(focused)
          ? new ElementCache(this.memory).describe(focused)
          : undefined,
      selected: before && after.selection !== before.selection ? this.#describeSelection(after) : undefined,
      invalid: this.#describeRefusal(changes),
      busy: changes.some(({ mark, line }) => mark !== '-' && showsLoading(line)) || this.#markedBusy(),
      briefTexts: this.mutations.liveTexts.gone(before?.lines ?? []),
      expanded: [...this.mutations.expanded].some((element) => element.ariaExpanded === 'true'),
      hasPopup: acted.some((element) => closest(element, opensPopup)),
      sliding: isSliding({ changes, acted, animated: this.#animated() }, this.mutations),
    };
  }

  /** Takes the last observation as reported. */
  commit(): void {
    this.#reported = this.#latest;
    this.#reportedCount = this.mutations.changeCount;
    this.#acted = new Set();
    this.#refused.forget();
    this.mutations.forget();
    this.mutations.inAction = false;
  }

  /** Waits for a frame in which the action changes and animates nothing. Returns whether the first frame was one. */
  async settle(): Promise<boolean> {
    const began = performance.now();
    const faded = new Set<Node>();
    let wasStill = true;
    for (let quiet = 1; quiet > 0 && performance.now() < began + MAX_SETTLE_MS; ) {
      const { changeCount, scrolls } = this.mutations;
      await nextFrame();
      const animated = this.#animated();
      for (const element of animated) faded.add(element);
      const changed = changeCount !== this.mutations.changeCount || scrolls !== this.mutations.scrolls;
      const waits = this.mutations.sinceInput < MAX_FADE_DELAY_MS && this.#awaitsFade(faded);
      quiet = changed || animated.length > 0 || waits ? QUIET_FRAMES : quiet - 1;
      wasStill &&= quiet === 0;
    }
    return wasStill;
  }

  #toChange({ mark, line, ambient, moved, follows }: LineChange): Change {
    const { nodes } = line;
    const last = nodes.at(-1);
    const own =
      mark === '~' &&
      nodes.some((node) => node instanceof Element && this.#acted.has(node)) &&
      !nodes.some((node) => node instanceof Text && this.mutations.touched.has(node));
    return {
      mark,
      moved,
      follows: follows && shorten(follows.replace(REF_MARK, '').replaceAll(' []', '').trim(), 60),
      line: toSentLine(line, this.memory),
      ambient,
      own,
      expandable: nodes.some((node) => node instanceof Element && node.ariaExpanded !== null),
      ...(own && {
        disabled: last instanceof Element && isDisabled(last),
        invalid: nodes.some((node) => node instanceof Element && isInvalid(node)),
      }),
    };
  }

  #describeRefusal(changes: LineChange[]): string | undefined {
    const field = this.#refused.field((field) =>
      changes.some(({ mark, line }) => mark === '+' && line.nodes.includes(field)),
    );
    if (!field) return undefined;
    const reason =
      isNativeField(field) && !this.memory.secrets.has(field) ? field.validationMessage : 'not valid';
    return `${new ElementCache(this.memory).describe(field)}: ${quote(reason)}`;
  }

  #describeSelection({ selection, focused }: Snapshot): string | undefined {
    if (!selection.trim()) return undefined;
    return focused && this.memory.secrets.has(focused) ? '<hidden>' : quote(shorten(selection, 100));
  }

  /** The animations worth waiting for, such as a panel that slides in. A ripple on the control itself is not one. */
  #animated(): Element[] {
    return runningAnimations(this.mutations.roots, { fades: true }).flatMap(({ element, endless }) =>
      endless || [...this.#acted].some((acted) => isWithin(element, acted)) ? [] : element,
    );
  }

  /** Whether the input has left some text transparent that has not just faded out. */
  #awaitsFade(faded: Set<Node>): boolean {
    return [...this.mutations.touched].some(
      ([node, { direct }]) =>
        direct &&
        node instanceof Element &&
        !faded.has(node) &&
        getComputedStyle(node).opacity === '0' &&
        node.checkVisibility({ visibilityProperty: true }) &&
        !!node.textContent?.trim(),
    );
  }

  #markedBusy(): boolean {
    return [...this.mutations.touched.keys()].some(
      (node) => node instanceof Element && node.ariaBusy === 'true' && isVisible(node),
    );
  }
}

function opensPopup(element: Element): boolean {
  if (element.role === 'menuitem') return true;
  return (element.ariaHasPopup ?? 'false') !== 'false' && !element.matches(':read-write');
}
