/** The worker has no DOM types. It needs this one only to recognise the injected script's element arguments. */
interface Element {
  readonly nodeType: number;
}
