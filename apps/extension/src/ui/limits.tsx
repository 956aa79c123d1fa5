import type { Policy } from '@nexus/protocol';
import { approvalsMode, type ModeSources, STRICTEST_FIRST } from '../shared/approvals.js';
import { Foreign } from './foreign.js';
import { text } from './text.js';
import type { Send } from './use-view.js';

/** When the person is asked. A mode that the bridge would override cannot be picked. */
export function ModeChoice({ sources, send }: { sources: ModeSources; send: Send }) {
  const current = approvalsMode(sources);
  const barred = STRICTEST_FIRST.filter((chosen) => approvalsMode({ ...sources, chosen }) !== chosen);
  return (
    <section>
      <h2 id="mode-title">{text('mode')}</h2>
      <div class="card modes" role="radiogroup" aria-labelledby="mode-title">
        {STRICTEST_FIRST.map((mode) => (
          <label key={mode} class="choice">
            <input
              type="radio"
              name="mode"
              checked={mode === current}
              disabled={barred.includes(mode)}
              aria-labelledby={`${mode}-name`}
              aria-describedby={`${mode}-help`}
              onChange={() => send({ type: 'setMode', mode })}
            />
            <span>
              <b id={`${mode}-name`}>{text(`mode_${mode}`)}</b>
              <span id={`${mode}-help`} class="hint">
                {text(`mode_${mode}_help`)}
              </span>
            </span>
          </label>
        ))}
        {barred.length > 0 && <p class="hint">{text('mode_barred', sources.policy?.approvals ?? '')}</p>}
        {sources.launched && sources.chosen && (
          <button type="button" class="link" onClick={() => send({ type: 'setMode' })}>
            {text('mode_followBridge')}
          </button>
        )}
      </div>
    </section>
  );
}

export function OperatorLimits({ policy: { allowSites, blockSites, readOnly } }: { policy: Policy }) {
  const any = readOnly || allowSites.length + blockSites.length > 0;
  return (
    <section aria-labelledby="limits-title">
      <h2 id="limits-title">{text('limits')}</h2>
      <div class="card limits">
        {readOnly && <b>{text('limits_readOnly')}</b>}
        <Rules title={text('limits_allow')} rules={allowSites} />
        <Rules title={text('limits_block')} rules={blockSites} />
        <p class="hint">{text(any ? 'limits_help' : 'limits_none')}</p>
      </div>
    </section>
  );
}

function Rules({ title, rules }: { title: string; rules: string[] }) {
  if (rules.length === 0) return null;
  return (
    <div>
      <b>{title}</b>
      <ul class="chips" aria-label={title}>
        {rules.map((rule) => (
          <li key={rule}>
            <Foreign max={300}>{rule}</Foreign>
          </li>
        ))}
      </ul>
    </div>
  );
}
