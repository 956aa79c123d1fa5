import { Approvals } from '@nexus/protocol';
import * as z from 'zod';
import { SessionChoices, SiteChoice, type Visit } from '../../shared/approvals.js';
import { ChangeEmitter } from '../base/concurrency.js';
import { Stored } from '../base/storage.js';

const LocalChoices = z.object({
  version: z.literal(1),
  /** Present only when the person picked one in the panel. */
  mode: Approvals.optional(),
  stopped: z.boolean(),
  sites: z.array(SiteChoice),
});

export class Choices extends ChangeEmitter {
  readonly #local = new Stored(chrome.storage.local, 'choices', LocalChoices, {
    version: 1,
    stopped: false,
    sites: [],
  });
  readonly #session = new Stored(chrome.storage.session, 'visits', SessionChoices, {
    version: 1,
    visits: [],
  });
  readonly ready = Promise.all([this.#local.ready, this.#session.ready]);

  constructor() {
    super();
    for (const store of [this.#local, this.#session]) store.watch(() => this.notify());
  }

  get mode(): Approvals | undefined {
    return this.#local.value.mode;
  }

  /** The stored choices are in a newer format. They might forbid anything, so no call may run. */
  get unreadable(): boolean {
    return this.#local.unreadable;
  }

  get stopped(): boolean {
    return this.#local.value.stopped;
  }

  get sites(): readonly SiteChoice[] {
    return this.#local.value.sites;
  }

  get visits(): readonly Visit[] {
    return this.#session.value.visits;
  }

  setMode(mode: Approvals | undefined): void {
    this.#local.update({ mode });
  }

  setStopped(stopped: boolean): void {
    if (stopped !== this.stopped) this.#local.update({ stopped });
  }

  allowThisTime(visit: Visit): void {
    this.#session.update({ visits: [...this.#visitsBesides(visit), visit] });
  }

  endVisit(visit: Omit<Visit, 'clientName'>): void {
    this.#session.update({ visits: this.#visitsBesides(visit) });
  }

  /** Without `access`, the person will be asked again. Any value but `always` also clears the site's allowed tools. */
  setAccess(site: string, access: SiteChoice['access']): void {
    this.#session.update({ visits: this.visits.filter((visit) => visit.site !== site) });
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
    this.#local.update({ sites: choice.access || choice.tools.length > 0 ? [...others, choice] : others });
  }
}
