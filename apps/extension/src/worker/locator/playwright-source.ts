import type { Locator, LocatorPart } from '../../shared/locator-parts.js';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };
/** Characters that end a line, cannot be seen, or reorder what an editor shows. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\u00A0\uFDD0-\uFDEF]/gu;

function codeUnits(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Escapes all that is special in every kind of JavaScript string. The caller escapes its own quotes. */
export function escapeText(text: string): string {
  return text.replace(/[\n\r\t\\]/g, (one) => ESCAPES[one] ?? one).replace(UNSEEN, codeUnits);
}

export function stringLiteral(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  return mark + escapeText(text).replaceAll(mark, `\\${mark}`) + mark;
}

export function regExpLiteral(source: string, flags = ''): string {
  return `/${new RegExp(source.replace(UNSEEN, codeUnits)).source}/${flags}`;
}

const METHODS = {
  label: 'getByLabel',
  placeholder: 'getByPlaceholder',
  text: 'getByText',
  altText: 'getByAltText',
  title: 'getByTitle',
};

/**
 * Writes a locator as Playwright code.
 * @param write Turns a text of the page into an expression.
 */
export function locatorSource(locator: Locator, page = 'page', write = stringLiteral): string {
  const callOf = (part: LocatorPart, index: number): string => {
    switch (part.by) {
      case 'role': {
        const name = part.text && `, { name: ${write(part.text)}${part.exact ? ', exact: true' : ''} }`;
        return `getByRole(${stringLiteral(part.role)}${name ?? ''})`;
      }
      case 'testId':
        return `getByTestId(${stringLiteral(part.text)})`;
      case 'css':
        return `locator(${stringLiteral(part.text)})`;
      case 'pattern':
        return `getByText(${regExpLiteral(part.text)})`;
      case 'hasText':
        return `filter({ hasText: ${write(part.text)} })`;
      case 'has': {
        // The inner locator has to start in the same frame as the outer one.
        const frames = locator.slice(
          0,
          locator.slice(0, index).findLastIndex(({ by }) => by === 'frame') + 1,
        );
        const inner = locatorSource([...frames, { by: 'text', text: part.text, exact: true }], page, write);
        return `filter({ has: ${inner} })`;
      }
      case 'visible':
        return 'filter({ visible: true })';
      case 'first':
        return 'first()';
      case 'frame':
        return 'contentFrame()';
      default:
        return `${METHODS[part.by]}(${write(part.text)}${part.exact ? ', { exact: true }' : ''})`;
    }
  };
  return [page, ...locator.map(callOf)].join('.');
}
