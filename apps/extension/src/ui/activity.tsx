import type { Approvals } from '@nexus/protocol';
import type { ActivityEntry, TabInUse } from '../shared/panel.js';
import { Icon, type IconName } from './icon.js';
import { outcomePhrase, text, toolPhrase } from './text.js';
import { Untrusted } from './untrusted-text.js';
import { showTab } from './use-view.js';

const MARKS: Record<string, IconName> = {
  running: 'running',
  ok: 'done',
  BLOCKED: 'refused',
  DENIED: 'refused',
  CANCELLED: 'stop',
  STOPPED: 'stop',
};

export function TabList({ tabs }: { tabs: readonly TabInUse[] }) {
  return (
    <section aria-labelledby="tabs-title">
      <h2 id="tabs-title">{text('tabsInUse')}</h2>
      <ul class="card rows">
        {tabs.map(({ id, title, site, client }) => (
          <li key={id}>
            <button type="button" class="entry" title={text('showTab')} onClick={() => showTab(id)}>
              <Icon name="tab" />
              <span class="line">
                <Untrusted>{title || text('untitled')}</Untrusted>
              </span>
              <Origin client={client ?? text('yourTab')} site={site} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CallList({ entries }: { entries: readonly ActivityEntry[] }) {
  const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
  return (
    <section aria-labelledby="calls-title">
      <h2 id="calls-title">{text('calls')}</h2>
      <ol class="card rows">
        {entries.map(({ id, startedAt, client, tool, action, subject, site, outcome }) => (
          <li key={id} class="entry" data-mark={MARKS[outcome] ?? 'failed'}>
            <Icon name={MARKS[outcome] ?? 'failed'} />
            <span class="line">
              <b>
                <Untrusted>{toolPhrase(tool, action)}</Untrusted>
              </b>{' '}
              {subject && <Untrusted>{subject}</Untrusted>}
            </span>
            <time>{clock.format(startedAt)}</time>
            <Origin client={client} site={site} />
            <span class={outcome === 'ok' ? 'unseen' : 'outcome'}>{outcomePhrase(outcome)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A host name is never shortened, since its end says who owns it. */
function Origin({ client, site }: { client: string; site: string | undefined }) {
  return (
    <span class="origin">
      {site && `${site} · `}
      <Untrusted max={40}>{client}</Untrusted>
    </span>
  );
}

/** Shown in place of the list of calls while that is empty. */
export function FirstSteps({ connected, mode }: { connected: boolean; mode: Approvals }) {
  return (
    <section class="card welcome">
      <img src="icons/icon.svg" alt="" width="44" height="44" />
      <div>
        <h2>{text('welcome_title')}</h2>
        <p>{text('welcome_help')}</p>
      </div>
      <ol class="steps">
        <li class={connected ? 'taken' : undefined}>
          {connected && <Icon name="done" />}
          <b>{text('step_bridge')}</b>
          <p>{text(connected ? 'step_bridge_done' : 'step_bridge_help')}</p>
        </li>
        <li>
          <b>{text('step_client')}</b>
          <p>{text('step_client_help')}</p>
        </li>
        <li>
          <b>{text('step_task')}</b>
          <p>
            {text('step_task_help')} {text(`mode_${mode}_help`)}
          </p>
        </li>
      </ol>
    </section>
  );
}
