declare global {
  /** How to undo what `moveForeignFrames` has done in this document. */
  var nexusForeignFrames: (() => void)[] | undefined;
}

/**
 * Takes the frames of other extensions out of this document, or puts them back. It is sent into the page by itself, so
 * it can use nothing outside it.
 * @param job `suspects` also takes frames that a script sent to their page, and that therefore show no address.
 */
export async function moveForeignFrames(job: 'remove' | 'suspects' | 'restore'): Promise<void> {
  const undo = globalThis.nexusForeignFrames ?? [];
  globalThis.nexusForeignFrames = undo;
  if (job === 'restore') {
    for (const step of undo.splice(0).reverse()) step();
    return;
  }

  const isForeign = (frame: HTMLIFrameElement, root: Node) => {
    if (frame.hasAttribute('srcdoc')) return false;
    if (frame.src.startsWith('chrome-extension:')) return true;
    const hidden = root instanceof ShadowRoot && root.mode === 'closed';
    return job === 'suspects' && hidden && /^(about:blank)?$/.test(frame.src) && !frame.contentDocument;
  };
  const findAll = () => {
    const found: HTMLIFrameElement[] = [];
    const roots: Node[] = [document];
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (node instanceof HTMLIFrameElement && isForeign(node, root)) found.push(node);
        const shadow = node instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(node);
        if (shadow) roots.push(shadow);
      }
    }
    return found;
  };
  /** The outermost element that holds nothing but the frame. Left as it is, it would cover the field below. */
  const wrapperOf = (element: HTMLElement): HTMLElement => {
    const parent = element.parentNode;
    const outer = parent instanceof ShadowRoot ? parent.host : parent;
    if (
      !parent ||
      !(outer instanceof HTMLElement) ||
      outer === document.body ||
      outer.parentNode === document
    )
      return element;
    const isFiller = (node: Node) =>
      node instanceof Element ? node.matches('style, link, template') : !node.nodeValue?.trim();
    return [...parent.childNodes].every((node) => node === element || isFiller(node))
      ? wrapperOf(outer)
      : element;
  };
  // `srcdoc` wins over `src`, so the frame stays empty if its extension shows it again.
  const empty = (frame: HTMLIFrameElement) => {
    const wrapper = wrapperOf(frame);
    const style = wrapper.style.cssText;
    const { inert } = wrapper;
    wrapper.inert = true;
    if (wrapper === frame) frame.style.setProperty('display', 'none', 'important');
    frame.setAttribute('srcdoc', '');
    undo.push(() => {
      wrapper.inert = inert;
      if (wrapper === frame) frame.style.cssText = style;
      frame.removeAttribute('srcdoc');
    });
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
  // Some extensions replace a frame as soon as they miss it. Such a one stays in place.
  await Promise.resolve();
  for (const frame of findAll()) empty(frame);
}
