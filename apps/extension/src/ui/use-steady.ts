import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Longer than a double click, and than it takes to hold back a click that was meant for something else. */
const STEADY_MS = 600;

/**
 * Keeps a click from landing on buttons that have only just appeared or moved.
 * Spread `watch` on the element that holds them, and let each ask `accepts()`.
 * @param company Changes whenever something may have slid under the pointer.
 */
export function useSteady(company: string) {
  const ref = useRef<HTMLDivElement>(null);
  const [steady, setSteady] = useState(false);
  const state = useRef({ place: '', timer: 0, steady: false, pressedEarly: false }).current;

  function restart(): void {
    clearTimeout(state.timer);
    state.steady = false;
    setSteady(false);
    state.timer = setTimeout(() => {
      state.steady = true;
      setSteady(true);
    }, STEADY_MS);
  }

  /** Scrolling is the person's own doing, so the place is that in the document. */
  function stayedPut(): boolean {
    const { top = 0, width = 0 } = ref.current?.getBoundingClientRect() ?? {};
    const place = `${Math.round(top + scrollY)} ${Math.round(width)}`;
    if (place !== state.place) restart();
    state.place = place;
    return state.steady;
  }

  useLayoutEffect(restart, [company]);
  useLayoutEffect(() => void stayedPut());
  useEffect(() => {
    const observer = new ResizeObserver(stayedPut);
    observer.observe(document.body);
    document.addEventListener('visibilitychange', restart);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', restart);
      clearTimeout(state.timer);
    };
  }, []);

  const notePress = () => {
    state.pressedEarly = !stayedPut();
  };
  return {
    steady,
    watch: { ref, onPointerDown: notePress, onKeyDown: notePress },
    accepts(): boolean {
      const early = state.pressedEarly;
      state.pressedEarly = false;
      return stayedPut() && !early;
    },
  };
}
