import { render } from 'preact';
import { ConnectionCard, SettingsForm, useLink } from './settings.js';
import { text } from './text.js';

const { name, version } = chrome.runtime.getManifest();
document.documentElement.lang = text('language');
document.title = `${text('settings')} · ${name}`;

function SettingsPage() {
  return (
    <main>
      <header>
        <h1>{name}</h1>
        <span>{version}</span>
      </header>
      <ConnectionCard link={useLink()} />
      <SettingsForm />
      <p>{text('panelHint')}</p>
    </main>
  );
}

render(<SettingsPage />, document.body);
