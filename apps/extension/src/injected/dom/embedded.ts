/** A selector for the elements that may hold a frame. An `<object>` or `<embed>` may also be an image, or neither. */
export const FRAME_TAGS = 'iframe, frame, object, embed';

const IMAGE_TYPE = /^image\/(?!svg)/;
const IMAGE_FILE = /\.(a?png|avif|bmp|gif|ico|jfif|jpe?g|webp)$/i;
/** Chrome opens these types in a frame. For any other it would need a plugin. */
const DOCUMENT_TYPE = /^(text|audio|video)\/|[/+](xml|json|pdf|javascript)$/;

/** Whether the element shows a document of its own. */
export function isFrame(element: Element): boolean {
  const tag = element.localName;
  if (tag === 'iframe' || tag === 'frame') return element instanceof HTMLElement;
  if (tag === 'object') return element instanceof HTMLObjectElement && element.contentWindow !== null;
  if (tag !== 'embed' || !(element instanceof HTMLEmbedElement) || !element.src) return false;
  // An `<embed>` has no `contentWindow`, so this uses its type and address, as Chrome does.
  const type = declaredType(element);
  return type ? DOCUMENT_TYPE.test(type) : !isImageObject(element) && !/\.swf$/i.test(pathOf(element));
}

export function framesIn(root: ParentNode): Element[] {
  return [...root.querySelectorAll(FRAME_TAGS)].filter(isFrame);
}

/** Whether the element is an `<object>` or `<embed>` for a picture. */
export function isImageObject(element: Element): boolean {
  if (!(element instanceof HTMLObjectElement || element instanceof HTMLEmbedElement)) return false;
  // If neither type nor address shows that it is a picture, Chrome opens a frame and finds the picture there.
  const loaded = element instanceof HTMLObjectElement && element.contentDocument?.contentType;
  const type = loaded || declaredType(element);
  return type ? IMAGE_TYPE.test(type) : IMAGE_FILE.test(pathOf(element));
}

/** Whether a child of an `<object>` is drawn, as it is when the object has nothing else to show. */
export function isFallbackDrawn(child: Node): boolean {
  if (child instanceof Element && child.checkVisibility()) return true;
  const range = document.createRange();
  range.selectNodeContents(child);
  return range.getClientRects().length > 0;
}

function declaredType(element: HTMLObjectElement | HTMLEmbedElement): string {
  const type = element.type || (/^data:([^,]*)/i.exec(addressOf(element))?.[1] ?? '');
  return type.replace(/;.*/, '').trim().toLowerCase();
}

function pathOf(element: HTMLObjectElement | HTMLEmbedElement): string {
  return addressOf(element).replace(/[?#].*/, '');
}

function addressOf(element: HTMLObjectElement | HTMLEmbedElement): string {
  return element instanceof HTMLObjectElement ? element.data : element.src;
}
