import type { Problem } from '../../../injected/inspection/audit/problems.js';
import { quote } from '../../../shared/text.js';
import { DocumentGone } from '../../browser/errors.js';
import type { Frame } from '../../browser/frames.js';
import { readChildIn } from '../../page/frame-elements.js';
import { installScript } from '../../page/injection.js';
import { elementIdOf, frameOf, type Handle, type Page, wholePage } from '../../page/page.js';
import { isPdf } from '../../read/pdf/document.js';
import { excerpt } from './source-text.js';

/** axe-core is several times as large as the injected script, so it is loaded on demand. */
const AUDIT_FILE = 'audit.js';
const WORST_FIRST = ['critical', 'serious', 'moderate', 'minor'];
const MAX_RULES = 25;
const MAX_ELEMENTS = 5;

interface Audit {
  violations: Problem[];
  undecided: Problem[];
  unchecked: string[];
}

/** The accessibility problems of an element, or by default of the page, with those of the frames in it. */
export async function auditReport(page: Page, root: Handle | undefined): Promise<string[]> {
  const { violations, undecided, unchecked } = await audit(page, root ?? page.top);
  const rules = byRule(violations);
  const lines = rules
    .slice(0, MAX_RULES)
    .flatMap(({ rule, impact, help, count, elements }) => [
      `${impact} ${rule} (${count}): ${help}`,
      ...elements.map(
        ({ title, detail }) => `  ${title}${detail ? `: ${quote(excerpt(page, detail, 200))}` : ''}`,
      ),
      ...(count > elements.length
        ? [`  and ${count - elements.length} more; audit a part of the page for those`]
        : []),
    ]);
  const open = byRule(undecided).map(({ rule, count }) => `${rule} (${count})`);
  return [
    rules.length > 0
      ? `axe-core found problems under ${rules.length} of its rules:`
      : 'axe-core found no problems',
    ...lines,
    ...(rules.length > MAX_RULES
      ? [`and ${rules.length - MAX_RULES} more rules, none worse than these`]
      : []),
    ...(open.length > 0 ? [`# axe-core could not decide: ${open.join(', ')}`] : []),
    `# not checked: ${[...unchecked, 'hidden content', 'what only a person can judge'].join('; ')}`,
  ];
}

async function audit(page: Page, root: Frame | Handle): Promise<Audit> {
  const frame = frameOf(root);
  if (isPdf(frame)) return { violations: [], undecided: [], unchecked: ['a PDF'] };
  const ask = () => wholePage(page).ask(root, 'audit', MAX_ELEMENTS, elementIdOf(root));
  const own = (await ask()) ?? (await installScript(page, frame, AUDIT_FILE).then(ask));
  if (!own) throw new DocumentGone();
  const all: Audit[] = [own];
  for (const { id, tag } of own.frames) {
    const reading = await readChildIn(page, frame, id, (child) => audit(page, child));
    if ('value' in reading) all.push(reading.value);
    else own.unchecked.push(`the frame ${tag}, which ${reading.absent}`);
  }
  return {
    violations: all.flatMap(({ violations }) => violations),
    undecided: all.flatMap(({ undecided }) => undecided),
    unchecked: all.flatMap(({ unchecked }) => unchecked),
  };
}

/** Merges the problems that several documents have under one rule, and puts the worst first. */
function byRule(problems: Problem[]): Problem[] {
  const merged = new Map<string, Problem>();
  for (const problem of problems) {
    const { count = 0, elements = [] } = merged.get(problem.rule) ?? {};
    merged.set(problem.rule, {
      ...problem,
      count: count + problem.count,
      elements: [...elements, ...problem.elements].slice(0, MAX_ELEMENTS),
    });
  }
  const rank = ({ impact }: Problem) => WORST_FIRST.indexOf(impact);
  return [...merged.values()].sort((a, b) => rank(a) - rank(b) || b.count - a.count);
}
