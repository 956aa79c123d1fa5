import type { PanelState } from '../shared/panel.js';
import { Icon } from './icon.js';
import { text } from './text.js';
import type { Send } from './use-view.js';

/** Always shows the state and Stop. Resume is elsewhere, so that a double click cannot undo Stop. */
export function StopBar({ condition, send }: { condition: PanelState; send: Send }) {
  return (
    <header class="bar" data-condition={condition}>
      <h1>{text(`condition_${condition}`)}</h1>
      <button
        type="button"
        id="stop"
        aria-disabled={condition === 'stopped'}
        onClick={() => send({ type: 'stop' })}
      >
        <Icon name="stop" />
        {text('stop')}
      </button>
    </header>
  );
}

export function StoppedCard({ send }: { send: Send }) {
  function resume() {
    document.getElementById('stop')?.focus();
    send({ type: 'resume' });
  }
  return (
    <section class="card notice stopped">
      <p role="alert">{text('stopped_help')}</p>
      <button type="button" class="primary" onClick={resume}>
        {text('resume')}
      </button>
    </section>
  );
}
