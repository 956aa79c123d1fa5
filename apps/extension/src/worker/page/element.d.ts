/** The worker has no DOM. It needs this name only to tell which arguments of the injected script are elements. */
interface Element {
  readonly nodeType: number;
}
