import type { Approvals } from '@nexus/protocol';
import { Icon } from './icon.js';
import { text } from './text.js';

/** Stands in for the list of calls while there is none. */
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
