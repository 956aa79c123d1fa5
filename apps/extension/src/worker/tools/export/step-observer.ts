import { stringArguments, type ToolDefinition } from '@nexus/protocol/tools';
import type { ElementState } from '../../../injected/playwright/elements.js';
import { isRecord } from '../../../shared/json.js';
import { parseTarget } from '../../../shared/target-syntax.js';
import { nameKey } from '../../../shared/text.js';
import { unlessGone } from '../../actions/fields/field.js';
import { timeLeft } from '../../base/deadline.js';
import { locatorOf, throughFrames, withEngine } from '../../locator/playwright-locator.js';
import type { Call } from '../../page/call.js';
import type { Handle, Page, PageUse } from '../../page/page.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import {
  findAwaited,
  passingTexts,
  type Snapshot,
  stateCheck,
  stateOf,
  takeSnapshot,
  textChecks,
} from './changes.js';
import type { Check, FieldUse, Observation } from './observation.js';
import { Stability } from './stable.js';

/** With less time than this left, a call is not observed, so that it does not time out for that. */
const RESERVE_MS = 5000;
/** Playwright's engine takes seconds on a larger page, which only a client that asked for it has to wait for. */
const MAX_ELEMENTS = 20_000;
const MAX_PHRASES = 200;
const BY_TARGET = /^browser_(hover|drag|press_key|wait|scroll)$/;

/** What a client's earlier steps have entered and named. */
export class Phrases {
  typed: string[] = [];
  named: string[] = [];
  secrets: string[] = [];

  add(kind: 'typed' | 'named' | 'secrets', phrases: string[]): void {
    this[kind] = [...new Set([...this[kind], ...phrases])].filter(Boolean).slice(-MAX_PHRASES);
  }
}

/** The latest snapshot of a tab, and the checks that held in it. */
class LastSeen {
  snapshot: Snapshot | undefined;
  checks: Check[] = [];
}

/** Gathers the observation of one call. Whatever goes wrong here spoils only the observation, and never the call. */
export class StepObserver {
  readonly observation: Observation = { uses: [], checks: [] };
  /** Elements whose state, or whose text if they hold what is dragged, may be changed by the step. */
  readonly #watched: { handle: Handle; state: ElementState; isContainer: boolean }[] = [];
  readonly #widgets: Handle[] = [];
  #before: Snapshot | undefined;
  #began: Promise<void> | undefined;

  /** @param asked The client has asked for its calls to be observed. */
  constructor(
    private readonly tool: ToolDefinition,
    private readonly input: Record<string, unknown>,
    private readonly call: Call,
    private readonly phrases: Phrases,
    private readonly asked: boolean,
  ) {
    phrases.add('named', call.targets.flatMap(namesIn));
  }

  beforeInput(page: Page): Promise<void> {
    this.#began ??= this.#attempt(async () => {
      await this.#checkSize(page);
      this.#before = await takeSnapshot(page);
      this.#notePassing(page, this.#before, true);
      page.tab.state(LastSeen).snapshot = this.#before;
      this.observation.from = page.tab.url;
    });
    return this.#began;
  }

  onAnnounce(page: Page, use: PageUse): Promise<void> | undefined {
    const { uses } = this.observation;
    if (use.kind === 'keys' || use.kind === 'text') {
      if (use.kind === 'text' && use.text === '') return undefined;
      // Only a widget is set key by key. What goes into any other field may be secret, and is in the step anyway.
      const field = uses.findLast((each): each is FieldUse => 'field' in each);
      if (field?.kind !== 'fill') return undefined;
      const isWidget = field.field.kind !== 'text' && !field.field.secret;
      const last = uses.at(-1);
      if (use.kind === 'keys' && last?.kind === 'keys' && last.key === use.key) last.repeat += use.repeat;
      else uses.push(use.kind === 'keys' ? use : { kind: 'text', text: isWidget ? use.text : '' });
      return undefined;
    }
    const index = use.kind === 'target' ? this.call.targets.indexOf(use.target) : undefined;
    const isKnown = uses.some((each) => each.kind === 'target' && each.index === index);
    if (use.kind === 'target' && (isKnown || !BY_TARGET.test(this.tool.name))) return undefined;
    return this.#attempt(async () => {
      if (this.tool.name !== 'browser_wait') await this.beforeInput(page);
      if (this.observation.flaw) return;
      if ('field' in use) return this.#noteField(page, use);
      const { kind, handle } = use;
      const isPointed = kind !== 'files' && !/press_key|wait|scroll/.test(this.tool.name);
      const { id, ...aim } = isPointed
        ? await withEngine(page, handle.frame, () => page.ask(handle, 'playwrightPointer', handle.id))
        : { id: handle.id };
      uses.push({ kind, index, ...aim, locator: await this.#locate(page, { ...handle, id }) });
      if (/click|press_key/.test(this.tool.name)) await this.#watch(page, handle);
      if (this.tool.name !== 'browser_drag') return;
      for (const outer of [handle.id, ...(await page.ask(handle, 'containersOf', handle.id))])
        await this.#watch(page, { ...handle, id: outer }, true);
    });
  }

  /** Runs a second time if the step has waited for the text that it expects. */
  async afterCall(given: Page): Promise<void> {
    const { observation, tool, call, phrases } = this;
    const secrets = call.typed.secrets.map(({ value }) => value);
    phrases.add('secrets', secrets);
    const typed = stringArguments(tool, this.input, 'typed').filter((text) => !this.#isSecret(text));
    phrases.add(
      'typed',
      typed.flatMap((text) => text.split(/[\t\r\n]+/).map((line) => line.trim())),
    );
    // The step that answers the dialog will see what this one has changed.
    if (given.tab.dialog || observation.flaw) return;
    const page = given.abortOnNavigation();
    const seen = page.tab.state(LastSeen);
    // A page that is already leaving again gives no checks, but what the step did is known.
    await this.#checkSize(page)
      .then(async () => {
        this.#before ??= seen.snapshot;
        observation.from ??= this.#before?.url;
        const after = await takeSnapshot(page);
        if (tool.name === 'browser_wait') this.#notePassing(page, after, false);
        seen.snapshot = after;
        Object.assign(observation, { to: after.url, loaded: after.loads !== this.#before?.loads });
        await this.#noteAwaited(page);
        if (/wait|download/.test(tool.name)) return;
        const judge = {
          stability: this.stability,
          isSecret: (text: string) => this.#isSecret(text),
          widgets: observation.loaded ? [] : this.#widgets,
        };
        const states = observation.loaded ? [] : await this.#stateChecks(page);
        const texts = states.some(({ is }) => is === 'text')
          ? []
          : await textChecks(page, this.#before, after, judge);
        seen.checks = observation.checks = [...states, ...texts];
      })
      .catch(() => {});
  }

  mayAssert(text: string): boolean {
    return !this.#isSecret(text) && this.stability.isStable(text);
  }

  private get stability(): Stability {
    return new Stability(this.phrases.typed, this.phrases.named);
  }

  /** Masking leaves a short or common secret alone, so those that the task has typed are looked for too. */
  #isSecret(text: string): boolean {
    return (
      text.includes(HIDDEN) ||
      this.call.secrets.maskText(text) !== text ||
      this.phrases.secrets.some((secret) => text.includes(secret))
    );
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((thrown: unknown) => {
      this.observation.flaw ??= thrown instanceof Skipped ? thrown.message : 'its page did not answer';
    });
  }

  async #checkSize(page: Page): Promise<void> {
    if (timeLeft(this.call) < RESERVE_MS) throw new Skipped('the call had too little time left');
    const { elements, ...setup } = await page.ask(page.top, 'pageSetup');
    this.observation.setup = setup;
    if (elements > MAX_ELEMENTS && !this.asked)
      throw new Skipped('a page as large as this is observed only after the action observe');
  }

  #notePassing(page: Page, now: Snapshot, sparesMessages: boolean): void {
    const seen = page.tab.state(LastSeen);
    if (seen.snapshot)
      this.observation.passing ??= passingTexts(seen.checks, seen.snapshot, now, sparesMessages);
    seen.checks = [];
  }

  #locate(page: Page, handle: Handle) {
    return locatorOf(page, handle, [...this.phrases.typed, ...this.phrases.named]);
  }

  async #watch(page: Page, handle: Handle, isContainer = false): Promise<void> {
    this.#watched.push({ handle, state: await stateOf(page, handle), isContainer });
  }

  async #noteField(page: Page, { kind, field, value }: Extract<PageUse, { field: unknown }>): Promise<void> {
    const { input, observation } = this;
    const values = Array.isArray(input.fields)
      ? input.fields.filter(isRecord).map((one) => one.value)
      : [input.text];
    const equal = values.flatMap((each, index) => (String(each) === String(value) ? index : []));
    const isDone = (index: number) => observation.uses.some((use) => 'field' in use && use.index === index);
    const index = equal.find((each) => !isDone(each)) ?? equal[0];
    const { label, secret, box, code, terminal, typable, multiline, concealed, searches, focused } = field;
    observation.uses.push({
      kind,
      index,
      part: index === undefined && !secret ? String(value) : undefined,
      labels:
        field.kind === 'select' ? await optionLabels(page, field, [value].flat().map(String)) : undefined,
      locator: await this.#locate(page, field),
      field: {
        ...{ label, secret, box, code, terminal, typable, multiline, concealed, searches, focused },
        kind: field.kind,
        hasValue: field.value !== '',
        hasStandIn: field.standIn !== undefined,
      },
    });
    if (field.kind === 'combobox') this.#widgets.push(field);
    // `setChecked` and `selectOption` check their own outcome, and a field that was submitted may be emptied later.
    if (!input.submit && !secret && !concealed && /^(text|picker|slider)$/.test(field.kind))
      await this.#watch(page, field);
  }

  async #stateChecks(page: Page) {
    const checks: Check[] = [];
    for (const { handle, state, isContainer } of this.#watched) {
      const now = await unlessGone(stateOf(page, handle));
      if (!now) continue;
      const isMoved = isContainer && now.text !== state.text && !checks.some(({ is }) => is === 'text');
      const check =
        isMoved && now.text
          ? ({ is: 'text', locator: [], text: now.text } as const)
          : stateCheck(state, now, []);
      if (!check) continue;
      const text = 'text' in check ? check.text : '';
      // The numbers in a field are the step's own doing. Those in a list may be anything.
      if (this.#isSecret(text) || (check.is === 'text' && !this.stability.isStable(text))) continue;
      const locator = await this.#locate(page, handle);
      if (locator) checks.push({ ...check, locator });
    }
    return checks;
  }

  async #noteAwaited(page: Page): Promise<void> {
    const { observation, input, call } = this;
    if (call.step?.expect) observation.expected = await findAwaited(page, call.step.expect);
    if (this.tool.name !== 'browser_wait') return;
    const { text, textGone } = input;
    if (typeof text === 'string') observation.shown = await findAwaited(page, text);
    if (typeof textGone !== 'string') return;
    const last = this.#before?.texts.find((each) => nameKey(each.text).includes(nameKey(textGone)));
    if (last && page.frames().includes(last.frame))
      observation.goneFrom = await throughFrames(page, last.frame, []);
  }
}

class Skipped extends Error {}

function namesIn(target: string): string[] {
  try {
    const parsed = parseTarget(target);
    return 'ref' in parsed
      ? []
      : parsed.readings.flatMap(({ subject, within = '' }) => [
          subject.kind === 'name' ? subject.name : '',
          within,
        ]);
  } catch {
    // The tool itself says what is wrong with the target.
    return [];
  }
}

/** Playwright takes an option's label or value only as it is spelt in the page. */
async function optionLabels(page: Page, select: Handle, wanted: string[]): Promise<string[] | undefined> {
  const options = await page.ask(select, 'optionsOf', select.id);
  const labels = wanted.map((text) => {
    if (options.some(({ label, value }) => label === text || value === text)) return text;
    const near =
      options.find(({ label }) => nameKey(label) === nameKey(text)) ??
      options.find(({ label }) => nameKey(label).startsWith(nameKey(text)));
    return near?.label ?? text;
  });
  return labels.every((label, index) => label === wanted[index]) ? undefined : labels;
}
