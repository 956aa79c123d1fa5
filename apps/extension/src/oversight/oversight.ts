import { Activity } from './activity.js';
import { Choices } from './choices.js';
import { type Answer, Questions } from './questions.js';

/** Where the gate and the person meet. The gate asks and records; only the panel answers and chooses. */
export class Oversight {
  readonly choices = new Choices();
  readonly questions = new Questions();
  readonly activity = new Activity();
  readonly ready = Promise.all([this.choices.ready, this.questions.ready]);

  /** What lasts beyond the question takes effect at once, also if no call is waiting any more. */
  answer(id: string, answer: Answer): void {
    const matter = this.questions.answer(id, answer)?.matter;
    if (matter?.site === undefined) return;
    const { kind, site, client, tool } = matter;
    if (kind === 'tool' && answer === 'always') this.choices.setToolAllowed(site, tool, true);
    if (kind !== 'site' || answer === 'no') return;
    if (answer === 'yes') this.choices.allowThisTime({ site, clientId: client.id, clientName: client.name });
    else this.choices.setAccess(site, answer);
  }

  stop(): void {
    this.choices.setStopped(true);
    this.questions.remove(() => true);
  }

  resume(): void {
    this.choices.setStopped(false);
  }
}
