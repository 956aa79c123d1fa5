import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { head, shorten } from '../shared/text.js';
import { showInvisible } from './invisible-characters.js';
import { text } from './text.js';

/** A longer text is cut until it is expanded. Laying out megabytes would freeze the panel and its Stop button. */
const MAX_BLOCK_CHARS = 20_000;

/** A name from a page, a model or a client. It stays text, and cannot reorder what is around it. */
export function Untrusted({ children, max = 200 }: { children: string; max?: number }) {
  return <bdi>{showInvisible(shorten(children, max))}</bdi>;
}

/** An untrusted text that the person is asked to approve. It shows a button when some of it is out of sight. */
export function UntrustedBlock({ children: whole, label }: { children: string; label: string }) {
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

  const cut = !expanded && whole.length > MAX_BLOCK_CHARS;
  return (
    <>
      {/* The browser makes a box that scrolls reachable by keyboard. */}
      <section
        ref={box}
        class={expanded ? 'passage expanded' : 'passage'}
        aria-label={overflows ? label : undefined}
      >
        {showInvisible(cut ? `${head(whole, MAX_BLOCK_CHARS)}…` : whole)}
      </section>
      {(overflows || cut || expanded) && (
        <button type="button" class="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? text('showLess') : text('showAll', whole.length.toLocaleString(text('language')))}
        </button>
      )}
    </>
  );
}
