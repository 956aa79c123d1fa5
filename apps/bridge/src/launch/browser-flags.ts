/** Flags that hold a list. Of two with one name, the browser reads only the last. */
const LIST_FLAG = /^(--(?:enable|disable)(?:-blink)?-features)=(.*)$/s;

/** The launched browser's command line, with the operator's own flags after ours. */
export function browserFlags(profile: string, headless: boolean, browserArgs: readonly string[]): string[] {
  return joinLists([
    `--user-data-dir=${profile}`,
    '--enable-unsafe-extension-debugging',
    // The pipe sets navigator.webdriver, for which some sign-in pages turn the person away.
    '--disable-blink-features=AutomationControlled',
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-search-engine-choice-screen',
    '--hide-crash-restore-bubble',
    // A screenshot then takes the next frame, and does not force a redraw and wait for that first.
    '--enable-features=CDPScreenshotNewSurface',
    // Toolbars and the debugging bar count even when nothing is shown. This leaves a page 1280 by 720.
    ...(headless ? ['--headless=new', '--window-size=1280,863', '--screen-info={1920x1080}'] : []),
    // Chrome refuses to run as root with its sandbox.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...browserArgs,
    'about:blank',
  ]);
}

function joinLists(flags: string[]): string[] {
  const lists = new Map<string, string[]>();
  const plain: string[] = [];
  for (const flag of flags) {
    const [, name, items] = LIST_FLAG.exec(flag) ?? [];
    if (name && items) lists.set(name, [...(lists.get(name) ?? []), items]);
    else plain.push(flag);
  }
  return [...[...lists].map(([name, items]) => `${name}=${items.join(',')}`), ...plain];
}
