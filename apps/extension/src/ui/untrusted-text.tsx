import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { head, shorten } from '../shared/text.js';
import { legible } from './legible.js';
import { text } from './text.js';

/** Laying out megabytes unasked would freeze the panel, and Stop with it. */
const PASSAGE_CHARS = 20_000;

/** A name from a page, a model or a client. It stays text, and cannot reorder what is around it. */
export function Foreign({ children, max = 200 }: { children: string; max?: number }) {
  return <bdi>{legible(shorten(children, max))}</bdi>;
}

/** A foreign text that the person decides on, so it says when some of it is out of sight. */
export function Passage({ children: whole, label }: { children: string; label: string }) {
  const box = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [expanded, setExpanded] = useState(false);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setOverflows(element.scrollHeight > element.clientHeight + 1));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const cut = !expanded && whole.length > PASSAGE_CHARS;
  return (
    <>
      {/* The browser makes a box that scrolls reachable by keyboard. */}
      <section
        ref={box}
        class={expanded ? 'passage expanded' : 'passage'}
        aria-label={overflows ? label : undefined}
      >
        {legible(cut ? `${head(whole, PASSAGE_CHARS)}…` : whole)}
      </section>
      {(overflows || cut || expanded) && (
        <button type="button" class="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? text('showLess') : text('showAll', whole.length.toLocaleString(text('language')))}
        </button>
      )}
    </>
  );
}
