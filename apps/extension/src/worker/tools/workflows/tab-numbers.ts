import { ToolError } from '@nexus/protocol';
import { toolNamed } from '@nexus/protocol/tools';
import { ChangeEmitter } from '../../base/concurrency.js';
import { within } from '../../base/deadline.js';
import type { Call } from '../../page/call.js';
import { TARGET_WAIT_MS } from '../../page/retry.js';
import type { Ownership } from '../../tabs/ownership.js';
import type { WorkflowStep } from './placeholders.js';
import type { Entry } from './step-log.js';
import type { StepTemplate } from './templates.js';

/** Tab ids differ between runs, so this gives recorded steps tab numbers instead, in the order of first use. */
export function numberTabs(entries: Entry[], templates: StepTemplate[]): WorkflowStep[] {
  const used: number[] = [];
  let last: number | undefined;
  return entries.map(({ number, name, tabId, ownTabs }, index) => {
    const template = templates[index] ?? { input: {} };
    const { input } = template;
    const action = toolNamed(name)?.tabAction?.(input);
    const stays = tabId === last && action !== 'select';
    last = action === 'close' ? undefined : tabId;
    if (tabId === undefined || stays) return { name, ...template };
    if (used.includes(tabId)) return { name, tab: used.indexOf(tabId) + 1, ...template };
    const tab = used.push(tabId);
    if (action === 'open' || (tab === 1 && action !== 'select')) return { name, ...template };
    if (name === 'browser_navigate' && !/^\s*(?:back|forward|reload)\s*$/i.test(String(input.url)))
      return { name: 'browser_tabs', ...template, input: { action: 'open', url: input.url } };
    const isPopup = ownTabs.includes(tabId) && !entries[0]?.ownTabs.includes(tabId);
    if (isPopup) return { name, tab, ...template };
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `Step ${number} goes to a tab that no kept step opens, so a run would not find it. Leave it out, or keep the step that opened the tab. Nothing was saved.`,
    );
  });
}

/** Maps a workflow's tab numbers to the tab ids of one run. */
export class RunTabs {
  readonly #used: number[] = [];
  readonly #before: number[];

  constructor(
    private readonly ownership: Ownership,
    private readonly call: Call,
    private readonly named: number | undefined,
  ) {
    this.#before = ownership.opened(call.client);
  }

  note(tabId: number | undefined): void {
    if (tabId !== undefined && !this.#used.includes(tabId)) this.#used.push(tabId);
  }

  /** The first number that is not in use yet refers to the popup that a page opened most recently. */
  async idOf(number: number): Promise<number> {
    const { ownership, call } = this;
    if (number === 1 && this.#used.length === 0) this.note(this.named ?? ownership.currentOf(call.client));
    else if (number === this.#used.length + 1) this.note(await this.#popup());
    const tabId = this.#used[number - 1];
    if (tabId !== undefined) return tabId;
    throw new ToolError(
      'TAB_NOT_FOUND',
      `The step works in the run's tab ${number}, and no such tab has opened.`,
    );
  }

  async #popup(): Promise<number | undefined> {
    const { ownership, call } = this;
    const newest = () =>
      ownership.opened(call.client).findLast((id) => !this.#before.includes(id) && !this.#used.includes(id));
    const changes = new ChangeEmitter();
    const notify = () => changes.notify();
    // `Popups` registered its listener earlier, so it has assigned the tab to the client by the time this one runs.
    const { onCreatedNavigationTarget } = chrome.webNavigation;
    onCreatedNavigationTarget.addListener(notify);
    await changes
      .until(() => newest() !== undefined, within(call, TARGET_WAIT_MS), call.signal)
      .finally(() => onCreatedNavigationTarget.removeListener(notify));
    return newest();
  }
}
