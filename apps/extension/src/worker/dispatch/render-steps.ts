import type { ResultData, TextParts } from '@nexus/protocol';
import { toolNamed } from '@nexus/protocol/tools';
import { isRecord } from '../../shared/json.js';
import { quote } from '../../shared/text.js';
import type { StepReport, ToolReport } from '../page/report.js';
import { type Mask, partsOf, render, renderText } from './render.js';
import { warningsOf } from './step-warnings.js';

const IMAGE_URL = /^data:image\/[\w+.-]+;base64,[\w+/=]*$/;
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;

/**
 * Writes the report of a batch or workflow. A step's result is masked before it is cut or indented, since a mask might not
 * recognise a secret afterwards.
 */
export function renderSteps(whole: ToolReport, secrets: Mask): TextParts {
  const { steps = [] } = whole;
  const lines = steps.flatMap((step, index) => {
    const { name, report, error } = step;
    const isBrief = index < steps.length - 1 && !error && !report?.data && !toolNamed(name)?.readOnly;
    return isBrief && report && (report.summary || report.hasArrived)
      ? inBrief(step.number, report, steps[index - 1]?.report?.tabId, secrets)
      : inFull(step, secrets);
  });
  const first = steps.at(-1)?.number ?? 1;
  const left = whole.left?.map((step, index) => `${first + index} ${JSON.stringify(secrets.mask(step))}`);
  const rest = secrets.maskText(renderText(whole));
  return {
    textParts: [
      ...lines,
      ...(left ? [block('left to do:', ...left)] : []),
      ...(rest ? [block(whole.page ? 'the page now:' : 'also:', rest)] : []),
    ],
  };
}

/** What a program gets of a batch or workflow. */
export function stepsData({ steps = [], left, ...rest }: ToolReport, secrets: Mask): ResultData {
  const dataOf = (report: ToolReport) =>
    report.data ? secrets.mask(render(report)) : partsOf(report, secrets);
  return {
    ...partsOf(rest, secrets),
    steps: steps.map(({ name, report, error }) => {
      const data = report && dataOf(report);
      return {
        name,
        ok: !error,
        error: error && secrets.maskText(error),
        data: isRecord(data) ? data : undefined,
      };
    }),
    left: left?.map((step) => secrets.mask(step)).filter(isRecord),
  };
}

function inBrief(number: number, report: ToolReport, lastTab: number | undefined, secrets: Mask): string {
  const parts = partsOf(report, secrets);
  const { tabId, summary, status, page } = parts;
  const outcome = [summary, status, page && `${quote(page.title)} ${page.url}`].filter(Boolean).join(' → ');
  const tab = tabId === lastTab ? '' : `tab ${tabId}${summary ? ':' : ''} `;
  const warnings = renderText(warningsOf(parts, !!report.hasArrived));
  return block(`step ${number}: ${secrets.maskText(tab + outcome)}`, secrets.maskText(warnings));
}

function inFull({ number, name, report, error }: StepReport, secrets: Mask): string[] {
  const images = report?.image ? [report.image] : [];
  const liftImage = (_: string, value: unknown) =>
    typeof value === 'string' && IMAGE_URL.test(value) && images.push(value) ? 'below' : value;
  const result = report ? secrets.mask(render(report)) : '';
  const text = typeof result === 'string' ? result : JSON.stringify(result, liftImage);
  const failure = error ? ` failed: ${secrets.maskText(error)}` : '';
  return [block(`step ${number}: ${name.replace(/^browser_/, '')}${failure}`, text), ...images];
}

/** Every line after the first is indented, so that nothing from a page can pass for a heading. */
function block(heading: string, ...lines: string[]): string {
  return [`# ${heading}`, ...lines].filter(Boolean).join('\n').replace(LINE_BREAK, '\n ');
}
