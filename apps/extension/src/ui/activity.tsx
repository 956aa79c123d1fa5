import type { Approvals } from '@nexus/protocol';
import type { TabInUse } from '../shared/panel.js';
import { Icon } from './icon.js';
import { text } from './text.js';
import { Untrusted } from './untrusted-text.js';
import { showTab } from './use-view.js';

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

/** A host name is never shortened, since its end says who owns it. */
export function Origin({ client, site }: { client: string | undefined; site: string | undefined }) {
  return (
    <span class="origin">
      {site}
      {site && client && ' · '}
      {client && <Untrusted max={40}>{client}</Untrusted>}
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
