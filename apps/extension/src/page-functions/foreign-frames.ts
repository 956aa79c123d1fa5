declare global {
  /** How to undo what `moveForeignFrames` has done in this document. */
  var nexusForeignFrames: (() => void)[] | undefined;
}

/**
 * Removes other extensions' frames from this document, or restores them. The function is serialised, so it cannot
 * refer to anything outside itself.
 * @param job `suspects` also removes frames that a script may have navigated to an extension, as these have no `src`.
 */
export async function moveForeignFrames(job: 'remove' | 'suspects' | 'restore'): Promise<void> {
  const undo = globalThis.nexusForeignFrames ?? [];
  globalThis.nexusForeignFrames = undo;
  if (job === 'restore') {
    for (const step of undo.splice(0).reverse()) step();
    return;
  }

  type Holder = HTMLIFrameElement | HTMLObjectElement | HTMLEmbedElement;
  const outerOf = ({ parentNode }: Element) =>
    parentNode instanceof ShadowRoot ? parentNode.host : parentNode;
  const floats = (element: Element): boolean => {
    const outer = outerOf(element);
    return (
      /fixed|absolute/.test(getComputedStyle(element).position) ||
      (outer instanceof Element && outer.childElementCount <= 1 && floats(outer))
    );
  };
  const isForeign = (node: Node, root: Node): node is Holder => {
    if (node instanceof HTMLObjectElement) return node.data.startsWith('chrome-extension:');
    if (node instanceof HTMLEmbedElement) return node.src.startsWith('chrome-extension:');
    if (!(node instanceof HTMLIFrameElement) || node.hasAttribute('srcdoc')) return false;
    if (node.src.startsWith('chrome-extension:')) return true;
    // The page's own frames without `src` are form targets, and have a name.
    const isUnknown = /^(about:blank)?$/.test(node.src) && !node.contentDocument && !node.name;
    return (
      job === 'suspects' &&
      isUnknown &&
      ((root instanceof ShadowRoot && root.mode === 'closed') || floats(node))
    );
  };
  const findAll = () => {
    const found: Holder[] = [];
    const roots: Node[] = [document];
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (isForeign(node, root)) found.push(node);
        const shadow = node instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(node);
        if (shadow) roots.push(shadow);
      }
    }
    return found;
  };
  /** The outermost element that the frame's extension added. Unless it is hidden, it covers the field below. */
  const wrapperOf = (element: HTMLElement): HTMLElement => {
    const [root, outer] = [element.getRootNode(), outerOf(element)];
    if (root instanceof ShadowRoot && root.host instanceof HTMLElement && floats(element)) {
      if (!root.querySelector('input, textarea, select, slot, [contenteditable]'))
        return wrapperOf(root.host);
    }
    if (!(outer instanceof HTMLElement) || outer === document.body || outer.parentNode === document)
      return element;
    const isFiller = (node: Node) =>
      node instanceof Element ? node.matches('style, link, template') : !node.nodeValue?.trim();
    const isAlone = [...(element.parentNode?.childNodes ?? [])].every(
      (node) => node === element || isFiller(node),
    );
    return isAlone ? wrapperOf(outer) : element;
  };
  const setAttribute = (element: Element, name: string, value: string) => {
    const before = element.getAttribute(name);
    element.setAttribute(name, value);
    undo.push(() => (before === null ? element.removeAttribute(name) : element.setAttribute(name, before)));
  };
  const empty = (frame: Holder) => {
    const wrapper = wrapperOf(frame);
    const { style } = wrapper;
    const display = [style.getPropertyValue('display'), style.getPropertyPriority('display')] as const;
    style.setProperty('display', 'none', 'important');
    undo.push(() => style.display === 'none' && style.setProperty('display', ...display));
    // Also make it inert, because its extension may overwrite the style.
    setAttribute(wrapper, 'inert', '');
    const isWholeDocument = wrapper.parentNode === document.body && document.body.childElementCount === 1;
    if (isWholeDocument && frameElement) setAttribute(frameElement, 'inert', '');
    // `srcdoc` wins over `src`, so the frame stays empty if its extension shows it again.
    setAttribute(frame, 'srcdoc', '');
  };

  const frames = findAll();
  for (const frame of frames) {
    const { parentNode, nextSibling } = frame;
    undo.push(() => {
      if (!frame.parentNode)
        parentNode?.insertBefore(frame, nextSibling?.parentNode === parentNode ? nextSibling : null);
    });
    empty(frame);
    frame.remove();
  }
  if (frames.length === 0) return;
  // Some extensions replace a removed frame at once. The replacement is emptied but left in place.
  await Promise.resolve();
  for (const frame of findAll()) empty(frame);
}
