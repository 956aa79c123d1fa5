// These functions are sent to a page as source text, so they cannot refer to anything outside themselves.

/** The page's text, once it has loaded. */
export async function loadedText(): Promise<string> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  return document.body.innerText;
}

/** Finds a control by its label or text. Focuses it or sets it if asked to, and returns its middle. */
export function findControl(
  name: string,
  how: 'locate' | 'focus' | 'choose',
  value = '',
): { x: number; y: number } {
  const all = document.querySelectorAll<HTMLInputElement>('input, select, textarea, button');
  const control = [...all].find((each) => (each.labels?.[0] ?? each).textContent?.trim().startsWith(name));
  if (!control) throw new Error(`The page has no control named ${name}.`);
  if (how === 'choose') control.value = value;
  if (how === 'focus') {
    control.focus();
    control.select();
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** What a whole outline has to hold: the page's visible texts, and the number of its visible controls. */
export function visibleContent(): { texts: string[]; controls: number } {
  const texts: string[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const options = { visibilityProperty: true, opacityProperty: true };
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.checkVisibility(options)) texts.push(node.textContent ?? '');
  }
  const controls = [...document.querySelectorAll('a[href], button, input, select, textarea')].filter(
    (control) => control.checkVisibility(options) && control.getBoundingClientRect().width > 0,
  );
  return { texts, controls: controls.length };
}
