import { type AnyNode, parse } from 'acorn';
import { full } from 'acorn-walk';
import type { Shown } from './shown.js';

/** Methods of the DOM, of Playwright and of our scripts that change a page. */
const ACTING_METHOD =
  /^(click|dblclick|fill|fill_form|type|press|press_key|insertText|check|selectOption|drag|computer|upload|batch|execCommand|dispatchEvent|submit|requestSubmit)$/;
/** Arguments of our tools that name an element. */
const TARGET_KEYS = ['target', 'submit', 'next', 'from', 'to'];

/**
 * Throws if the code spells out a name, selector or address that its author could not know. Every string and regular
 * expression in it is checked, more strictly up to the code's last action than in the look that follows it.
 */
export function assertKnownCode(code: string, shown: Shown): void {
  const nodes: AnyNode[] = [];
  const options = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
  full(parse(code, { ecmaVersion: 'latest', ...options }), (node) => nodes.push(node));
  const actions = nodes.filter(acts);
  const loops = nodes.filter(
    ({ type, start, end }) =>
      /For|While/.test(type) && actions.some((action) => action.start > start && action.end <= end),
  );
  const lookStart = Math.max(0, ...[...actions, ...loops].map(({ end }) => end));
  for (const node of nodes) {
    const purpose = node.start < lookStart ? 'act' : 'look';
    const text = textOf(node);
    if (text !== undefined) shown.assertKnown(text, purpose);
    if (purpose === 'act' && node.type === 'Property' && TARGET_KEYS.includes(nameOf(node.key))) {
      const target = textOf(node.value);
      if (target !== undefined) shown.assertTarget(target);
    }
  }
}

function acts(node: AnyNode): boolean {
  if (node.type === 'AssignmentExpression') return node.left.type === 'MemberExpression';
  if (node.type === 'Property') return nameOf(node.key) === 'next';
  if (node.type !== 'CallExpression') return false;
  const { callee } = node;
  if (callee.type === 'MemberExpression') return ACTING_METHOD.test(nameOf(callee.property));
  return nameOf(callee) === 'fetch' && node.arguments.length > 1;
}

function nameOf(node: AnyNode): string {
  return node.type === 'Identifier' ? node.name : (textOf(node) ?? '');
}

function textOf(node: AnyNode): string | undefined {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('\n');
  if (node.type !== 'Literal') return undefined;
  // An escape such as \d is no word.
  if (node.regex) return node.regex.pattern.replaceAll(/\\[a-z]/gi, '\n');
  return typeof node.value === 'string' ? node.value : undefined;
}
