import { nextFrame } from '../dom/animation.js';

/** Chrome keeps the old page on screen, and drops input, until the new one paints content or 500 ms pass. */
const PAINT_HOLD_MS = 600;
/** Any larger page has content, and reading its text would be slow. */
const BARE_PAGE = 200;

/** Resolves once a new document takes input. In a window, what is sent earlier is silently dropped. */
export async function takesInput(): Promise<void> {
  await nextFrame();
  if (window !== top || document.getElementsByTagName('*').length > BARE_PAGE) return;
  if (document.body?.innerText.trim()) return;
  await new Promise<void>((resolve) => {
    const done = () => {
      observer.disconnect();
      resolve();
    };
    const observer = new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length > 0) done();
    });
    observer.observe({ type: 'paint', buffered: true });
    setTimeout(done, PAINT_HOLD_MS);
  });
  await nextFrame();
}
