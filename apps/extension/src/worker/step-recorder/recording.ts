import { WORKFLOW_LIMITS } from '@nexus/protocol';
import * as z from 'zod';
import { parseChord } from '../../shared/keys.js';
import {
  type Act,
  type GapReason,
  RecordedStep,
  RecorderPhase,
  type Targets,
} from '../../shared/recorded-steps.js';
import { Stored } from '../base/storage.js';
import { hideCredentials } from '../secrets/credentials.js';
import type { Secrets } from '../secrets/secrets.js';
import { HIDDEN } from '../secrets/spans.js';
import { suggestedName } from './to-workflow.js';

const State = z.object({
  version: z.literal(1),
  phase: RecorderPhase,
  startedAt: z.number(),
  /** The tab in which it began, and then the popups. */
  tabIds: z.array(z.number()),
  steps: z.array(RecordedStep),
  name: z.string(),
  description: z.string(),
});

const IDLE: z.infer<typeof State> = {
  version: 1,
  phase: 'idle',
  startedAt: 0,
  tabIds: [],
  steps: [],
  name: '',
  description: '',
};

/** It leaves room for steps that the person is going to remove. */
const MAX_STEPS = 3 * WORKFLOW_LIMITS.steps;

/** The steps of a recording, until they are saved or discarded. Session storage keeps them if the worker is stopped. */
export class Recording extends Stored<z.infer<typeof State>> {
  /** What the person has typed into secret fields. It is never stored, and is forgotten when the recording ends. */
  readonly #entered = new Set<string>();

  constructor(private readonly secrets: Pick<Secrets, 'maskText'>) {
    super(chrome.storage.session, 'stepRecording', State, IDLE);
  }

  get isFull(): boolean {
    return this.value.steps.length >= MAX_STEPS;
  }

  get last(): RecordedStep | undefined {
    return this.value.steps.at(-1);
  }

  includes(tabId: number | undefined): boolean {
    return this.value.phase === 'recording' && this.value.tabIds.some((id) => id === tabId);
  }

  begin(tabId: number): void {
    this.update({ ...IDLE, phase: 'recording', startedAt: Date.now(), tabIds: [tabId] });
  }

  /** A text whose page went away before reporting it has to be given by each run. */
  end(): void {
    this.update({ phase: 'review' });
    for (const step of this.value.steps.filter(isUnfinished)) this.put({ ...step, withheld: 'unknown' });
    this.#entered.clear();
  }

  clear(): void {
    this.update(IDLE);
    this.#entered.clear();
  }

  addSecret(text: string): void {
    this.#entered.add(text);
  }

  withoutSecrets(targets: Targets): Targets {
    const isSafe = ({ query: { subject, within = '' } }: Targets['candidates'][number]) =>
      [within, subject.kind === 'name' ? subject.name : ''].every((text) => this.#hide(text) === text);
    return { ...targets, candidates: targets.candidates.filter(isSafe) };
  }

  add(tabId: number, act: Act, at = Date.now()): void {
    this.put({ ...act, id: crypto.randomUUID(), at, tabId });
  }

  addGap(tabId: number, reason: GapReason): void {
    if (this.last?.reason !== reason) this.add(tabId, { kind: 'gap', reason });
  }

  /** Adds a step in the order of time, or replaces the one with its id. */
  put(given: RecordedStep): void {
    const { steps } = this.value;
    const known = steps.find(({ id }) => id === given.id);
    const step = { ...this.#checked(given), parameter: known?.parameter };
    const taken = steps.flatMap(({ parameter }) => parameter ?? []);
    if (step.withheld) step.parameter ||= suggestedName(step, taken);
    const others = steps.filter((other) => other !== known);
    const index = known ? steps.indexOf(known) : others.findLastIndex(({ at }) => at <= step.at) + 1;
    this.update({ steps: others.toSpliced(index, 0, step) });
  }

  remove(ids: string[]): void {
    this.update({ steps: this.value.steps.filter(({ id }) => !ids.includes(id)) });
  }

  nameParameter(id: string, parameter: string): void {
    this.update({ steps: this.value.steps.map((step) => (step.id === id ? { ...step, parameter } : step)) });
  }

  #hide(text: string): string {
    return [...this.#entered].reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  }

  /** Leaves out a value that holds a credential, and turns a key that no tool can press into a gap. */
  #checked(given: RecordedStep): RecordedStep {
    const mask = (text: string) => hideCredentials(this.secrets.maskText(this.#hide(text)));
    const step = { ...given, label: given.label && mask(given.label) };
    const { id, at, tabId, kind, value } = step;
    if (typeof value !== 'string') return step;
    if (kind === 'key')
      return isPressable(value) ? step : { id, at, tabId, kind: 'gap', reason: 'unknownKey' };
    return mask(value) === value ? step : { ...step, value: undefined, withheld: 'secret' };
  }
}

function isUnfinished({ kind, value, withheld }: RecordedStep): boolean {
  return kind === 'type' && value === undefined && !withheld;
}

function isPressable(key: string): boolean {
  try {
    return !!parseChord(key, false);
  } catch {
    return false;
  }
}
