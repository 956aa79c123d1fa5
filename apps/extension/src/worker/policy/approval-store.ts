import type { Answer, SiteChoice, Visit } from '../../shared/approvals.js';
import { Activity } from './activity.js';
import { Choices } from './choices.js';
import { Questions } from './questions.js';

/** The state that the gate and the panel share. The gate adds questions and activity; only the panel answers. */
export class ApprovalStore {
  readonly choices = new Choices();
  readonly questions = new Questions();
  readonly activity = new Activity();
  readonly ready = Promise.all([this.choices.ready, this.questions.ready]);

  /** A lasting answer, such as "always", takes effect at once, even if no call is waiting for it any more. */
  answer(id: string, answer: Answer): void {
    const request = this.questions.answer(id, answer)?.request;
    if (request?.site === undefined) return;
    const { kind, site, client, tool } = request;
    if (kind === 'tool' && answer === 'always') this.choices.setToolAllowed(site, tool, true);
    if (kind !== 'site' || answer === 'no') return;
    if (answer === 'yes') this.choices.allowThisTime({ site, clientId: client.id, clientName: client.name });
    else this.#applyAccess(site, answer);
  }

  /** Answers the newest hand-over from outside the panel, by its shortcut or its notification. */
  endHandOver(answer: 'yes' | 'no'): void {
    const question = this.questions.open.findLast(({ request }) => request.kind === 'handover');
    if (question) this.answer(question.id, answer);
  }

  /** The person changes or removes a site in the panel. */
  setAccess(site: string, access: SiteChoice['access']): void {
    this.#dropAnswers(site);
    this.#applyAccess(site, access);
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

  /** Stores the choice and answers the open questions that it decides. "Never" declines all for that site. */
  #applyAccess(site: string, access: SiteChoice['access']): void {
    this.choices.setAccess(site, access);
    if (access === undefined) return;
    for (const { id, request } of this.questions.open.filter((open) => open.request.site === site)) {
      if (request.kind === 'site') this.questions.answer(id, access);
      else if (access === 'never') this.questions.answer(id, 'no');
    }
  }

  /** Discards answers that no call has used yet, because the person has since changed their mind. */
  #dropAnswers(site: string): void {
    this.questions.remove(({ request, answer }) => answer !== undefined && request.site === site);
  }
}
