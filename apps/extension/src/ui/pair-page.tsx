import { render } from 'preact';
import { useState } from 'preact/hooks';
import { asEdit, loadSettings, parseBrokerUrl, saveSettings, type UrlProblem } from '../shared/settings.js';
import { ConnectionCard, useLink } from './settings.js';
import { text } from './text.js';

const { name } = chrome.runtime.getManifest();
document.documentElement.lang = text('language');
document.title = `${text('pair_title')} · ${name}`;

function PairPage({ windowId }: { windowId: number }) {
  const link = useLink();
  const [draft, setDraft] = useState('');
  const [problem, setProblem] = useState<UrlProblem>();
  const isConnected = link.status.policy !== undefined;

  async function pair(entered: string) {
    setDraft(entered);
    const url = parseBrokerUrl(entered);
    if (typeof url === 'string') return setProblem(url);
    setProblem(undefined);
    const [saved, brokerUrl] = await Promise.all([loadSettings(), asEdit(url)]);
    // The worker connects when the settings change. The same address again asks for another attempt.
    if (saved.brokerUrl !== brokerUrl || saved.driveMode === 'off')
      await saveSettings({ brokerUrl, driveMode: 'broker' });
    else if (!isConnected) link.reconnect();
  }

  function onPaste(event: ClipboardEvent) {
    event.preventDefault();
    void pair(event.clipboardData?.getData('text') ?? '');
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    void pair(draft);
  }

  return (
    <main>
      <header>
        <img src="icons/icon.svg" alt="" width="36" height="36" />
        <h1>{name}</h1>
      </header>
      <p>{text('pair_intro')}</p>
      <section class="card">
        <h2>{text('pair_run')}</h2>
        <code class="command">nexus-bridge pair</code>
        <details>
          <summary>{text('pair_noCommand')}</summary>
          <p>{text('pair_fromClone')}</p>
          <p>{text('pair_fromBundle')}</p>
        </details>
      </section>
      <form class="card" onSubmit={onSubmit}>
        <h2>
          <label for="address">{text('pair_paste')}</label>
        </h2>
        <div class="row">
          <input
            id="address"
            type="password"
            value={draft}
            placeholder="ws://127.0.0.1:9224/?token=…"
            autocomplete="off"
            autofocus
            aria-invalid={problem !== undefined}
            aria-describedby="address-problem address-hint"
            onInput={(event) => setDraft(event.currentTarget.value)}
            onPaste={onPaste}
          />
          <button type="submit" class="primary">
            {text('pair_connect')}
          </button>
        </div>
        <p id="address-problem" class="problem" role="alert">
          {problem && text(`brokerUrl_${problem}`)}
        </p>
        <p id="address-hint">{text('pair_secret')}</p>
      </form>
      <ConnectionCard link={link} />
      <section class="card">
        <h2>{text('pair_pin')}</h2>
        <p>{text('pair_pin_help')}</p>
        <button type="button" id="openPanel" onClick={() => chrome.sidePanel.open({ windowId })}>
          {text('pair_openPanel')}
        </button>
      </section>
    </main>
  );
}

// The panel opens only during a click, which leaves no time to look the window up.
const { id = chrome.windows.WINDOW_ID_CURRENT } = await chrome.windows.getCurrent();
render(<PairPage windowId={id} />, document.body);
