import type { Policy } from '@nexus/protocol';
import { useRef, useState } from 'preact/hooks';
import { limitedBecause, parseSite, parseUrl } from '../shared/addresses.js';
import { approvalsMode, type ModeSources, STRICTEST_FIRST } from '../shared/approvals.js';
import type { View } from '../shared/panel.js';
import { Icon } from './icon.js';
import { text, toolPhrase } from './text.js';
import { Untrusted } from './untrusted-text.js';
import type { Send } from './use-view.js';

const ACCESS = ['always', 'never'] as const;

interface Props {
  choices: View['choices'];
  policy: Policy | undefined;
  send: Send;
}

/** Every site that the person has decided on, with what is allowed there. */
export function SiteList({ choices, policy, send }: Props) {
  const title = useRef<HTMLHeadingElement>(null);
  const sites = [...new Set([...choices.sites, ...choices.visits].map(({ site }) => site))].sort();
  // The button that was pressed is about to go, and the focus would go with it.
  const remove: Send = (command) => {
    title.current?.focus({ preventScroll: true });
    send(command);
  };
  return (
    <section aria-labelledby="sites-title">
      <h2 id="sites-title" ref={title} tabIndex={-1}>
        {text('yourSites')}
      </h2>
      <div class="card rows">
        <AddSite send={send} />
        {sites.length === 0 && <p class="hint">{text('noSites')}</p>}
        {sites.map((site) => (
          <SiteRow key={site} site={site} choices={choices} policy={policy} send={send} remove={remove} />
        ))}
      </div>
    </section>
  );
}

function SiteRow({ site, choices, policy, send, remove }: Props & { site: string; remove: Send }) {
  const { access: current, tools = [] } = choices.sites.find((choice) => choice.site === site) ?? {};
  const visits = choices.visits.filter((visit) => visit.site === site);
  const url = parseUrl(`https://${site}`);
  const isLimited = !!policy && !!url && !!limitedBecause(policy, url);
  return (
    <fieldset class="site-row" aria-label={site}>
      <b>{site}</b>
      <div class="switch">
        {ACCESS.map((access) => (
          <button
            key={access}
            type="button"
            class={access}
            aria-pressed={access === current && !(isLimited && access === 'always')}
            disabled={isLimited && access === 'always'}
            onClick={() => send({ type: 'setAccess', site, access })}
          >
            {text(`site_${access}`)}
          </button>
        ))}
      </div>
      <Remove what={site} onClick={() => remove({ type: 'setAccess', site })} />
      {isLimited && <p class="problem">{text('site_limited')}</p>}
      {visits.length + tools.length > 0 && (
        <ul class="chips">
          {visits.map(({ clientId, clientName }) => (
            <Allowance
              key={clientId}
              what={text('visit', clientName)}
              onClick={() => remove({ type: 'endVisit', site, clientId })}
            />
          ))}
          {tools.map((tool) => (
            <Allowance
              key={tool}
              what={toolPhrase(tool)}
              onClick={() => remove({ type: 'disallowTool', site, tool })}
            />
          ))}
        </ul>
      )}
    </fieldset>
  );
}

interface Removable {
  what: string;
  onClick(): void;
}

function Allowance(props: Removable) {
  return (
    <li>
      <Untrusted max={60}>{props.what}</Untrusted>
      <Remove {...props} />
    </li>
  );
}

function Remove({ what, onClick }: Removable) {
  const label = text('remove', what);
  return (
    <button type="button" class="remove" aria-label={label} title={label} onClick={onClick}>
      <Icon name="cross" />
    </button>
  );
}

function AddSite({ send }: { send: Send }) {
  const [draft, setDraft] = useState('');
  const [refused, setRefused] = useState(false);

  function add(access: (typeof ACCESS)[number]) {
    const site = parseSite(draft);
    setRefused(site === undefined);
    if (site === undefined) return;
    send({ type: 'setAccess', site, access });
    setDraft('');
  }

  // There is no submit button: Enter could not tell whether to allow or to block.
  return (
    <div class="add-site">
      <div class="row">
        <input
          value={draft}
          placeholder="example.com"
          autocomplete="off"
          spellcheck={false}
          aria-label={text('addSite')}
          aria-invalid={refused}
          aria-describedby="site-problem"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        {ACCESS.map((access) => (
          <button key={access} type="button" onClick={() => add(access)}>
            {text(`add_${access}`)}
          </button>
        ))}
      </div>
      <p id="site-problem" class="problem" role="alert">
        {refused && text('notASite')}
      </p>
    </div>
  );
}

/** The choice of when to ask for approval. A mode that the bridge would override cannot be picked. */
export function ModeChoice({ sources, send }: { sources: ModeSources; send: Send }) {
  const current = approvalsMode(sources);
  const overridden = STRICTEST_FIRST.filter((chosen) => approvalsMode({ ...sources, chosen }) !== chosen);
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
              disabled={overridden.includes(mode)}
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
        {overridden.length > 0 && <p class="hint">{text('mode_barred', sources.policy?.approvals ?? '')}</p>}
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
            <Untrusted max={300}>{rule}</Untrusted>
          </li>
        ))}
      </ul>
    </div>
  );
}
