/** A page's text could otherwise hold escape sequences that the terminal obeys. */
export function withoutControlCodes(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
