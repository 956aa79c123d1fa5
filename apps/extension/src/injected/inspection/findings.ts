import { quote, refMark, shorten } from '../../shared/text.js';
import type { ElementCache } from '../element-cache.js';

/** An element, and the longhand properties whose declarations the worker is to look up for it. */
export interface Suspect {
  element: Element;
  properties: string[];
}

/** Something about an element that a style or an attribute explains. */
export interface Finding {
  kind: 'not visible' | 'not readable' | 'partly hidden' | 'not clickable' | 'layout';
  text: string;
  suspects: Suspect[];
}

const MAX_CLASSES = 3;
/** A longer name is left out and not cut, because the start of a secret would escape the mask. */
const MAX_NAME = 60;

/** An element as its author knows it: `"div#cart.box"`. */
export function tagOf(element: Element): string {
  const classes = [...element.classList].slice(0, MAX_CLASSES).map((name) => `.${name}`);
  const names = [element.id && `#${element.id}`, ...classes].filter(({ length }) => length <= MAX_NAME);
  return quote(shorten(element.localName, MAX_NAME) + names.join(''));
}

export function tagWithRef(element: Element, cache: ElementCache): string {
  return `${tagOf(element)} [${refMark(cache.memory.ids.idOf(element))}]`;
}

export function sizeOf({ width, height }: DOMRect): string {
  return `${Number(width.toFixed(1))}×${Number(height.toFixed(1))}`;
}
