import type { Answer, SiteChoice, Visit } from '../../shared/approvals.js';
import type { ActivityEntry } from '../../shared/panel.js';
import { ChangeEmitter } from '../base/concurrency.js';
import { Choices } from './choices.js';
import { Questions } from './questions.js';

/** Where the gate and the person meet. The gate asks and records; only the panel answers and chooses. */
export class ApprovalStore {
  readonly choices = new Choices();
  readonly questions = new Questions();
  readonly activity = new Activity();
  readonly ready = Promise.all([this.choices.ready, this.questions.ready]);

  /** What lasts beyond the question takes effect at once, also if no call is waiting any more. */
  answer(id: string, answer: Answer): void {
    const request = this.questions.answer(id, answer)?.request;
    if (request?.site === undefined) return;
    const { kind, site, client, tool } = request;
    if (kind === 'tool' && answer === 'always') this.choices.setToolAllowed(site, tool, true);
    if (kind !== 'site' || answer === 'no') return;
    if (answer === 'yes') this.choices.allowThisTime({ site, clientId: client.id, clientName: client.name });
    else this.#settle(site, answer);
  }

  /** The person changes or removes a site in the panel. */
  setAccess(site: string, access: SiteChoice['access']): void {
    this.#dropAnswers(site);
    this.#settle(site, access);
  }

  endVisit(visit: Omit<Visit, 'clientName'>): void {
    this.#dropAnswers(visit.site);
    this.choices.endVisit(visit);
  }

  disallowTool(site: string, tool: string): void {
    this.#dropAnswers(site);
    this.choices.setToolAllowed(site, tool, false);
  }

  stop(): void {
    this.choices.setStopped(true);
    this.questions.remove(() => true);
  }

  resume(): void {
    this.choices.setStopped(false);
  }

  /** A lasting choice also answers the other open questions that it decides. */
  #settle(site: string, access: SiteChoice['access']): void {
    this.choices.setAccess(site, access);
    if (access === undefined) return;
    for (const { id, request } of this.questions.open.filter((open) => open.request.site === site)) {
      if (request.kind === 'site') this.questions.answer(id, access);
      else if (access === 'never') this.questions.answer(id, 'no');
    }
  }

  /** An answer that still waits for its call must not outlive a change of mind. */
  #dropAnswers(site: string): void {
    this.questions.remove(({ request, answer }) => answer !== undefined && request.site === site);
  }
}

const KEPT = 100;

/** The latest calls, newest first, in memory only. */
export class Activity extends ChangeEmitter {
  #entries: ActivityEntry[] = [];
  #count = 0;

  get entries(): readonly ActivityEntry[] {
    return this.#entries;
  }

  /** Returns the function that amends the entry. */
  begin(
    facts: Omit<ActivityEntry, 'id' | 'startedAt' | 'outcome'>,
  ): (changes: Partial<Omit<ActivityEntry, 'id'>>) => void {
    const entry: ActivityEntry = { ...facts, id: ++this.#count, startedAt: Date.now(), outcome: 'running' };
    this.#entries = [entry, ...this.#entries.slice(0, KEPT - 1)];
    this.notify();
    return (changes) => {
      Object.assign(entry, changes);
      this.notify();
    };
  }
}
