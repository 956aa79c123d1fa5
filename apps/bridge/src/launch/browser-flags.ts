/**
 * Matches the flags that hold a list. The browser reads only the last flag of each name, so their lists are
 * joined.
 */
const LIST_FLAG = /^(--(?:enable|disable)(?:-blink)?-features)=(.*)$/s;

/** The launched browser's command line, with the operator's own flags after ours. */
export function browserFlags(
  profile: string,
  headless: boolean,
  browserArgs: readonly string[],
  platform = process.platform,
): string[] {
  return joinLists([
    `--user-data-dir=${profile}`,
    '--enable-unsafe-extension-debugging',
    // The debugging pipe sets navigator.webdriver, and some sign-in pages refuse a browser that has it.
    '--disable-blink-features=AutomationControlled',
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-search-engine-choice-screen',
    '--hide-crash-restore-bubble',
    // With this feature, a screenshot uses the next frame and does not first force a redraw and wait for it.
    '--enable-features=CDPScreenshotNewSurface',
    // Edge would sign a new profile in with the system's account, and so give the agent that account's logins.
    '--disable-features=msImplicitSignin',
    // From an administrator's terminal, Chrome and Edge would start themselves again and lose the debugging pipe.
    ...(platform === 'win32' ? ['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch'] : []),
    // Without a window, nobody could answer the question that the browser asks before a site with plain HTTP.
    ...(headless ? ['--disable-features=HttpsFirstBalancedModeAutoEnable'] : []),
    // The toolbars and the debugging bar take up height even when headless. This size leaves 1280 by 720 for
    // the page.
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
