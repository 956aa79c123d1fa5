import { Inherited, parentOf, type Root } from '../dom/flat-tree.js';
import type { SecretFields } from '../semantics/secrets.js';
import { LiveTexts } from './live-texts.js';
import { type Rhythm, Rhythms } from './rhythms.js';

/** A mutation this soon after an input event is taken as caused by it. */
const DIRECT_MS = 40;
const MAX_REMEMBERED = 500;
/** Once the tab is no longer in use, nothing of ours keeps running in it. */
const IDLE_MS = 10 * 60_000;

export interface Touch {
  /** It happened within `DIRECT_MS` of an input event. */
  direct: boolean;
  /** The node was added, or its text changed. Otherwise an attribute changed, or a child was removed. */
  fresh: boolean;
  rhythm: Rhythm;
}

export interface Cause {
  node: Node;
  touch: Touch;
}

/** How an action has been changing an element's `style` attribute. */
export interface Restyling {
  at: number;
  /** It has changed again after the input was handled, as in an animation by script. */
  continued: boolean;
}

/** Watches the document and its shadow roots, and separates an action's changes from the page's own. */
export class Mutations {
  readonly roots = new Set<Root>();
  /** What changed since `forget`. */
  readonly touched = new Map<Node, Touch>();
  /** The elements whose style the action has changed, and those that it has set to `aria-expanded`. */
  readonly restylings = new Map<Element, Restyling>();
  readonly expanded = new Set<Element>();
  readonly liveTexts: LiveTexts;
  /** More changed than `touched` holds. */
  overflowed = false;
  /** Counts the changes that the page does not keep making by itself. */
  changeCount = 0;
  inAction = false;
  /** The action has scrolled the page or a pane since `forget`. */
  scrolled = false;
  /** Counts the action's scroll events. */
  scrolls = 0;
  #lastInput = Number.NEGATIVE_INFINITY;
  #idle: ReturnType<typeof setTimeout> | undefined;
  readonly #observer = new MutationObserver((records) => this.#note(records));
  readonly #rhythms = new Rhythms();
  readonly #restyled = new WeakMap<Element, number>();
  readonly #waiting = new Set<() => void>();

  constructor(private readonly secrets: SecretFields) {
    this.liveTexts = new LiveTexts(secrets);
  }

  keepsChanging(element: Element): boolean {
    return this.#rhythms.keepsChanging(element, performance.now());
  }

  /** Starts watching, or keeps it going. */
  wake(): void {
    this.watch(document);
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      this.#observer.disconnect();
      for (const root of this.roots) root.removeEventListener('scroll', this.#noteScroll, true);
      this.roots.clear();
      this.forget();
    }, IDLE_MS);
  }

  watch = (root: Root): void => {
    if (this.roots.has(root)) return;
    this.roots.add(root);
    root.addEventListener('scroll', this.#noteScroll, { capture: true, passive: true });
    this.#observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
      attributeOldValue: true,
    });
  };

  noteInput = (): void => {
    this.#lastInput = performance.now();
  };

  get sinceInput(): number {
    return performance.now() - this.#lastInput;
  }

  forget(): void {
    this.touched.clear();
    this.restylings.clear();
    this.expanded.clear();
    this.liveTexts.forget();
    this.overflowed = this.scrolled = false;
    for (const root of this.roots) if (!root.isConnected) this.roots.delete(root);
  }

  /** Resolves at the next change, or after `maxMs`. */
  next(maxMs: number): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer);
        this.#waiting.delete(done);
        resolve();
      };
      const timer = setTimeout(done, maxMs);
      this.#waiting.add(done);
    });
  }

  /** Gives the nearest change at or above a node, until the page changes again. */
  causes(): (node: Node) => Cause | undefined {
    const at = (node: Node) => {
      const touch = this.touched.get(node);
      return touch && { node, touch };
    };
    const nearest = new Inherited<Cause | false>(
      () => false,
      (element, above) => at(element) ?? above,
    );
    return (node) => at(node) ?? (nearest.of(parentOf(node)) || undefined);
  }

  restyledLately(elements: Iterable<Element>): boolean {
    const since = performance.now() - 100;
    return [...elements].some((element) => (this.#restyled.get(element) ?? Number.NEGATIVE_INFINITY) > since);
  }

  readonly #noteScroll = ({ target }: Event): void => {
    // A text field scrolls to follow its caret.
    if (!this.inAction || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    this.scrolled = true;
    this.scrolls++;
    for (const done of this.#waiting) done();
  };

  #note(records: MutationRecord[]): void {
    const now = performance.now();
    const direct = now - this.#lastInput < DIRECT_MS;
    // A parser adds to the same few elements again and again, which does not mean that they change by themselves.
    const idle = !this.inAction && document.readyState !== 'loading';
    const caused = new Set<Element>();
    let changed = false;
    for (const { type, target, attributeName, oldValue, addedNodes } of records) {
      const element =
        target instanceof Element ? target : target instanceof ShadowRoot ? target.host : parentOf(target);
      if (!element) continue;
      if (attributeName) {
        if (attributeName === 'type' && oldValue?.toLowerCase() === 'password') this.secrets.add(element);
        if (element.getAttribute(attributeName) === oldValue) continue;
        if (attributeName === 'style') this.#restyled.set(element, now);
      }
      changed = true;
      const rhythm = this.#rhythms.note(element, attributeName ?? '', now, idle);
      for (const node of addedNodes) this.#touch(node, { direct, fresh: true, rhythm });
      const fresh = type === 'characterData';
      if (addedNodes.length === 0) this.#touch(fresh ? target : element, { direct, fresh, rhythm });
      if (rhythm === 'steady') continue;
      const added = [...addedNodes].filter((node) => node instanceof Element);
      for (const each of added.length > 0 ? added : [element]) caused.add(each);
      if (this.inAction && attributeName) this.#noteAttribute(element, attributeName, now, direct);
    }
    if (caused.size > 0) this.changeCount++;
    if (this.inAction) this.liveTexts.note([...caused]);
    if (changed) for (const done of this.#waiting) done();
  }

  #noteAttribute(element: Element, name: string, now: number, direct: boolean): void {
    if (name === 'aria-expanded' && element.ariaExpanded === 'true') this.expanded.add(element);
    const known = this.restylings.get(element);
    if (name !== 'style' || (!known && this.restylings.size >= MAX_REMEMBERED)) return;
    this.restylings.set(element, {
      at: now,
      continued: !!known && (known.continued || (!direct && known.at < now)),
    });
  }

  #touch(node: Node, touch: Touch): void {
    const known = this.touched.get(node);
    if (!known && this.touched.size >= MAX_REMEMBERED) {
      // A clock leaves a trail of replaced text nodes.
      if (!this.overflowed)
        for (const old of this.touched.keys()) if (!old.isConnected) this.touched.delete(old);
      this.overflowed ||= this.touched.size >= MAX_REMEMBERED * 0.9;
      if (this.overflowed) return;
    }
    // What a ticker has added stays the ticker's, and what the action has changed stays the action's.
    const keepsRhythm = known && (known.rhythm === 'steady' ? known.fresh : this.inAction);
    this.touched.set(node, {
      direct: touch.direct || !!known?.direct,
      fresh: touch.fresh || !!known?.fresh,
      rhythm: keepsRhythm ? known.rhythm : touch.rhythm,
    });
  }
}
