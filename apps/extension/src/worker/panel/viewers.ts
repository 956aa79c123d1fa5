import type { ClientInfo } from '@nexus/protocol';
import { parseUrl, siteOf } from '../../shared/addresses.js';
import { servePages } from '../../shared/page-port.js';
import { Command, type TabInUse, type View, type Viewer } from '../../shared/panel.js';
import { shorten } from '../../shared/text.js';
import { ChangeEmitter } from '../base/concurrency.js';
import type { ApprovalStore } from '../policy/approval-store.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Tabs } from '../tabs/tabs.js';

/** Changes are batched for this long, so that many quick steps cause few messages. */
const BATCH_MS = 40;

/** Keeps the side panels and the question window up to date, and runs their commands. */
export class Viewers extends ChangeEmitter {
  #panels = 0;
  /** For each name, the ids of the clients that have used it. */
  readonly #namesakes = new Map<string, string[]>();

  /** Construct this synchronously at worker startup, so that Chrome wakes the worker for its listeners. */
  constructor(
    private readonly approvals: ApprovalStore,
    private readonly tabs: Pick<Tabs, 'ownership' | 'attachments' | 'ready'>,
    private readonly secrets: Pick<Secrets, 'maskText' | 'ready'>,
  ) {
    super();
    servePages('question-window' satisfies Viewer, (port) => this.#serve(port));
    servePages('panel' satisfies Viewer, (port) => {
      this.#serve(port);
      this.#count(1);
      port.onDisconnect.addListener(() => this.#count(-1));
    });
  }

  /** A panel holds its port only while it is visible. */
  get panelOpen(): boolean {
    return this.#panels > 0;
  }

  #count(change: number): void {
    this.#panels += change;
    this.notify();
  }

  #serve(port: chrome.runtime.Port): void {
    const { choices, questions, activity } = this.approvals;
    const ready = Promise.all([this.approvals.ready, this.tabs.ready]);
    const stale = new Set<keyof View>();
    let connected = true;
    let scheduled = false;

    const report = async () => {
      await ready;
      const tabs = await this.#tabsInUse();
      const { mode, stopped, unreadable, sites, visits } = choices;
      const view: View = {
        choices: { mode, stopped, unreadable, sites, visits },
        entries: activity.entries
          .toReversed()
          .map((entry) => ({ ...entry, client: this.#numbered(entry.client) }))
          .reverse(),
        questions: questions.open.map(({ request, ...question }) => ({
          ...question,
          request: { ...request, client: this.#numbered(request.client) },
        })),
        tabs,
      };
      if (connected) port.postMessage(Object.fromEntries([...stale].map((part) => [part, view[part]])));
      stale.clear();
    };
    const markStale = (...parts: (keyof View)[]) => {
      for (const part of parts) stale.add(part);
      if (scheduled) return;
      scheduled = true;
      setTimeout(() => report().finally(() => (scheduled = false)), BATCH_MS);
    };

    const watches = [
      choices.watch(() => markStale('choices', 'tabs')),
      questions.watch(() => markStale('questions')),
      activity.watch(() => markStale('entries', 'tabs')),
    ];
    port.onDisconnect.addListener(() => {
      connected = false;
      for (const unwatch of watches) unwatch();
    });
    port.onMessage.addListener(async (message: unknown) => {
      const command = Command.parse(message);
      await ready;
      if (command.type === 'refreshTabs') markStale('tabs');
      else runCommand(this.approvals, command);
    });
    markStale('choices', 'questions', 'entries', 'tabs');
  }

  /** The second client of one name is shown as "name (2)". */
  #numbered({ id, name }: ClientInfo): ClientInfo {
    const ids = this.#namesakes.get(name) ?? [];
    if (!ids.includes(id)) this.#namesakes.set(name, [...ids, id]);
    const number = ids.includes(id) ? ids.indexOf(id) + 1 : ids.length + 1;
    return { id, name: number > 1 ? `${shorten(name, 30)} (${number})` : name };
  }

  async #tabsInUse(): Promise<TabInUse[]> {
    const { ownership, attachments } = this.tabs;
    await this.secrets.ready;
    return (await chrome.tabs.query({})).flatMap(({ id, title = '', url, pendingUrl }) => {
      if (id === undefined || !(ownership.openerOf(id) || attachments.get(id))) return [];
      const address = parseUrl(url || pendingUrl || '');
      const opener = ownership.openerOf(id);
      return {
        id,
        title: this.secrets.maskText(title),
        site: address && siteOf(address),
        client: opener && this.#numbered(opener).name,
      };
    });
  }
}

function runCommand(approvals: ApprovalStore, command: Exclude<Command, { type: 'refreshTabs' }>): unknown {
  switch (command.type) {
    case 'answer':
      return approvals.answer(command.id, command.answer);
    case 'note':
      return approvals.questions.setNote(command.id, command.note);
    case 'stop':
      return approvals.stop();
    case 'resume':
      return approvals.resume();
    case 'setMode':
      return approvals.choices.setMode(command.mode);
    case 'setAccess':
      return approvals.setAccess(command.site, command.access);
    case 'endVisit':
      return approvals.endVisit(command);
    case 'disallowTool':
      return approvals.disallowTool(command.site, command.tool);
  }
}
