import { Approvals } from '@nexus/protocol';
import * as z from 'zod';
import { Stored, Watched } from './stored.js';

export const SiteChoice = z.object({
  /** An exact host, with its port on loopback. */
  site: z.string(),
  access: z.enum(['always', 'never']).optional(),
  /** Tools marked `requires_confirmation` that may run there without a question. */
  tools: z.array(z.string()),
});
export type SiteChoice = z.infer<typeof SiteChoice>;

const Lasting = z.object({
  version: z.literal(1),
  /** Present only when the person picked one in the panel. */
  mode: Approvals.optional(),
  stopped: z.boolean(),
  sites: z.array(SiteChoice),
});

const Passing = z.object({
  version: z.literal(1),
  visits: z.array(z.object({ site: z.string(), clientId: z.string(), clientName: z.string() })),
});
/** A site that one client may use until the browser closes. */
export type Visit = z.infer<typeof Passing>['visits'][number];

/** What the person has decided: the mode, Stop, and where the agent may go. */
export class Choices extends Watched {
  readonly #lasting = new Stored(chrome.storage.local, 'choices', Lasting, {
    version: 1,
    stopped: false,
    sites: [],
  });
  readonly #passing = new Stored(chrome.storage.session, 'visits', Passing, { version: 1, visits: [] });
  readonly ready = Promise.all([this.#lasting.ready, this.#passing.ready]);

  constructor() {
    super();
    for (const store of [this.#lasting, this.#passing]) store.watch(() => this.changed());
  }

  get mode(): Approvals | undefined {
    return this.#lasting.value.mode;
  }

  /** Choices in a newer format may forbid anything, so nothing may run. */
  get unreadable(): boolean {
    return this.#lasting.unreadable;
  }

  get stopped(): boolean {
    return this.#lasting.value.stopped;
  }

  get sites(): readonly SiteChoice[] {
    return this.#lasting.value.sites;
  }

  get visits(): readonly Visit[] {
    return this.#passing.value.visits;
  }

  setMode(mode: Approvals | undefined): void {
    this.#lasting.update({ mode });
  }

  setStopped(stopped: boolean): void {
    if (stopped !== this.stopped) this.#lasting.update({ stopped });
  }

  allowThisTime(visit: Visit): void {
    this.#passing.update({ visits: [...this.#visitsBesides(visit), visit] });
  }

  endVisit(visit: Omit<Visit, 'clientName'>): void {
    this.#passing.update({ visits: this.#visitsBesides(visit) });
  }

  /** Without `access`, the site is asked about again. Anything but `always` also ends what was allowed there. */
  setAccess(site: string, access: SiteChoice['access']): void {
    this.#passing.update({ visits: this.visits.filter((visit) => visit.site !== site) });
    this.#change(site, ({ tools }) => ({ site, access, tools: access === 'always' ? tools : [] }));
  }

  setToolAllowed(site: string, tool: string, allowed: boolean): void {
    this.#change(site, (choice) => ({
      ...choice,
      tools: [...choice.tools.filter((name) => name !== tool), ...(allowed ? [tool] : [])],
    }));
  }

  #visitsBesides({ site, clientId }: Omit<Visit, 'clientName'>): Visit[] {
    return this.visits.filter((visit) => visit.site !== site || visit.clientId !== clientId);
  }

  #change(site: string, change: (choice: SiteChoice) => SiteChoice): void {
    const choice = change(this.sites.find((known) => known.site === site) ?? { site, tools: [] });
    const others = this.sites.filter((known) => known.site !== site);
    this.#lasting.update({ sites: choice.access || choice.tools.length > 0 ? [...others, choice] : others });
  }
}
