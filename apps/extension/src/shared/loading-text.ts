const WORKING = [
  /^(?:\w+ ")?(?:loading|lädt|wird geladen|please wait|bitte warten)(?:"|$|[^.]{0,30}(?:…|\.\.\.))/iu,
  // "Saving…", "Searching for flights..."
  /^(?:\w+ ")?\p{Lu}\p{L}+ing\b[^.]{0,24}(?:…|\.\.\.)(?:"|$)/u,
  /^progressbar "[^"]*"$/,
];

/** Whether an outline line is a page's way of saying that it is not done yet. */
export function saysWorking(line: string): boolean {
  const text = line.trim();
  return (
    !/^(?:textbox|searchbox|combobox|link|option)/.test(text) && WORKING.some((pattern) => pattern.test(text))
  );
}
