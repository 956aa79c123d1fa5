const LOADING = [
  /^(?:loading|lädt|wird geladen|please wait|bitte warten)(?:$|[^.]{0,30}(?:…|\.\.\.))/iu,
  // "Saving…", "Searching for flights..."
  /^\p{Lu}\p{L}+ing\b[^.]{0,24}(?:…|\.\.\.)$/u,
];

/** Whether a text is a page's way of saying that it is not done yet. */
export function isLoadingText(text: string): boolean {
  return LOADING.some((pattern) => pattern.test(text));
}
