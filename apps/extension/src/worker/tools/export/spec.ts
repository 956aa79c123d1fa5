import type { Workflow } from '@nexus/protocol';
import { completeAddress, parseUrl } from '../../../shared/addresses.js';
import { stringLiteral } from '../../locator/playwright-source.js';
import { literal, type WorkflowStep } from '../workflows/placeholders.js';
import { isLook } from '../workflows/step-log.js';
import { withoutAbsent } from '../workflows/substitution.js';
import { ACTS, type Observation, type ObservedRun } from './observation.js';
import { assertion, expectText, isHistory, WAIT_MS, WRITERS } from './spec-actions.js';
import { optionsSource, type Scope } from './spec-fields.js';
import { SPEC_FUNCTIONS } from './spec-functions.js';
import { NotExportable, SpecValues } from './spec-values.js';

/** Playwright's default for a whole test, and what a step is allowed beyond its waits. */
const TEST_MS = 30_000;
const STEP_MS = 3000;

/** The code of one step. Later steps add to it, since Playwright has to listen before the input that causes an event. */
interface Block {
  page: string;
  listeners: string[];
  lines: string[];
  observation?: Observation;
  dialogs?: { variable: string; answers: string[]; messages: string[] };
  popup?: { variable: string; isUsed: boolean };
  hasDownload?: boolean;
}

export interface Spec {
  text: string;
  assertions: number;
  /** The environment variables that the test needs. */
  secrets: string[];
  /** Why each step that fails the test does so. */
  faults: string[];
  /** The numbers of the steps that only read, and have no code. */
  reads: number[];
}

/** Writes a workflow as a `@playwright/test` file. */
export function writeSpec(
  name: string,
  workflow: Workflow,
  run: ObservedRun,
  mask: (text: string) => string,
): Spec {
  return new SpecWriter(run, mask).write(name, workflow);
}

class SpecWriter {
  readonly #values: SpecValues;
  readonly #functions = new Set<keyof typeof SPEC_FUNCTIONS>();
  readonly #blocks: Block[] = [];
  /** The variables of the run's tabs, by their numbers from 1, and of those that are still open. */
  readonly #pages = ['page'];
  #open = ['page'];
  #page = 'page';
  /** The latest step that sent input, to which dialogs, downloads and popups are due. */
  #cause: Block | undefined;
  #waitMs = 0;

  constructor(
    private readonly run: ObservedRun,
    mask: (text: string) => string,
  ) {
    this.#values = new SpecValues(run, mask);
  }

  write(name: string, { steps, description }: Workflow): Spec {
    const given = new Map([
      ...Object.entries(this.run.values),
      ...this.run.secrets.map((key) => [key, ''] as const),
    ]);
    const [faults, reads]: [string[], number[]] = [[], []];
    for (const [index, written] of steps.entries()) {
      const step = { ...written, input: withoutAbsent(written.name, written.input, given) };
      const block: Block = {
        page: this.#page,
        listeners: [],
        lines: [],
        observation: this.run.steps[index] ?? undefined,
      };
      try {
        this.#enterTab(step, block);
        if (isLook(step)) reads.push(index + 1);
        else this.#writeStep(step, block, index === steps.length - 1);
      } catch (thrown) {
        if (!(thrown instanceof NotExportable)) throw thrown;
        const fault = `Step ${index + 1} (${step.name}) was not exported: ${thrown.message}.`;
        faults.push(fault);
        block.lines.push(`throw new Error(${stringLiteral(fault)});`);
      }
      this.#blocks.push(block);
    }
    const body = this.#blocks.map(linesOf).filter(({ length }) => length > 0);
    const title =
      description && !this.#values.holdsSecret(description) ? description : name.replaceAll('_', ' ');
    return {
      text: this.#file(title, body),
      assertions: body.flat().filter((line) => /^(await )?expect[(.]/.test(line)).length,
      secrets: [...this.#values.secrets.keys()],
      faults,
      reads,
    };
  }

  #scope(): Scope {
    const use: Scope['use'] = (name) => {
      this.#functions.add(name);
      return name;
    };
    return { page: this.#page, values: this.#values, use };
  }

  #enterTab({ tab }: WorkflowStep, block: Block): void {
    if (tab === this.#pages.length + 1) {
      const opener = this.#blocks.findLast(({ popup }) => popup && !popup.isUsed) ?? this.#cause;
      if (!opener) throw new NotExportable('no step before it opens its tab');
      const popup = this.#expectPopup(opener);
      popup.isUsed = true;
      block.lines.push(
        `const ${this.#addPage()} = await ${popup.variable};`,
        `await ${this.#page}.waitForLoadState();`,
      );
    } else if (tab !== undefined) this.#page = this.#pages[tab - 1] ?? this.#page;
    block.page = this.#page;
  }

  #addPage(): string {
    this.#page = this.#values.variable('page');
    this.#pages.push(this.#page);
    this.#open.push(this.#page);
    return this.#page;
  }

  #writeStep(step: WorkflowStep, block: Block, isLast: boolean): void {
    const { name, input } = step;
    const { observation, lines } = block;
    const values = this.#values;
    values.beginStep(step);
    const writer = Object.hasOwn(WRITERS, name) ? WRITERS[name] : undefined;
    if (!writer && !/^browser_(tabs|dialog)$/.test(name))
      throw new NotExportable('this tool has no Playwright form');
    if (!observation)
      throw new NotExportable('it was not observed, so run the workflow once and export again');
    if (observation.flaw) throw new NotExportable(observation.flaw);

    const opens =
      name === 'browser_tabs'
        ? input.action === 'open'
        : name === 'browser_navigate' && !isHistory(input.url);
    const isFirst = this.#blocks.every((earlier) => earlier.lines.length === 0);
    if (isFirst && !opens) {
      const start = observation.from ?? observation.to;
      if (start) lines.push(`await page.goto(${values.address(literal(start), completeAddress)});`);
      else if (name !== 'browser_download')
        throw new NotExportable('the page on which it starts is not known');
    }
    if (name === 'browser_tabs') lines.push(...this.#tabs(step, observation, isFirst));
    else if (name === 'browser_dialog') lines.push(...this.#dialog(step, observation));
    else if (name !== 'browser_download' || input.url !== undefined)
      lines.push(...(writer?.(input, observation, this.#scope()) ?? []));
    else if (!this.#cause || (observation.download ?? this.#cause.observation?.download) === undefined)
      throw new NotExportable('no step before it began a download');
    else this.#expectDownload(this.#cause, observation.download, lines);

    if (name === 'browser_wait') this.#waitMs += Number(values.actual(input.timeoutMs) ?? WAIT_MS);
    if (ACTS.test(name) && name !== 'browser_dialog') this.#cause = block;
    const cause = this.#cause;
    if (cause && observation.opensTab) this.#expectPopup(cause);
    if (cause && observation.download !== undefined && ACTS.test(name) && !opens)
      this.#expectDownload(cause, observation.download, lines);
    lines.push(...this.#assertions(step, observation, opens, isLast));
  }

  #tabs({ input }: WorkflowStep, observation: Observation, isFirst: boolean): string[] {
    if (input.action === 'select') return [`await ${this.#page}.bringToFront();`];
    if (input.action === 'close') {
      const closed = this.#page;
      this.#open = this.#open.filter((page) => page !== closed);
      this.#page = this.#open.at(-1) ?? closed;
      return [`await ${closed}.close();`];
    }
    if (input.action !== 'open') return [];
    const created = isFirst ? [] : [`const ${this.#addPage()} = await page.context().newPage();`];
    const go = input.url === undefined ? [] : WRITERS.browser_navigate?.(input, observation, this.#scope());
    return [...created, ...(go ?? [])];
  }

  #dialog({ input }: WorkflowStep, { dialog }: Observation): string[] {
    const cause = this.#cause;
    if (!cause || dialog === undefined)
      throw new NotExportable('no step before it opens a dialog of the page');
    const values = this.#values;
    const accepts = values.actual(input.accept) === true;
    const field = { label: 'answer', secret: false };
    const answer = accepts && input.text !== undefined ? values.typed(input.text, field) : String(accepts);
    cause.dialogs ??= { variable: values.variable('dialogs'), answers: [], messages: [] };
    cause.dialogs.answers.push(answer);
    cause.dialogs.messages.push(
      dialog && !values.holdsSecret(dialog) ? values.seen(dialog) : 'expect.any(String)',
    );
    this.#functions.add('answerDialogs');
    return [];
  }

  #expectPopup(cause: Block) {
    if (!cause.popup) {
      cause.popup = { variable: this.#values.variable('popup'), isUsed: false };
      cause.listeners.push(`const ${cause.popup.variable} = ${cause.page}.context().waitForEvent('page');`);
    }
    return cause.popup;
  }

  #expectDownload(cause: Block, name: string | undefined, lines: string[]): void {
    if (cause.hasDownload) return;
    cause.hasDownload = true;
    const [started, download] = ['download started', 'download'].map((each) => this.#values.variable(each));
    cause.listeners.push(`const ${started} = ${cause.page}.waitForEvent('download');`);
    lines.push(`const ${download} = await ${started};`, `expect(await ${download}.failure()).toBeNull();`);
    if (name && !this.#values.holdsSecret(name))
      lines.push(`expect(${download}.suggestedFilename()).toBe(${this.#values.seen(name)});`);
  }

  #assertions(step: WorkflowStep, observation: Observation, opens: boolean, isLast: boolean): string[] {
    const { from, to, loaded, expected } = observation;
    const { passing = [] } = this.run.steps.slice(this.#blocks.length + 1).find(Boolean) ?? {};
    const checks = observation.checks.filter((check) => !('text' in check && passing.includes(check.text)));
    const scope = this.#scope();
    const values = this.#values;
    // A check that has turned out to hold a secret is left out. The step still does its work.
    const unlessSecret = (write: () => string | undefined) => {
      try {
        return write() ?? [];
      } catch (thrown) {
        if (thrown instanceof NotExportable) return [];
        throw thrown;
      }
    };
    const asked = opens
      ? parseUrl(String(values.actual(step.input.url)).replace(/^(?!\w+:\/\/)/, 'http://'))?.href
      : from;
    const hasMoved = to !== undefined && placeOf(to) !== placeOf(asked) && step.input.action !== 'close';
    const lines = [
      unlessSecret(() => {
        const address = hasMoved ? values.seenAddress(to) : undefined;
        return address && `await expect(${scope.page}).toHaveURL(${address});`;
      }),
      // A page that is shown may not have run its scripts yet, and would lose the next input.
      loaded && !isLast && ACTS.test(step.name) && step.name !== 'browser_navigate'
        ? `await ${scope.page}.waitForLoadState();`
        : [],
      ...checks.map((check) => unlessSecret(() => assertion(check, scope))),
    ].flat();
    const isExpected = step.expect !== undefined && values.actual(step.expect) !== undefined;
    return isExpected ? [...lines, expectText(step.expect, expected, scope)] : lines;
  }

  #file(title: string, body: string[][]): string {
    const values = this.#values;
    if (values.secrets.size > 0) this.#functions.add('fromEnv');
    const functions = [...this.#functions].map((name) => SPEC_FUNCTIONS[name]);
    const types = ['Locator', 'Page'].filter((type) =>
      functions.some((source) => source.includes(`: ${type},`)),
    );
    const imports = [
      ...(this.#functions.has('besideTest') ? [`import path from 'node:path';`] : []),
      `import { ${['expect', 'test', ...types.map((type) => `type ${type}`)].join(', ')} } from '@playwright/test';`,
    ];
    const setup = this.run.steps.findLast((step) => step?.setup)?.setup;
    const options = [
      values.origin && `baseURL: process.env.BASE_URL ?? ${stringLiteral(values.origin)}`,
      setup && `viewport: ${optionsSource({ width: `${setup.width}`, height: `${setup.height}` })}`,
      setup && setup.locale !== 'en-US' && `locale: ${stringLiteral(setup.locale)}`,
    ].filter(Boolean);
    const ms = this.#waitMs + body.length * STEP_MS;
    const start = [
      ...(ms > TEST_MS ? [`test.setTimeout(${Math.ceil(ms / TEST_MS) * TEST_MS});`] : []),
      ...[...values.secrets].map(
        ([name, variable]) => `const ${variable} = fromEnv(${stringLiteral(name)});`,
      ),
    ];
    const paragraphs = [start, ...body].filter(({ length }) => length > 0);
    const indented = paragraphs.map((lines) => lines.map((line) => `  ${line}`).join('\n')).join('\n\n');
    const sections = [
      imports.join('\n'),
      values.constants.join('\n'),
      options.length > 0 && `test.use({\n${options.map((option) => `  ${option},\n`).join('')}});`,
      `test(${stringLiteral(title)}, async ({ page }) => {\n${indented}\n});`,
      ...functions,
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
  }
}

function linesOf({ page, listeners, lines, dialogs, popup }: Block): string[] {
  return [
    ...(dialogs
      ? [`const ${dialogs.variable} = answerDialogs(${page}, ${dialogs.answers.join(', ')});`]
      : []),
    ...listeners,
    ...lines,
    ...(dialogs
      ? [`await expect.poll(() => ${dialogs.variable}).toEqual([${dialogs.messages.join(', ')}]);`]
      : []),
    ...(popup && !popup.isUsed ? [`await ${popup.variable};`] : []),
  ];
}

/** The part of an address that is asserted: its site and path, and the route of an application that uses the hash. */
function placeOf(address: string | undefined): string | undefined {
  const url = parseUrl(address ?? '');
  return url && url.host + url.pathname + (url.hash.startsWith('#/') ? url.hash.replace(/\?.*/s, '') : '');
}
