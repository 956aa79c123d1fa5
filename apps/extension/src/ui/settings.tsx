import { useEffect, useRef, useState } from 'preact/hooks';
import { CONNECTING, followStatus, type Status } from '../shared/link-status.js';
import {
  asEdit,
  loadSettings,
  onSettingsChange,
  parseBrokerUrl,
  readPairing,
  type Settings,
  saveSettings,
  type UrlProblem,
} from '../shared/settings.js';
import { ProfileName } from './profile-name.js';
import { text } from './text.js';

const TONES: Partial<Record<Status['kind'], string>> = {
  connected: 'good',
  versionsDiffer: 'warning',
  unconfigured: 'warning',
  replaced: 'warning',
  connecting: 'neutral',
  off: 'neutral',
};

/** The states that a change of settings can fix. */
const SETTABLE: Status['kind'][] = ['off', 'notABridge', 'replaced'];
/** The states that pasting the bridge's address can fix. */
const PAIRABLE: Status['kind'][] = ['unconfigured', 'badUrl', 'wrongToken'];

export interface Link {
  status: Status;
  reconnect(): void;
}

export function useLink(): Link {
  const [status, setStatus] = useState(CONNECTING);
  const feed = useRef<ReturnType<typeof followStatus>>();
  useEffect(() => {
    feed.current = followStatus(setStatus);
    return feed.current.close;
  }, []);
  return { status, reconnect: () => feed.current?.send('reconnect') };
}

/** The state of the link to the bridge, with the remedy when it is down. */
export function ConnectionCard({ link, openSettings }: { link: Link; openSettings?: () => void }) {
  const { kind, address, detail } = link.status;
  return (
    <section class={`card connection ${TONES[kind] ?? 'bad'}`} data-state={kind}>
      <div role="status">
        <h2>{text(`${kind}_title`)}</h2>
        <p>{text(`${kind}_help`, address, detail)}</p>
      </div>
      {kind === 'replaced' && (
        <button type="button" class="primary" onClick={link.reconnect}>
          {text('takeOver')}
        </button>
      )}
      {openSettings && PAIRABLE.includes(kind) && (
        <button type="button" class="primary" onClick={() => chrome.tabs.create({ url: 'pair.html' })}>
          {text('pair_title')}
        </button>
      )}
      {openSettings && SETTABLE.includes(kind) && (
        <button type="button" onClick={openSettings}>
          {text('openSettings')}
        </button>
      )}
    </section>
  );
}

/** `driveMode` and `brokerUrl`. */
export function SettingsForm() {
  const [loaded, setLoaded] = useState<{ settings: Settings; paired: string | undefined }>();
  useEffect(() => {
    const load = async () => {
      const [settings, pairing] = await Promise.all([loadSettings(), readPairing()]);
      setLoaded({ settings, paired: pairing?.brokerUrl });
    };
    void load();
    return onSettingsChange(load);
  }, []);

  if (!loaded) return null;
  return (
    <section class="card settings">
      <DriveMode mode={loaded.settings.driveMode} />
      <BrokerUrl edited={loaded.settings.brokerUrl} paired={loaded.paired} />
      <ProfileName saved={loaded.settings.profile} />
    </section>
  );
}

function DriveMode({ mode }: { mode: Settings['driveMode'] }) {
  return (
    <fieldset>
      <legend>
        {text('driveMode_label')} <code>driveMode</code>
      </legend>
      {(['broker', 'off'] as const).map((driveMode) => (
        <label key={driveMode} class="choice">
          <input
            type="radio"
            name="driveMode"
            value={driveMode}
            checked={mode === driveMode}
            onChange={() => saveSettings({ driveMode })}
          />
          <code>{driveMode}</code> {text(`driveMode_${driveMode}`)}
        </label>
      ))}
    </fieldset>
  );
}

function BrokerUrl({ edited, paired }: { edited: string | undefined; paired: string | undefined }) {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<UrlProblem>();
  const [revealed, setRevealed] = useState(false);
  const value = draft ?? edited ?? paired ?? '';

  async function store(brokerUrl: string | undefined) {
    await saveSettings({ brokerUrl });
    setDraft(undefined);
    setProblem(undefined);
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (value.trim() === '') return store(undefined);
    const url = parseBrokerUrl(value);
    if (typeof url === 'string') return setProblem(url);
    return store(await asEdit(url));
  }

  const hint = paired === undefined ? 'unpaired' : edited === undefined ? 'paired' : 'edited';
  return (
    <form onSubmit={submit}>
      <label for="brokerUrl">
        {text('brokerUrl_label')} <code>brokerUrl</code>
      </label>
      <div class="row">
        <input
          id="brokerUrl"
          type={revealed ? 'text' : 'password'}
          value={value}
          placeholder="ws://127.0.0.1:9224/?token=…"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby="brokerUrl-problem brokerUrl-hint"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="button" onClick={() => setRevealed(!revealed)}>
          {text(revealed ? 'hide' : 'show')}
        </button>
      </div>
      <p id="brokerUrl-problem" class="problem" role="alert">
        {problem && text(`brokerUrl_${problem}`)}
      </p>
      <p id="brokerUrl-hint">{text(`brokerUrl_${hint}`)}</p>
      <div class="row">
        <button type="submit" class="primary">
          {text('save')}
        </button>
        {hint === 'edited' && (
          <button type="button" id="usePaired" onClick={() => store(undefined)}>
            {text('usePaired')}
          </button>
        )}
      </div>
    </form>
  );
}

/** The keys as the browser has bound them. It binds none that another extension took first. */
export function Shortcuts() {
  const [commands, setCommands] = useState<chrome.commands.Command[]>([]);
  useEffect(() => void chrome.commands.getAll().then(setCommands), []);
  return (
    <section aria-labelledby="shortcuts-title">
      <h2 id="shortcuts-title">{text('shortcuts')}</h2>
      <div class="card shortcuts">
        {commands.map(({ name, description, shortcut }) => (
          <p key={name}>
            {description || text('shortcut_panel')} <kbd>{shortcut || text('shortcut_none')}</kbd>
          </p>
        ))}
        <button
          type="button"
          class="link"
          onClick={() => chrome.tabs.create({ url: 'chrome://extensions/shortcuts' })}
        >
          {text('shortcuts_change')}
        </button>
      </div>
    </section>
  );
}
