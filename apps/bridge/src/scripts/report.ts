import { type TextParts, ToolError } from '@nexus/protocol';
import { saveFile } from '../files/save.js';
import { LIMITS } from './limits.js';
import { type Returned, ScriptFailure } from './sandbox/index.js';
import { ENDING_CODES, type ScriptRun, type ScriptServices, type StepRecord } from './script-run.js';
import { type Data, textOf } from './step-result.js';

const MAX_LISTED_STEPS = 10;
const MAX_NOTES = 5;
const MAX_PAGE_CHARS = 3000;
const PAGE_MS = 5000;
const IMAGE_URL = /(data:image\/\w+;base64,[\w+/=]+)/;

/** How a script ended. `result` is for a model and `data` for a program. */
export interface Outcome {
  error?: { code: string; message: string };
  result: TextParts;
  data: Data;
}

export async function reportSuccess(
  run: ScriptRun,
  { text, value }: Returned,
  { home }: ScriptServices,
): Promise<Outcome> {
  const { steps, logs } = run;
  const output = text === undefined ? logs : [...logs, text];
  const failed = listSteps(steps, ({ outcome }) => outcome !== 'ok');
  const last =
    output.length === 0 ? listSteps(steps, (step) => step === steps.at(-1) && step.outcome === 'ok') : [];
  const lines = [
    `# script ended after ${countOf(steps)}${output.length === 0 ? ', and returned nothing' : ''}`,
    ...failed,
    ...last,
    ...remarks(run),
  ];
  return {
    result: { textParts: [...lines, ...(await shown(output, home))] },
    data: { value, ...factsOf(run) },
  };
}

export async function reportFailure(
  run: ScriptRun,
  thrown: unknown,
  services: ScriptServices,
): Promise<Outcome> {
  const { code, message, result } = ToolError.from(thrown);
  const line = thrown instanceof ScriptFailure ? thrown.line : undefined;
  const { steps, logs } = run;
  const lines = [
    `# the script ended after ${countOf(steps)}${steps.length > 0 ? '; what they did stays done' : ''}`,
    ...listSteps(steps, ({ onlyReads, outcome }) => !onlyReads || outcome !== 'ok', message),
    ...remarks(run),
  ];
  // After a refusal, reading the page would ask the person again.
  const page = ENDING_CODES.has(code) ? '' : await currentPage(run, services);
  return {
    error: { code, message: line ? `Line ${line}: ${message}` : message },
    result: {
      textParts: [...lines, ...(await shown(logs, services.home)), textOf(result), page].filter(Boolean),
    },
    data: { line, ...factsOf(run) },
  };
}

function factsOf({ steps, logs, files }: ScriptRun): Data {
  return { logs, files: files.saved, steps: steps.map(({ onlyReads: _, ...step }) => step) };
}

export function countOf(steps: StepRecord[]): string {
  const failed = steps.filter(({ outcome = 'ok' }) => outcome !== 'ok').length;
  return `${steps.length} ${steps.length === 1 ? 'step' : 'steps'}${failed > 0 ? `, of which ${failed} failed` : ''}`;
}

/** @param known A message that the reader has already been given. */
function listSteps(steps: StepRecord[], isWanted: (step: StepRecord) => boolean, known = ''): string[] {
  const lines = steps.flatMap((step, index) => {
    if (!isWanted(step)) return [];
    const { tool, line, outcome, summary = '' } = step;
    const detail = [outcome !== 'ok' && outcome, !known.startsWith(summary) && summary.slice(0, 200)];
    return [`# step ${index + 1}, line ${line ?? '?'}, ${tool.replace(/^browser_/, '')}`, ...detail]
      .filter(Boolean)
      .join(': ');
  });
  const hidden = lines.length - MAX_LISTED_STEPS;
  return hidden > 0 ? [`# (${hidden} earlier ones are not listed)`, ...lines.slice(hidden)] : lines;
}

function remarks({ notes, files }: ScriptRun): string[] {
  const some = (all: string[], what: string) =>
    all.length > MAX_NOTES ? [...all.slice(0, MAX_NOTES), `and ${all.length - MAX_NOTES} more ${what}`] : all;
  const saved = files.saved.map((path) => `saved as ${JSON.stringify(path)}`);
  return [...some([...notes], 'notes'), ...some(saved, 'files')].map((note) => `# ${note}`);
}

/** The output, with each image as a part of its own. If the text is too long to show, a file gets all of it. */
async function shown(output: string[], home: string): Promise<string[]> {
  const parts = output.join('\n').split(IMAGE_URL);
  const [texts, images] = [
    parts.filter((_, index) => index % 2 === 0),
    parts.filter((_, index) => index % 2 === 1),
  ];
  const text = texts.join('');
  if (text.length <= LIMITS.shownChars) return parts.filter(Boolean);
  const where = await saveFile({ home, roots: [] }, 'script output.txt', Buffer.from(text)).then(
    ({ path }) => `all ${text.length} characters are in ${JSON.stringify(path)}`,
    (error) => `the rest is lost: ${ToolError.from(error).message}`,
  );
  return [text.slice(0, LIMITS.shownChars), `# cut here; ${where}`, ...images];
}

async function currentPage(
  { tabs: { last }, client }: ScriptRun,
  { calls, catalog }: ScriptServices,
): Promise<string> {
  if (last === undefined || !catalog.find('browser_read_page')) return '';
  const context = { client, signal: AbortSignal.timeout(PAGE_MS), progress() {} };
  return calls
    .call('browser_read_page', { tabId: last, filter: 'viewport', maxChars: MAX_PAGE_CHARS }, context)
    .then(
      ({ result }) => textOf(result),
      (error) => `# the page could not be read: ${ToolError.from(error).code}`,
    );
}
