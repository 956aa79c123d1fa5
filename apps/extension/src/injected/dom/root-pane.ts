/** A script can remove the root element. An empty one then stands in for it, so the page reads as blank. */
export function rootElement(): Element {
  return document.documentElement ?? document.createElement('html');
}

/** The element whose scroll position is the document's. */
export function rootPane(): Element {
  return document.scrollingElement ?? rootElement();
}
