/** The element whose scroll position is the document's. */
export function rootPane(): Element {
  return document.scrollingElement ?? document.documentElement;
}
