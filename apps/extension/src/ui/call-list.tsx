import type { ActivityEntry } from '../shared/panel.js';
import { Origin } from './activity.js';
import { Icon, type IconName } from './icon.js';
import { outcomePhrase, text, toolPhrase } from './text.js';
import { Untrusted } from './untrusted-text.js';

const MARKS: Record<string, IconName> = {
  running: 'running',
  ok: 'done',
  BLOCKED: 'refused',
  DENIED: 'refused',
  CANCELLED: 'stop',
  STOPPED: 'stop',
};

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });

export function CallList({ entries }: { entries: readonly ActivityEntry[] }) {
  return (
    <section aria-labelledby="calls-title">
      <h2 id="calls-title">{text('calls')}</h2>
      <ol class="card rows">
        {entries.map((entry) => (
          <CallRow key={entry.id} entry={entry} />
        ))}
      </ol>
    </section>
  );
}

/** A row opens to what the client was told. The steps of a batch stand below it. */
function CallRow({ entry, isStep = false }: { entry: ActivityEntry; isStep?: boolean }) {
  const { startedAt, client, tool, action, subject, site, allowed, steps } = entry;
  const { mark, phrase } = verdictOf(entry);
  const told = [entry.summary, entry.failedRequest, entry.reason].filter(Boolean).join('\n');
  const head = (
    <>
      <Icon name={mark} />
      <span class="line">
        <b>
          <Untrusted>{toolPhrase(tool, action)}</Untrusted>
        </b>{' '}
        {subject && <Untrusted>{subject}</Untrusted>}
      </span>
      <time>{CLOCK.format(startedAt)}</time>
      <Origin client={isStep ? undefined : client.name} site={site} />
      {allowed && (
        <span class="origin">
          {text('youAllowed')} <Untrusted>{allowed}</Untrusted>
        </span>
      )}
      <span class={phrase ? 'outcome' : 'unseen'}>{phrase ?? outcomePhrase('ok')}</span>
    </>
  );
  return (
    <li>
      {told ? (
        <details>
          <summary class="entry" data-mark={mark}>
            {head}
          </summary>
          <p class="told">
            <Untrusted max={1300}>{told}</Untrusted>
          </p>
        </details>
      ) : (
        <div class="entry" data-mark={mark}>
          {head}
        </div>
      )}
      {steps && (
        <ol class="call-steps" aria-label={text('steps')}>
          {steps.map((step) => (
            <CallRow key={step.id} entry={step} isStep />
          ))}
        </ol>
      )}
    </li>
  );
}

/** A plain success needs no phrase. */
function verdictOf({ outcome, afterwards, failedRequest, steps }: ActivityEntry): {
  mark: IconName;
  phrase?: string;
} {
  if (afterwards) {
    const ending = [outcomePhrase(afterwards.outcome), afterwards.site].filter(Boolean).join(' · ');
    return { mark: 'done', phrase: text('afterwards', ending) };
  }
  if (outcome === 'ok')
    return failedRequest ? { mark: 'failed', phrase: text('failedRequest') } : { mark: 'done' };
  // The steps say what was done and what was refused.
  if (steps && outcome !== 'running') return { mark: 'stop', phrase: text('stoppedEarly') };
  return { mark: MARKS[outcome] ?? 'failed', phrase: outcomePhrase(outcome) };
}
