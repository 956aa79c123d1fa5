import type { AxeResults, NodeResult, Result } from 'axe-core';
import { isFrame } from '../../dom/embedded.js';
import { descendants, ownGlobal, rootElement, shadowOf } from '../../dom/flat-tree.js';
import { ElementCache, type PageMemory } from '../../element-cache.js';
import { PageError } from '../../page-error.js';
import { tagOf, tagWithRef } from '../findings.js';

declare global {
  /** Set by axe-core's bundle, which is loaded into a document only when it is audited. */
  var nexusAudit: ((root: Element | Document) => Promise<AxeResults>) | undefined;
}

/** The elements that fail one rule. */
export interface Problem {
  rule: string;
  impact: string;
  help: string;
  count: number;
  elements: { title: string; detail: string | undefined }[];
}

/** Audits an element or the document, without the frames in it. Null until axe-core has been loaded. */
export async function findProblems(memory: PageMemory, maxElements: number, root: Element | undefined) {
  const run = ownGlobal('nexusAudit');
  if (!run) return null;
  if (root && !new ElementCache(memory).isVisible(root))
    throw new PageError('NOT_ACTIONABLE', 'That target is hidden, and axe-core checks only what is shown.');
  if (root && isInClosedRoot(root))
    throw new PageError(
      'NOT_ACTIONABLE',
      'That target is in a closed shadow root, which axe-core cannot enter.',
    );
  const { violations, incomplete } = await run(root ?? document);
  const cache = new ElementCache(memory);
  const problem = ({ id, impact, help, nodes }: Result, max: number): Problem => ({
    rule: id,
    impact: impact ?? 'minor',
    help,
    count: nodes.length,
    elements: nodes.slice(0, max).flatMap((node) => {
      const { element } = node;
      if (!element) return [];
      const isPage = element === rootElement();
      const title = isPage ? tagWithRef(element, cache) : `${cache.describe(element)} ${tagOf(element)}`;
      return { title, detail: detailOf(id, node) };
    }),
  });
  const start = root ?? rootElement();
  const elements = [start, ...descendants(start)].filter((node) => node instanceof Element);
  const closed = elements.filter((each) => shadowOf(each)?.mode === 'closed').length;
  // axe-core walks the tree by these properties, which a field of the same name hides.
  const shadowed = elements.filter(
    (each) =>
      each instanceof HTMLFormElement &&
      each.querySelector('[name=nodeType], [name=childNodes], [id=nodeType], [id=childNodes]'),
  );
  return {
    violations: violations.map((result) => problem(result, maxElements)),
    undecided: incomplete.map((result) => problem(result, 0)),
    unchecked: [
      ...(closed > 0 ? [`${closed} closed shadow ${closed === 1 ? 'root' : 'roots'}`] : []),
      ...shadowed.map((form) => `the form ${tagWithRef(form, cache)}, which axe-core cannot read`),
    ],
    frames: elements
      .filter((each) => isFrame(each) && cache.isVisible(each))
      .map((frame) => ({ id: memory.ids.idOf(frame), tag: tagWithRef(frame, cache) })),
  };
}

function isInClosedRoot(element: Element): boolean {
  for (let root = element.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode())
    if (root.mode === 'closed') return true;
  return false;
}

/** What is particular to this element. Where any of several fixes would do, the rule's own text says enough. */
function detailOf(rule: string, { any, all, none }: NodeResult): string | undefined {
  if (rule === 'color-contrast' && any[0]?.data?.contrastRatio) {
    const { contrastRatio, expectedContrastRatio, fgColor, bgColor } = any[0].data;
    return `${fgColor} on ${bgColor} is ${contrastRatio}:1, and needs ${expectedContrastRatio}`;
  }
  const checks = [...any, ...all, ...none];
  return checks.length === 1 && rule.startsWith('aria-') ? checks[0]?.message : undefined;
}
