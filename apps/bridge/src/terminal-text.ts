/** Replaces control characters, since a page's text may hold escape sequences that a terminal would act on. */
export function withoutControlCodes(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** An indented line with the value in a column of its own, as in the banner and in `status`. */
export function labelledRow(label: string, value: string): string {
  return `  ${`${label}:`.padEnd(11)}${value}`;
}
